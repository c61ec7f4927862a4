"""Picks out the answers that show where a child stands now, and sees whether they have changed."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from game.learning.results import Result
from game.rules.quiz import Answer

RECENT = 30
"""How many of a child's latest answers make "right lately"."""
STALE_WEEKS = 6
FEWEST_MISSES = 4
"""Fewer misses than this may be bad luck, and show no pattern."""

_MOST_ROUNDS = 24
_BIG_CHANGE = 30
"""Percentage points. A smaller rise or fall is not worth telling the teacher."""
_SURE = 3.0
"""Standard errors. A steady child's marks seldom differ by this much."""

_FEWEST_ANSWERS_IN_A_RECOVERY = 20
_MOST_ROUNDS_IN_A_DROP = 8
_FEWEST_MISSES_IN_A_DROP = 7
_POOR_PERCENT = 60
_FINE_PERCENT = 70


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


@dataclass(frozen=True)
class _Split:
    """A child's rounds cut in two: the latest few, and those before them."""

    latest_count: int
    before: Marks
    after: Marks

    @property
    def is_a_drop(self) -> bool:
        return (
            self.latest_count <= _MOST_ROUNDS_IN_A_DROP
            and self.after.missed >= _FEWEST_MISSES_IN_A_DROP
            and self.after.percent < _POOR_PERCENT
            and self.before.percent - self.after.percent >= _BIG_CHANGE
            and self.before.lead_over(self.after) >= _SURE
        )

    @property
    def is_a_recovery(self) -> bool:
        return (
            self.after.asked >= _FEWEST_ANSWERS_IN_A_RECOVERY
            and self.after.percent - self.before.percent >= _BIG_CHANGE
            and self.after.lead_over(self.before) >= _SURE
        )


def current_rounds(results: Sequence[Result]) -> list[Result]:
    """Leave out rounds that are stale, and those from before a clear recovery on their level."""
    rounds = _fresh_rounds([result for result in results if result.answers])
    by_level: defaultdict[str, list[Result]] = defaultdict(list)
    for result in rounds:
        by_level[result.level].append(result)
    kept_ids: set[str] = set()
    for level_rounds in by_level.values():
        kept_ids.update(result.id for result in _since_recovery(level_rounds))
    return [result for result in rounds if result.id in kept_ids]


def has_dropped(results: Sequence[Result]) -> bool:
    """Tell whether the latest rounds are poor, and clearly worse than those before them."""
    rounds = [result for result in results if result.answers]
    if not rounds or Marks.of_round(rounds[-1]).percent >= _FINE_PERCENT:
        return False
    return any(split.is_a_drop for split in _splits(rounds))


def _fresh_rounds(rounds: list[Result]) -> list[Result]:
    """Leave out the old rounds, unless that would leave too few answers to judge by."""
    fresh = []
    answer_count = 0
    for result in reversed(rounds):
        is_stale = rounds[-1].finished - result.finished > timedelta(weeks=STALE_WEEKS)
        if is_stale and answer_count >= RECENT:
            break
        fresh.append(result)
        answer_count += len(result.answers)
    fresh.reverse()
    return fresh


def _since_recovery(rounds: list[Result]) -> list[Result]:
    """Return the rounds since the clearest recovery, or all of them if there was none."""
    recoveries = [split for split in _splits(rounds) if split.is_a_recovery]
    if not recoveries:
        return rounds
    clearest = max(recoveries, key=lambda each: each.after.lead_over(each.before))
    return rounds[-clearest.latest_count :]


def _splits(rounds: Sequence[Result]) -> Iterator[_Split]:
    """Cut the rounds in two, in every way. The earliest cut comes first."""
    marks = [Marks.of_round(result) for result in rounds[-_MOST_ROUNDS:]]
    for cut in range(1, len(marks)):
        yield _Split(len(marks) - cut, total(marks[:cut]), total(marks[cut:]))
