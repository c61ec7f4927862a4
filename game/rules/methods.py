"""Chooses the way of thinking that best explains a fact to a child."""

from enum import Enum, auto

from game.rules.facts import Fact, Operation

_FEW = 3  # More jumps than this are too many to count reliably.


class Method(Enum):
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
    small, big = sorted(fact.parts)
    if fact.operation is Operation.ADD:
        fits = {
            Method.ADD_NOTHING: small == 0,
            Method.DOUBLE: small == big,
            Method.BOND_TO_TEN: fact.answer == 10,
            Method.TEN_AND_MORE: big == 10,
            Method.COUNT_ON: small <= _FEW,
            Method.NEAR_DOUBLE: big - small == 1,
            Method.MAKE_TEN: big < 10 < fact.answer,
            Method.ADD_THE_ONES: big > 10,
        }
    else:
        fits = {
            Method.TAKE_NOTHING: fact.right == 0,
            Method.TAKE_ALL: fact.answer == 0,
            Method.COUNT_BACK: fact.right <= _FEW,
            Method.HALF: small == big,
            Method.COUNT_UP: fact.answer <= _FEW,
            Method.BACK_TO_TEN: big < 10 < fact.left,
            Method.TAKE_TEN_FIRST: fact.right > 10,
            Method.TAKE_AWAY: True,
        }
    return next(method for method, fitting in fits.items() if fitting)


def jumps_for(fact: Fact) -> list[int]:
    """Return the stops on a number line for a counting method, and nothing for the others."""
    match method_for(fact):
        case Method.COUNT_ON:
            return list(range(max(fact.parts), fact.answer + 1))
        case Method.COUNT_BACK:
            return list(range(fact.left, fact.answer - 1, -1))
        case Method.COUNT_UP:
            return list(range(fact.right, fact.left + 1))
        case _:
            return []
