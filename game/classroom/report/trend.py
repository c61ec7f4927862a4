"""Progress over time: the share of right answers, and the number of facts known."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.classroom.report.evidence import Marks

_MOST_DAYS = 14
_MOST_WEEKS = 52


class Point(NamedTuple):
    """One day or week on a chart."""

    across: float
    """From 0 at the chart's left edge to 1 at its right."""
    start: date
    value: int


class Timeline:
    """The days on which the class played the quiz or, once those are many, the weeks.

    Periods with no play take no room, so neither a holiday nor a wrong clock flattens the chart.
    """

    def __init__(self, days: Collection[date]) -> None:
        self.unit = "day" if len(days) <= _MOST_DAYS else "week"
        starts = sorted({self._start_of(day) for day in days})[-_MOST_WEEKS:]
        self._across = {start: (index + 0.5) / len(starts) for index, start in enumerate(starts)}

    def percent_right(self, pupils: Iterable[Mapping[date, Marks]]) -> list[Point]:
        """Return the share of right answers in each period, from each pupil's marks by day."""
        totals: defaultdict[date, Marks] = defaultdict(Marks)
        for marks_by_day in pupils:
            for day, marks in marks_by_day.items():
                totals[self._start_of(day)] += marks
        return [
            Point(across, start, totals[start].percent)
            for start, across in self._across.items()
            if totals[start].asked
        ]

    def mean_known(self, pupils: Iterable[Mapping[date, int]]) -> list[Point]:
        """Return how many facts the average quiz player knew at the end of each period."""
        players = [known_by_day for known_by_day in pupils if known_by_day]
        known: Counter[date] = Counter()
        for known_by_day in players:
            by_period = {self._start_of(day): count for day, count in known_by_day.items()}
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
