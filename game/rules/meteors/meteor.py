"""One meteor in the sky, and the power-ups that it can hold."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.meteors.enemies.enemy import Enemy
from game.rules.questions import Question

LANES = (1, 2, 0, 3)
"""From top to bottom they are 0 to 3. Each holds one meteor, and the middle ones fill first."""


class PowerUp(Enum):
    """Help that works as soon as its meteor is burst."""

    SHIELD = auto()
    FREEZE = auto()
    BLAST = auto()


# With `eq=False`, two meteors that happen to be alike are still two meteors.
@dataclass(eq=False)
class Meteor:
    """An enemy on its way to the rocket, carrying a sum."""

    question: Question
    enemy: Enemy
    lane: int
    distance: float
    """It comes into view at 1 or less, and arrives at 0."""
    speed: float
    """The share of the sky that it crosses in the time of one usual answer."""
    with_picture: bool = False
    """Its sum was missed before, so it shows its picture all the way."""
    power_up: PowerUp | None = None
    missed: bool = False
    offers_help: bool = False
    """The player seems stuck on it, so it shows its picture."""
    outlasted_a_pause: bool = False
    """Its sum stayed through a second pause, so the player has had any amount of time for it."""
    was_passed_over: bool = False
    """The player has chosen one that was behind it."""
    hits_waited: int = 0
    """How many others have been burst since it came."""

    @property
    def time_left(self) -> float:
        """The time until it arrives, counted in usual answers."""
        return max(0, self.distance) / self.speed

    @property
    def worth(self) -> int:
        """How many rocks' points it would earn now."""
        worn = self.hits_waited if self.enemy.wears_away else 0
        return max(1, self.enemy.worth - worn)

    @property
    def is_helped(self) -> bool:
        return self.with_picture or self.offers_help

    @property
    def is_unaided(self) -> bool:
        """Whether a hit on it shows what the player can do with no picture and no extra time."""
        return not self.is_helped and not self.outlasted_a_pause
