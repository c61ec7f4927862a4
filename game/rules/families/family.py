"""What a family of sums is: its facts, and how to teach them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules.facts import LARGEST, Fact, Lesson, Operation

FEW = 3
"""More jumps than this are too many to count reliably."""


def N_(message: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a sentence for the translators. `wording` translates it when it is shown."""
    return message


class Jumps(NamedTuple):
    """A picture of jumps on a number line."""

    stops: list[int]


class Counters(NamedTuple):
    """A picture of counters in two ten-frames, whose cells are numbered from 0 to 19."""

    kept: list[int]
    changed: list[int]
    taken_away: bool
    """Whether the `changed` counters are crossed out or added."""


@dataclass(frozen=True)
class Explanation:
    """One way of thinking that solves a fact."""

    method: str
    sentence: str
    """It has a placeholder, such as `{answer}`, for some of the `numbers`."""
    numbers: Mapping[str, int]
    picture: Jumps | Counters


@dataclass(frozen=True)
class Topic:
    """A lesson, as the teacher's report names it, with the quiz level that practises it."""

    title: str
    example: str
    level: str
    lesson: Lesson = Lesson.ALL
    largest: int = LARGEST

    def holds(self, fact: Fact) -> bool:
        return fact.belongs_to(self.lesson) and fact.whole <= self.largest


class Slip(Enum):
    """A kind of wrong answer that shows how the child was thinking."""

    WRONG_SIGN = "Often mixes up + and −"
    OFF_BY_ONE = "Often out by one"
    OFF_BY_TEN = "Often out by ten"


@dataclass(frozen=True)
class Family:
    operation: Operation
    name: str
    """Its key in a level file, and its heading in the report."""
    title: str
    """What a child calls it."""
    facts: tuple[Fact, ...]
    topics: tuple[Topic, ...]
    """A fact belongs to the first of these that holds it."""
    explain: Callable[[Fact], Explanation]
    slips: Callable[[Fact], Mapping[int, Slip]]
    """Returns the usual wrong answers to a fact."""


BONDS_TO_TEN = Topic("Bonds to 10", "6 + 4", "bonds-to-10", Lesson.BONDS_TO_TEN)


def counting_slips(fact: Fact) -> dict[int, Slip]:
    """Return the answers of a child who has miscounted the ones or the tens."""
    steps = {1: Slip.OFF_BY_ONE, 10: Slip.OFF_BY_TEN}
    return {fact.answer + sign * step: slip for step, slip in steps.items() for sign in (-1, 1)}
