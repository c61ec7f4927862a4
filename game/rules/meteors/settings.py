"""What a level of Meteors can change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MeteorsSettings:
    """The numbers in a level file."""

    shields: int
    wave_seconds: int
    wave_sums: int
    """A wave lasts until its seconds have passed and this many sums are burst."""
    baron_hits: int
    """The pies that must be burst, when it is pies that the Baron fights with."""
    endless: bool
    adventure: bool = False
    """There are pals, a fifth wave and the Baron's machines, and a wave is counted in bursts."""
