"""Works out who needs help, and with what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from statistics import median

from game.classroom.report.records import Player
from game.rules.facts import Fact, Lesson, Operation
from game.rules.quiz import Answer

RECENT = 100
"""How many of a child's latest answers show where they stand today."""
RECENT_IN_TOPIC = 20
HELP_BELOW_PERCENT = 70
WEAK_BELOW_PERCENT = 50
FEWEST_MISSES = 4
"""Fewer misses than this may be bad luck, and show no pattern."""


class Topic(Enum):
    """Each fact belongs to one topic, whose level can ask it."""

    ADD_WITHIN_TEN = "Adding within 10", "4 + 3", "within-10"
    SUBTRACT_WITHIN_TEN = "Taking away within 10", "7 − 3", "within-10"
    BONDS = "Bonds to 10", "6 + 4", "bonds-to-10"
    DOUBLES = "Doubles", "7 + 7", "doubles"
    ADD_ACROSS_TEN = "Adding across ten", "8 + 5", "crossing-ten"
    SUBTRACT_ACROSS_TEN = "Taking away across ten", "13 − 5", "crossing-ten"
    ADD_TEENS = "Adding with teens", "13 + 4", "practice"
    SUBTRACT_TEENS = "Taking away with teens", "17 − 4", "subtraction"

    def __init__(self, title: str, example: str, level: str) -> None:
        self.title, self.example, self.level = title, example, level


class Slip(Enum):
    """A kind of wrong answer that shows how the child was thinking."""

    WRONG_SIGN = "Often mixes up + and −"
    OFF_BY_ONE = "Often out by one"
    OFF_BY_TEN = "Often out by ten"


@dataclass(frozen=True)
class Tally:
    right: int = 0
    asked: int = 0

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Tally":
        return cls(sum(answer.right for answer in answers), len(answers))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.right + other.right, self.asked + other.asked)

    @property
    def missed(self) -> int:
        return self.asked - self.right

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means no miss at all."""
        return 100 * self.right // self.asked if self.asked else 0

    def is_below(self, percent: int) -> bool:
        return self.missed >= FEWEST_MISSES and self.percent < percent


@dataclass(frozen=True)
class Standing:
    """Where one player stands in the quiz."""

    player: Player
    recent: Tally
    topics: dict[Topic, Tally]
    slip: Slip | None
    still_wrong: list[Answer]
    """The latest answer to each fact that is still wrong, the most often missed first."""
    typical_seconds: float | None

    @property
    def weak_topics(self) -> list[Topic]:
        weak = (topic for topic, tally in self.topics.items() if tally.is_below(WEAK_BELOW_PERCENT))
        return sorted(weak, key=lambda topic: self.topics[topic].percent)

    @property
    def to_go_over(self) -> list[Answer]:
        weak = self.weak_topics
        return sorted(self.still_wrong, key=lambda answer: topic_of(answer.fact) not in weak)

    @property
    def needs_help(self) -> bool:
        return self.recent.is_below(HELP_BELOW_PERCENT) or bool(self.weak_topics)


@dataclass(frozen=True)
class ClassTopic:
    topic: Topic
    tally: Tally
    struggling: list[Player]
    """The players for whom it is a weak topic."""


def standing_of(player: Player) -> Standing:
    recent = player.answers[-RECENT:]
    by_topic: defaultdict[Topic, list[Answer]] = defaultdict(list)
    for answer in player.answers:
        by_topic[topic_of(answer.fact)].append(answer)
    misses = Counter(answer.fact for answer in player.answers if not answer.right)
    still_wrong = [answer for answer in player.latest_answers.values() if not answer.right]
    return Standing(
        player=player,
        recent=Tally.of(recent),
        topics={topic: Tally.of(by_topic[topic][-RECENT_IN_TOPIC:]) for topic in Topic},
        slip=_usual_slip([answer for answer in recent if not answer.right]),
        still_wrong=sorted(still_wrong, key=lambda answer: -misses[answer.fact]),
        typical_seconds=median(answer.seconds for answer in recent) if recent else None,
    )


def class_topics(standings: Sequence[Standing]) -> list[ClassTopic]:
    """Return the topics that the class has met, the weakest first."""
    topics = (
        ClassTopic(
            topic,
            total(standing.topics[topic] for standing in standings),
            [standing.player for standing in standings if topic in standing.weak_topics],
        )
        for topic in Topic
    )
    return sorted((each for each in topics if each.tally.asked), key=lambda t: t.tally.percent)


def total(tallies: Iterable[Tally]) -> Tally:
    return sum(tallies, Tally())


@cache
def topic_of(fact: Fact) -> Topic:
    adding = fact.operation is Operation.ADD
    if fact.belongs_to(Lesson.BONDS_TO_TEN):
        return Topic.BONDS
    if adding and fact.belongs_to(Lesson.DOUBLES):
        return Topic.DOUBLES
    if fact.belongs_to(Lesson.CROSSING_TEN):
        return Topic.ADD_ACROSS_TEN if adding else Topic.SUBTRACT_ACROSS_TEN
    if fact.whole < 10:
        return Topic.ADD_WITHIN_TEN if adding else Topic.SUBTRACT_WITHIN_TEN
    return Topic.ADD_TEENS if adding else Topic.SUBTRACT_TEENS


def _usual_slip(misses: Sequence[Answer]) -> Slip | None:
    """Return the slip that explains at least half of these misses, if one does."""
    for slip, count in Counter(filter(None, map(_slip_in, misses))).most_common(1):
        if count >= max(FEWEST_MISSES, len(misses) / 2):
            return slip
    return None


def _slip_in(miss: Answer) -> Slip | None:
    left, _, right = miss.fact
    if miss.given in (left + right, abs(left - right)):
        return Slip.WRONG_SIGN
    return {1: Slip.OFF_BY_ONE, 10: Slip.OFF_BY_TEN}.get(abs(miss.given - miss.fact.answer))
