"""What a meteor can be, and what each wave brings."""

from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    ROCK = auto()
    GOLD = auto()
    """It holds a prize."""
    BIG = auto()
    """It splits into its related facts."""
    COMET = auto()
    """It is swift, and worth double."""
    PIE = auto()
    """The Baron throws it, and bursting it hits him."""


class Prize(Enum):
    SHIELD = auto()
    SLOW = auto()
    BLAST = auto()


@dataclass(frozen=True)
class Wave:
    novelty: Kind
    """The wave opens with one of these."""
    kinds: tuple[Kind, ...]
    """Each later meteor is drawn from these."""
    crowd: int
    """How many meteors are in the sky at once."""
    answers_to_cross: float
    """How many answers the player has time for while one meteor crosses the sky."""


_ROCKS = (Kind.ROCK,) * 7

WAVES = (
    Wave(Kind.ROCK, _ROCKS, crowd=1, answers_to_cross=3.4),
    Wave(Kind.GOLD, (*_ROCKS, Kind.GOLD), crowd=2, answers_to_cross=4.2),
    Wave(Kind.BIG, (*_ROCKS, Kind.GOLD, Kind.BIG, Kind.BIG), crowd=2, answers_to_cross=4.2),
    Wave(Kind.COMET, (*_ROCKS, Kind.GOLD, Kind.COMET, Kind.COMET), crowd=3, answers_to_cross=5.2),
)
BARON = Wave(Kind.PIE, (Kind.PIE,), crowd=2, answers_to_cross=3.7)
