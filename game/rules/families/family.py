"""What a family of sums is: its facts, and how to teach them."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules.facts import LARGEST, Fact, Lesson, Operation, facts_up_to
from game.rules.families.pictures import Picture

TABLES = tuple(range(1, 13))
FEW = 3
"""More jumps than this are too many to count reliably."""


def N_(message: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a sentence for the translators. `wording` translates it when it is shown."""
    return message


class Bounds(NamedTuple):
    """What a level allows. Adding and taking away go by size, and the others by table."""

    smallest: int = 0
    largest: int = LARGEST
    tables: tuple[int, ...] = TABLES


@dataclass(frozen=True)
class Explanation:
    """One way of thinking that solves a fact."""

    method: str
    sentence: str
    """It has a placeholder, such as `{answer}`, for some of the `numbers`."""
    numbers: Mapping[str, int]
    picture: Picture


@dataclass(frozen=True)
class Topic:
    """A lesson, as the teacher's report names it, with the quiz level that practises it."""

    title: str
    example: str
    level: str
    holds: Callable[[Fact], bool]


class Slip(Enum):
    """A kind of wrong answer that shows how the child was thinking."""

    WRONG_SIGN = "Often does the wrong operation"
    OFF_BY_ONE = "Often out by one"
    OFF_BY_TEN = "Often out by ten"
    NEXT_IN_TABLE = "Often gives the next answer in the table"


@dataclass(frozen=True)
class Family:
    operation: Operation
    inverse: Operation
    commutes: bool
    """Whether its two operands can change places."""
    signs: str
    """The ways in which people type its sign. Files hold the first."""
    name: str
    """Its key in a level file, and its heading in the report."""
    facts: Callable[[Bounds], Iterable[Fact]]
    is_whole: Callable[[Fact], bool]
    """Tells whether a sum has one answer, which is a whole number from 0 up."""
    place: Callable[[Fact], tuple[int, int]]
    """Returns a fact's row and column in a chart."""
    topics: tuple[Topic, ...]
    """A fact belongs to the first of these that holds it."""
    explain: Callable[[Fact], Explanation]
    difficulty: Callable[[Fact], float]
    """From about 0 for 1 + 1 to about 4 for 7 × 8. One more makes the odds 2.7 times worse."""
    slips: Callable[[Fact], Mapping[int, Slip]]
    """Returns the usual wrong answers to a fact."""


# Adding and taking away share the rest.


def lesson(wanted: Lesson, largest: int = 100) -> Callable[[Fact], bool]:
    """Return a topic's test for the facts of a lesson."""
    return lambda fact: fact.whole <= largest and fact.belongs_to(wanted)


BONDS_TO_TEN = Topic("Bonds to 10", "6 + 4", "bonds-to-10", lesson(Lesson.BONDS_TO_TEN))


def facts_within(bounds: Bounds, operation: Operation) -> Iterable[Fact]:
    facts = facts_up_to(bounds.largest, operation)
    return (f for f in facts if min(f.parts) >= bounds.smallest) if bounds.smallest else facts


def part_and_whole_difficulty(fact: Fact) -> float:
    """There is more to count in larger numbers, and crossing a ten is a step of its own."""
    small, big = sorted(fact.parts)
    if big >= 20 and small % 10 == big % 10 == 0:
        return 0.8 + 0.5 * math.log(fact.whole / 10)  # 30 + 40 is 3 + 4, in tens.
    crossing = 0.4 if small % 10 + big % 10 > 10 else 0
    double = 0.5 if small == big else 0
    return 0.5 * math.log(1 + small) + 0.5 * math.log(1 + fact.whole) + crossing - double - 0.8


def counting_slips(fact: Fact) -> dict[int, Slip]:
    """Return the answers of a child who has miscounted the ones or the tens."""
    steps = {1: Slip.OFF_BY_ONE, 10: Slip.OFF_BY_TEN}
    return {fact.answer + sign * step: slip for step, slip in steps.items() for sign in (-1, 1)}
