"""Progress over time: the share of right answers, and the number of facts known."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.classroom.report.evidence import Marks
from game.learning.progress import Progress
from game.learning.results import Result

_MOST_DAYS = 14
_MOST_WEEKS = 52


class Point(NamedTuple):
    across: float
    """From 0 at the chart's left edge to 1 at its right."""
    start: date
    value: int


class Timeline:
    """The days on which the class played the quiz or, once those are many, the weeks.

    Periods with no play take no room, so neither a holiday nor a wrong clock flattens the chart.
    """

    def __init__(self, results: Sequence[Result]) -> None:
        days = {result.finished.date() for result in results if result.answers}
        self.unit = "day" if len(days) <= _MOST_DAYS else "week"
        starts = sorted({self._start_of(day) for day in days})[-_MOST_WEEKS:]
        self._across = {start: (index + 0.5) / len(starts) for index, start in enumerate(starts)}

    def percent_right(self, results: Iterable[Result]) -> list[Point]:
        right, asked = Counter[date](), Counter[date]()
        for result in results:
            start = self._start_of(result.finished.date())
            right[start] += result.right
            asked[start] += len(result.answers)
        return [
            Point(across, start, Marks(right[start], asked[start]).percent)
            for start, across in self._across.items()
            if asked[start]
        ]

    def mean_known(self, pupils: Sequence[Progress]) -> list[Point]:
        """Return how many facts the average quiz player knew at the end of each period."""
        players = [progress for progress in pupils if progress.known_by_day]
        known: Counter[date] = Counter()
        for player in players:
            by_period = {self._start_of(day): n for day, n in player.known_by_day.items()}
            so_far = 0
            for start in sorted(by_period.keys() | self._across.keys()):
                so_far = by_period.get(start, so_far)
                known[start] += so_far
        return [
            Point(across, start, round(known[start] / len(players)))
            for start, across in self._across.items()
        ]

    def _start_of(self, day: date) -> date:
        return day if self.unit == "day" else day - timedelta(days=day.weekday())
