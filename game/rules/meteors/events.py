"""What can happen in Meteors.

`fire` and `advance` return a list of these, in the order in which they happened. So the screen
need not compare the game with how it was a moment ago, and a bot can simply ignore them.
"""

from dataclasses import dataclass

from game.rules.meteors.meteor import Meteor
from game.rules.meteors.waves import Wave


@dataclass(frozen=True)
class Burst:
    """A right answer burst a meteor."""

    meteor: Meteor
    points: int
    blasted: tuple[Meteor, ...]
    """The others that its blast took with it."""
    pieces: tuple[Meteor, ...]
    """The new meteors that it split into."""


@dataclass(frozen=True)
class Missed:
    """A number was fired that answers no meteor."""

    number: int
    meant_for: Meteor | None
    """It is `None` if it is not clear which meteor was meant."""


@dataclass(frozen=True)
class Arrived:
    """A meteor reached the rocket, and cost a shield."""

    meteor: Meteor


@dataclass(frozen=True)
class MultiplierRose:
    """A streak of hits has made each one worth more."""


@dataclass(frozen=True)
class WaveBegan:
    """One wave is over, and this one follows it."""

    wave: Wave


@dataclass(frozen=True)
class GameEnded:
    """The Baron was chased off, or the last shield has gone."""

    won: bool


Event = Burst | Missed | Arrived | MultiplierRose | WaveBegan | GameEnded
