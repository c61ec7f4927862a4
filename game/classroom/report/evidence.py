"""Picks out the answers that show where a child stands now, and sees whether they have changed."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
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
_SURE = 3.0
"""Standard errors. A steady child's marks seldom differ by this much."""


@dataclass(frozen=True)
class Marks:
    """How many answers were right, of how many."""

    right: int = 0
    asked: int = 0

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Marks":
        return cls(sum(answer.right for answer in answers), len(answers))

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
        """Return by how many standard errors these marks are the better."""
        both = self + other
        variance = both.right * both.missed / (both.asked * self.asked * other.asked)
        gap = self.right / self.asked - other.right / other.asked
        return gap / math.sqrt(variance) if variance else 0


def current_rounds(results: Sequence[Result]) -> list[Result]:
    """Leave out rounds that are stale, and those from before a clear recovery on their level."""
    rounds = [result for result in results if result.answers]
    fresh: list[Result] = []
    for result in reversed(rounds):
        is_stale = rounds[-1].finished - result.finished > timedelta(weeks=STALE_WEEKS)
        if is_stale and sum(len(each.answers) for each in fresh) >= RECENT:
            break
        fresh.append(result)
    by_level: defaultdict[str, list[Result]] = defaultdict(list)
    for result in reversed(fresh):
        by_level[result.level].append(result)
    kept = {result.id for its in by_level.values() for result in _since_recovery(its)}
    return [result for result in reversed(fresh) if result.id in kept]


def has_dropped(results: Sequence[Result]) -> bool:
    """Tell whether the latest rounds are poor, and clearly worse than those before them."""
    rounds = [result for result in results if result.answers]
    if not rounds or Marks.of(rounds[-1].answers).percent >= 70:
        return False
    return any(
        after.missed >= 7 and after.percent < 60 and before.lead_over(after) >= _SURE
        for count, before, after in _splits(rounds)
        if count <= 8 and before.percent - after.percent >= 30
    )


def _since_recovery(rounds: list[Result]) -> list[Result]:
    recoveries = [
        (after.lead_over(before), count)
        for count, before, after in _splits(rounds)
        if after.asked >= 20 and after.percent - before.percent >= 30
    ]
    lead, count = max(recoveries, default=(0, 0))
    return rounds[-count:] if lead >= _SURE else rounds


def _splits(rounds: Sequence[Result]) -> Iterator[tuple[int, Marks, Marks]]:
    """Cut the rounds in two, in each way. Yield how many are after the cut, and both marks."""
    marks = [Marks(result.right, len(result.answers)) for result in rounds[-_MOST_ROUNDS:]]
    whole, after = sum(marks, Marks()), Marks()
    for count, latest in enumerate(reversed(marks[1:]), start=1):
        after += latest
        yield count, Marks(whole.right - after.right, whole.asked - after.asked), after
