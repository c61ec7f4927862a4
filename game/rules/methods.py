"""Names the way of thinking that explains each of the classic Quiz's facts.

This is for students' programs. The game itself asks `game.rules.explanations.explain`.
"""

from enum import Enum, auto

from game.rules.explanations import explain
from game.rules.explanations.pictures import Jumps
from game.rules.facts import Fact


class Method(Enum):
    """A way of thinking. The first eight are for adding, and the rest for taking away."""

    ADD_NOTHING = auto()
    DOUBLE = auto()
    NEAR_DOUBLE = auto()
    BOND_TO_TEN = auto()
    COUNT_ON = auto()
    MAKE_TEN = auto()
    TEN_AND_MORE = auto()
    ADD_THE_ONES = auto()

    TAKE_NOTHING = auto()
    TAKE_ALL = auto()
    HALF = auto()
    COUNT_BACK = auto()
    COUNT_UP = auto()
    BACK_TO_TEN = auto()
    TAKE_TEN_FIRST = auto()
    TAKE_AWAY = auto()


def method_for(fact: Fact) -> Method:
    """Return the first method in teaching order that fits the fact."""
    return Method[explain(fact).method]


def jumps_for(fact: Fact) -> list[int]:
    """Return the stops on a number line for a counting method, and nothing for the others."""
    picture = explain(fact).picture
    return picture.stops if isinstance(picture, Jumps) else []
