"""Multiplying: the times tables, and larger products in a teacher's own sums."""

import math

from game.rules.facts import Fact, Operation
from game.rules.families.family import N_, TABLES, Bounds, Explanation, Family, Slip, Topic
from game.rules.families.pictures import Array, Groups, Strips, by_place

# The table to build on: 6 eights are 5 eights and one more, and 4 eights are 2 eights doubled.
_EASIEST_FIRST = (1, 10, 2, 5, 11, 3, 4, 9, 6, 12, 8, 7)
_BUILT_ON = {3: 2, 4: 2, 6: 5, 7: 5, 8: 4, 11: 10, 12: 10}


def _facts(bounds: Bounds) -> list[Fact]:
    pairs = ((a, b) for a in TABLES for b in TABLES if a in bounds.tables or b in bounds.tables)
    return [Fact(a, Operation.MULTIPLY, b) for a, b in pairs]


def _explain(fact: Fact) -> Explanation:
    small, big = sorted((fact.left, fact.right))
    numbers = {"answer": fact.answer, "small": small, "big": big}
    if small == 0:
        sentence = N_("Any number of groups with 0 in each makes 0.")
        return Explanation("TIMES_NOTHING", sentence, numbers, Strips([big], 0))
    if big > max(TABLES):
        first, *others = by_place(big)
        if not others:
            zeros = 10 ** (len(str(big)) - 1)
            numbers |= {"digit": big // zeros, "part": fact.answer // zeros, "zeros": zeros}
            sentence = N_("{digit} × {small} = {part}, and {part} × {zeros} = {answer}.")
            return Explanation("SCALE_UP", sentence, numbers, Strips([big], small))
        rest = big - first
        numbers |= {"first": first, "rest": rest, "part": first * small, "more": rest * small}
        sentence = N_("{first} × {small} = {part} and {rest} × {small} = {more}: {answer} in all.")
        return Explanation("SPLIT", sentence, numbers, Strips([first, rest], small))
    times, size = sorted((small, big), key=_EASIEST_FIRST.index)
    known = _BUILT_ON.get(times, times)
    numbers |= {"times": times, "size": size, "known": known, "part": known * size}
    numbers |= {"more": (times - known) * size, "tens": 10 * size}
    picture = Array(times, size, known)
    if times == 1:
        sentence = N_("One group of {size} is just {answer}.")
        return Explanation("ONE_GROUP", sentence, numbers, Groups(1, size))
    if times == 2:
        sentence = N_("Two groups of {size}: {size} + {size} = {answer}.")
        return Explanation("TWO_GROUPS", sentence, numbers, Groups(2, size))
    if times == 10:
        sentence = N_("Count in tens: {size} tens make {answer}.")
        return Explanation("TENS", sentence, numbers, Array(size, 10, size))
    if times == 5:
        sentence = N_("Count in fives: {size} fives make {answer}.")
        return Explanation("FIVES", sentence, numbers, Array(size, 5, size))
    if times == 9:
        sentence = N_("10 × {size} = {tens}, and {size} less is {answer}.")
        return Explanation("ONE_LESS", sentence, numbers, picture)
    if times == 2 * known:
        sentence = N_("{known} × {size} = {part}, and double that is {answer}.")
        return Explanation("DOUBLE_IT", sentence, numbers, picture)
    sentence = N_("{known} × {size} = {part}, and {more} more is {answer}.")
    return Explanation("BUILD_ON", sentence, numbers, picture)


def product_difficulty(a: int, b: int) -> float:
    """Larger products are harder, but the tables of 1, 2, 5, 10 and 11 have easy patterns."""
    small = min(a, b)
    pattern = 0.9 if {a, b} & {1, 10} else 0.45 if {a, b} & {2, 5, 11} else 0
    square = 0.4 if a == b else 0
    return 1.2 + 0.4 * math.log(1 + a * b) + 0.3 * math.log(1 + small) - pattern - square


def _slips(fact: Fact) -> dict[int, Slip]:
    steps = (fact.left, fact.right, -fact.left, -fact.right)
    neighbours = {fact.answer + step: Slip.NEXT_IN_TABLE for step in steps}
    return neighbours | {fact.left + fact.right: Slip.WRONG_SIGN}


def _table(number: int) -> Topic:
    def holds(fact: Fact) -> bool:
        """A product belongs to the easier of its two tables."""
        factors = {fact.left, fact.right} - {1}
        in_tables = factors and factors <= set(TABLES)
        return bool(in_tables) and min(factors, key=_EASIEST_FIRST.index) == number

    return Topic(f"The {number} times table", f"{number} × {number}", f"times-{number}", holds)


MULTIPLICATION = Family(
    operation=Operation.MULTIPLY,
    inverse=Operation.DIVIDE,
    commutes=True,
    signs="*×xX·",
    name="multiplication",
    facts=_facts,
    is_whole=lambda _fact: True,
    place=lambda fact: (fact.left, fact.right),
    topics=(
        *map(_table, TABLES[1:]),
        Topic("Other products", "13 × 4", "mixed-tables", lambda _fact: True),
    ),
    explain=_explain,
    difficulty=lambda fact: product_difficulty(fact.left, fact.right),
    slips=_slips,
)
