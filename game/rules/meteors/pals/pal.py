"""What a pal is."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Pal:
    """An animal who flies beside the rocket."""

    name: str
    """Its pictures in `assets/art/pals` are named after this."""
    title: str
    says: str
    """Its power, in a few words."""
