"""One meteor in the sky, and the power-ups that it can hold."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.meteors.enemies.enemy import Enemy
from game.rules.questions import Question

LANES = (1, 0, 2)
"""From top to bottom they are 0, 1 and 2. Each holds one meteor, and the middle fills first."""


class PowerUp(Enum):
    """Help that works as soon as its meteor is burst."""

    SHIELD = auto()
    SLOW_TIME = auto()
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
    """Compared with a plain rock's."""
    with_picture: bool = False
    """Its sum was missed before, so it shows its picture all the way."""
    power_up: PowerUp | None = None
    missed: bool = False
    offers_help: bool = False
    """The player seems stuck on it, so it shows its picture as it gets near."""

    @property
    def is_helped(self) -> bool:
        return self.with_picture or self.offers_help
