"""Marks, and which of a child's answers still show where they stand."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.learning.results import Result
from game.rules.quiz import Answer

FEWEST_MISSES = 4
"""Fewer misses than this may be bad luck, and show no pattern."""

_USUAL_MISSES = 0.2
"""The game chooses sums so that a child who is doing well misses about this share."""

_FEWEST_IN_A_RECOVERY = 8
_RECOVERED_PERCENT = 80
_CLEAR_RECOVERY = 2.0
"""Standard errors. A smaller rise may be luck."""


@dataclass(frozen=True)
class Marks:
    """How many answers were right, of how many."""

    right: int = 0
    asked: int = 0

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Marks":
        return cls(sum(answer.right for answer in answers), len(answers))

    @classmethod
    def of_round(cls, result: Result) -> "Marks":
        return cls(result.right, result.tries)

    @classmethod
    def of_latest(cls, rounds: Sequence[Result], count: int) -> "Marks":
        """Mark so many of the latest tries, with the misses that count against no sum."""
        ticks: list[bool] = []
        for result in reversed(rounds):
            if len(ticks) >= count:
                break
            ticks = result.ticks + ticks
        latest = ticks[-count:]
        return cls(sum(latest), len(latest))

    def __add__(self, other: "Marks") -> "Marks":
        return Marks(self.right + other.right, self.asked + other.asked)

    @property
    def missed(self) -> int:
        return self.asked - self.right

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means no miss at all."""
        return 100 * self.right // self.asked if self.asked else 0

    def is_below(self, percent: int) -> bool:
        return self.missed >= FEWEST_MISSES and self.percent < percent

    @property
    def shortfall(self) -> float:
        """By how many standard errors these marks are below four right in five."""
        if not self.asked:
            return 0
        expected = self.asked * _USUAL_MISSES
        return (self.missed - expected) / math.sqrt(expected * (1 - _USUAL_MISSES))

    def lead_over(self, other: "Marks") -> float:
        """Return by how many standard errors these marks are the better.

        Two rounds by the same child differ by luck, and short rounds differ more. The standard
        error is the usual size of that difference.
        """
        both = self + other
        variance = both.right * both.missed / (both.asked * self.asked * other.asked)
        gap = self.right / self.asked - other.right / other.asked
        return gap / math.sqrt(variance) if variance else 0


def total(marks: Iterable[Marks]) -> Marks:
    return sum(marks, Marks())


class Try(NamedTuple):
    """A first answer, and the round in which it was given."""

    answer: Answer
    round: Result
    right: bool

    @property
    def day(self) -> date:
        return self.round.finished.date()


def tries_in(rounds: Iterable[Result]) -> list[Try]:
    """Leave out the right answers that were read off a picture, since they prove nothing."""
    tries = []
    for result in rounds:
        for answer in result.answers:
            right = answer.right
            if not (right and answer.helped):
                tries.append(Try(answer, result, right))
    return tries


def marks_of(tries: Sequence[Try]) -> Marks:
    return Marks(sum(each.right for each in tries), len(tries))


def still_standing(tries: Sequence[Try], most: int) -> Sequence[Try]:
    """Return the latest tries, without those from before a clear recovery.

    Age alone makes no try count for less. A trouble that nobody went back to is still there.
    """
    latest = tries[-most:]
    return latest[-_since_recovery([each.right for each in latest]) :]


def _since_recovery(ticks: Sequence[bool]) -> int:
    """Return how many of the latest ticks are clearly better than the rest, or else all of them."""
    whole = Marks(sum(ticks), len(ticks))
    best_count, best_lead = len(ticks), _CLEAR_RECOVERY
    right = 0
    for count, tick in enumerate(reversed(ticks[1:]), start=1):
        right += tick
        if whole.missed - (count - right) < FEWEST_MISSES:
            break  # Too few misses are left before the cut to have been a trouble.
        if count >= _FEWEST_IN_A_RECOVERY and 100 * right >= _RECOVERED_PERCENT * count:
            before = Marks(whole.right - right, whole.asked - count)
            lead = Marks(right, count).lead_over(before)
            if lead >= best_lead:
                best_count, best_lead = count, lead
    return best_count
