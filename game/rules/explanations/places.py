"""Place value: a number's ones, tens and hundreds, and the working of a sum in columns."""

from game.rules.facts import Fact, Operation

POWERS_OF_TEN = (10, 100, 1000)


def digits_of(number: int, count: int) -> list[int]:
    """Return `count` of a number's digits, from the ones up: 305 is 5, 0, 3."""
    return [number // 10**place % 10 for place in range(count)]


def by_place(number: int) -> list[int]:
    """Split a number by the places of its digits: 305 is 300 and 5."""
    digits = digits_of(number, len(str(number)))
    parts = [digit * 10**place for place, digit in enumerate(digits) if digit]
    return parts[::-1] or [0]


def unit_of(number: int) -> int:
    """Return what a number's first digit counts: 100 for 305."""
    return int(10 ** (len(str(number)) - 1))


def carried(fact: Fact) -> list[int]:
    """Return what an addition carries into each column, from the ones up: 0, 1 for 38 + 27."""
    units = [10**place for place in range(len(str(fact.answer)))]
    return [(fact.left % unit + fact.right % unit) // unit for unit in units]


def exchanged(fact: Fact) -> list[int]:
    """Return a subtraction's top row after exchanging, from the ones up: 12, 5 for 62 − 38."""
    count = len(str(fact.left))
    top = digits_of(fact.left, count)
    for place, taken in enumerate(digits_of(fact.right, count)):
        if top[place] < taken:
            top[place] += 10
            top[place + 1] -= 1  # A 0 becomes -1, so it exchanges in its turn, and ends as 9.
    return top


def regroups(fact: Fact) -> bool:
    """Tell whether an addition carries, or a subtraction exchanges."""
    if fact.operation is Operation.ADD:
        return any(carried(fact))
    return max(exchanged(fact)) >= 10


def column_terms(fact: Fact) -> list[list[int]]:
    """Return what each column adds or takes, from the ones up: [8, 7], [30, 20, 10] for 38 + 27."""
    count = len(str(fact.whole))
    bottom = digits_of(fact.right, count)
    if fact.operation is Operation.ADD:
        rows = zip(digits_of(fact.left, count), bottom, carried(fact), strict=True)
        digits = [_terms_to_add(*column) for column in rows]
    else:
        digits = [[top, taken] for top, taken in zip(exchanged(fact), bottom, strict=True)]
    return [[digit * 10**place for digit in column] for place, column in enumerate(digits)]


def _terms_to_add(top: int, bottom: int, carry: int) -> list[int]:
    """Leave out a 0 where that still leaves a sum to write."""
    if not carry:
        return [top, bottom]
    return [top, bottom, carry] if top and bottom else [top + bottom, carry]
