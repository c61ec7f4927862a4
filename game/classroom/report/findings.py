"""Works out who needs help, and with what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from game.classroom.report.records import Player
from game.learning.first_flight import FIRST_FLIGHT
from game.learning.results import Result
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.families import TOPICS, family_of, topic_of
from game.rules.families.family import Slip, Topic
from game.rules.quiz import Answer

RECENT = 100
"""How many of a child's latest answers show where they stand today."""
RECENT_IN_TOPIC = 20
HELP_BELOW_PERCENT = 70
WEAK_BELOW_PERCENT = 50
FEWEST_MISSES = 4
"""Fewer misses than this may be bad luck, and show no pattern."""

_CLASSIC_TOPICS = frozenset(topic_of(fact).title for fact in all_facts())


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


@dataclass(frozen=True)
class Standing:
    """Where one player stands in the quiz."""

    player: Player
    recent: Marks
    topics: dict[Topic, Marks]
    slip: Slip | None
    still_wrong: list[Answer]
    """The latest answer to each fact that is still wrong, the most often missed first."""
    typical_seconds: float | None

    @property
    def weak_topics(self) -> list[Topic]:
        weak = (topic for topic, marks in self.topics.items() if marks.is_below(WEAK_BELOW_PERCENT))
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
    marks: Marks
    struggling: list[Player]
    """The players for whom it is a weak topic."""


def standing_of(player: Player) -> Standing:
    recent = player.answers[-RECENT:]
    by_topic: defaultdict[Topic, list[Answer]] = defaultdict(list)
    for answer in _fair_to_judge(player):
        by_topic[topic_of(answer.fact)].append(answer)
    misses = Counter(answer.fact for answer in player.answers if not answer.right)
    still_wrong = [answer for answer in player.latest_answers.values() if not answer.right]
    return Standing(
        player=player,
        recent=Marks.of(recent),
        topics={topic: Marks.of(by_topic[topic][-RECENT_IN_TOPIC:]) for topic in TOPICS},
        slip=_usual_slip([answer for answer in recent if not answer.right]),
        still_wrong=sorted(still_wrong, key=lambda answer: -misses[answer.fact]),
        typical_seconds=median(answer.seconds for answer in recent) if recent else None,
    )


def _fair_to_judge(player: Player) -> list[Answer]:
    """Leave out topics beyond 20 that only the game chose to try, since they may be untaught."""
    chosen = (result for result in player.results if not _game_chose_the_sums(result))
    topics = _CLASSIC_TOPICS | {topic_of(a.fact).title for each in chosen for a in each.answers}
    return [answer for answer in player.answers if topic_of(answer.fact).title in topics]


def _game_chose_the_sums(result: Result) -> bool:
    level, _slash, sums = result.level.partition("/")
    source = level if result.game is GameName.QUIZ else sums or "practice"
    return source in ("practice", FIRST_FLIGHT, "missed-sums")


def class_topics(standings: Sequence[Standing]) -> list[ClassTopic]:
    """Return the topics that the class has met, the weakest first."""
    topics = (
        ClassTopic(
            topic,
            total(standing.topics[topic] for standing in standings),
            [standing.player for standing in standings if topic in standing.weak_topics],
        )
        for topic in TOPICS
    )
    return sorted((each for each in topics if each.marks.asked), key=lambda t: t.marks.percent)


def total(marks: Iterable[Marks]) -> Marks:
    return sum(marks, Marks())


def _usual_slip(misses: Sequence[Answer]) -> Slip | None:
    """Return the slip that explains at least half of these misses, if one does."""
    for slip, count in Counter(filter(None, map(_slip_in, misses))).most_common(1):
        if count >= max(FEWEST_MISSES, len(misses) / 2):
            return slip
    return None


def _slip_in(miss: Answer) -> Slip | None:
    solving = miss.question.backwards
    return None if miss.given is None else family_of(solving).slips(solving).get(miss.given)
