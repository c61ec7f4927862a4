"""What an enemy is: how it looks, when it comes, and how it differs from a plain rock."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.rules.facts import Fact


@dataclass(frozen=True, eq=False)
class Enemy:
    """One kind of meteor. Whatever is left out is as for a plain rock."""

    name: str
    sprites: tuple[str, ...]
    """Its pictures in `assets/art`. With several, the lanes take them in turn."""
    tickets: Mapping[int, int]
    """For the number of each wave that it comes in, its tickets in the draw for the next meteor.

    A plain rock has seven. An enemy also opens the first of its waves, so it is sure to be seen.
    """
    news: str = ""
    """What the player is told as its first wave begins. `{name}` stands for their name."""

    speed: float = 1
    worth: int = 1
    """How many rocks' points it earns."""
    holds_a_power_up: bool = False
    splits_into: Callable[[Fact], Sequence[Fact]] | None = None
    """Given its sum, returns the sums of the rocks that it leaves behind when it bursts."""
    is_thrown: bool = False
    """The Baron throws it, so it starts nearer, and bursting it hits him."""

    tail_offset: int | None = 125
    """How far behind its middle its tail is drawn, or `None` for no tail."""
    picture_offset: int = 262
    """How far behind its middle the picture of its sum is drawn."""

    @property
    def first_wave(self) -> int:
        return min(self.tickets)
