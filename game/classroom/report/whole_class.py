"""What can be said of a class as a whole.

Each pupil weighs the same, however much they play. No figure is given unless enough pupils are in
it, so one child's round in the holidays is never taken for the class's.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import mean
from typing import NamedTuple

from game.classroom.report.findings import Standing, teaching_order
from game.classroom.report.growth import Change, TopicProgress
from game.classroom.report.records import Identity
from game.classroom.report.summary import Summary
from game.rules.families.family import Topic
from game.rules.timing import Timing

_FEWEST_PUPILS = 3
_SHARE_FOR_A_FIGURE = 1 / 4
_SHARE_FOR_A_LESSON = 1 / 3
"""Of those who have tried a topic."""


class Figure(NamedTuple):
    """The average pupil, then and now."""

    change: Change
    pupils: int


class ClassTopic(NamedTuple):
    """How a class stands in one topic."""

    topic: Topic
    percent: Change
    pupils: int
    struggling: list[Identity]


class Group(NamedTuple):
    """Children who need the same lesson."""

    topic: Topic
    pupils: list[Identity]


def groups_of(standings: Iterable[Standing]) -> list[Group]:
    """Put each child in one group, for the topic that they need first. The largest is first."""
    pupils: defaultdict[Topic, list[Identity]] = defaultdict(list)
    for standing in standings:
        for topic in standing.weak_topics[:1]:
            pupils[topic].append(standing.player)
    groups = (Group(*each) for each in pupils.items())
    return sorted(groups, key=lambda group: (-len(group.pupils), teaching_order(group.topic)))


class WholeClass:
    """The figures of one class."""

    def __init__(self, pupils: Sequence[Summary]) -> None:
        self._pupils = pupils
        wanted = max(_FEWEST_PUPILS, math.ceil(_SHARE_FOR_A_FIGURE * len(pupils)))
        self.enough = max(1, min(len(pupils), wanted))
        growths = [each.growth for each in pupils if each.growth]
        self.sums_known = self._figure([growth.sums_known for growth in growths])
        self.planets = self._figure([growth.planets for growth in growths])
        self.tables_check = self._figure(list(filter(None, map(_first_and_latest_check, pupils))))
        self.topics = self._topics()
        """In teaching order."""

    @property
    def most_grown(self) -> ClassTopic | None:
        grown = (each for each in self.topics if each.percent.gain > 0)
        return max(grown, key=lambda each: each.percent.gain, default=None)

    @property
    def heading_for(self) -> tuple[str, int] | None:
        """The planet that most pupils fly to next, and how many, if that is enough of them."""
        planets = Counter(each.next_planet for each in self._pupils if each.topics)
        for planet, count in planets.most_common(1):
            if planet and count >= self.enough:
                return planet, count
        return None

    @property
    def lesson(self) -> ClassTopic | None:
        """The topic that so many find hard that it is worth teaching to everyone."""
        wide = (
            each
            for each in self.topics
            if len(each.struggling) >= max(_FEWEST_PUPILS, _SHARE_FOR_A_LESSON * each.pupils)
        )
        return max(wide, key=lambda each: len(each.struggling), default=None)

    def _figure(self, changes: Sequence[Change]) -> Figure | None:
        if len(changes) < self.enough:
            return None
        then, now = zip(*changes, strict=True)
        return Figure(Change(round(mean(then)), round(mean(now))), len(changes))

    def _topics(self) -> list[ClassTopic]:
        met: defaultdict[Topic, dict[Summary, TopicProgress]] = defaultdict(dict)
        for pupil in self._pupils:
            for topic, progress in pupil.topics.items():
                met[topic][pupil] = progress
        topics = []
        for topic in sorted(met, key=teaching_order):
            percents = [
                Change(each.first.percent, each.latest.percent) for each in met[topic].values()
            ]
            if figure := self._figure(percents):
                weak = [each.player for each in met[topic] if topic in each.standing.weak_topics]
                topics.append(ClassTopic(topic, figure.change, figure.pupils, weak))
        return topics


def _first_and_latest_check(pupil: Summary) -> Change | None:
    """A check with pauses or another clock is another test, so it is not in the average."""
    marks = [
        attempt.marks.right
        for attempt in pupil.standing.tables_checks
        if attempt.timing is Timing.USUAL and not attempt.pauses
    ]
    return Change(marks[0], marks[-1]) if len(marks) > 1 else None
