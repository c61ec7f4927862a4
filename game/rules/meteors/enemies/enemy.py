"""What an enemy is: how it looks and moves, when it comes, and how it differs from a plain rock."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.facts import Fact
from game.rules.meteors.worlds import World

# The tickets of each world's first enemy, and of its second.
COMMON = {1: 6, 2: 6, 3: 6, 4: 5, 5: 4}
FROM_WAVE_2 = {2: 3, 3: 3, 4: 4, 5: 5}


class Pose(NamedTuple):
    """Where an enemy is shown. However it moves, it arrives when the rules say."""

    flown: float
    """The share of the sky that it seems to have crossed."""
    up: float = 0
    """From -1 at the bottom of its lane to 1 at the top."""
    forward: float = 0
    """A lunge at the rocket, in the same small steps as `up`."""
    size: float = 1


def straight(flown: float, seconds: float) -> Pose:
    return Pose(flown)


@dataclass(frozen=True, eq=False)
class Enemy:
    """One kind of meteor. Whatever is left out is as for a plain rock."""

    name: str
    frames: tuple[str, ...]
    """Its pictures in `assets/art`, which are shown in turn."""
    tickets: Mapping[int, int]
    """For the number of each wave that it comes in, its tickets in the draw for the next meteor.

    A wave has about ten in all. An enemy also opens the first of its waves, so it is sure to be
    seen.
    """
    world: World | None = None
    """Where it lives. With `None` it comes in every world."""
    news: str = ""
    """What the player is told as its first wave begins."""
    moves: Callable[[float, float], Pose] = straight
    """Given the share of the sky that it has crossed and its age in seconds, returns its pose."""

    speed: float = 1
    worth: int = 1
    """How many rocks' points it earns."""
    wears_away: bool = False
    """It is worth one less for each other meteor that is burst first, down to 1."""
    holds_a_power_up: bool = False
    splits_into: Callable[[Fact], Sequence[Fact]] | None = None
    """Given its sum, returns the sums of the rocks that it leaves behind when it bursts."""
    is_thrown: bool = False
    """The Baron throws it, so it starts nearer, and bursting it hits him."""

    @property
    def first_wave(self) -> int:
        return min(self.tickets)
