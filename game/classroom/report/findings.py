"""Works out who needs help now, and with what."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from game.classroom.report import flags
from game.classroom.report.evidence import RECENT, Marks, current_rounds, has_dropped, total
from game.classroom.report.flags import FLAG_ANSWERS, Flag, Pattern
from game.classroom.report.records import Identity, Player
from game.learning.first_flight import FIRST_FLIGHT
from game.learning.results import Result
from game.rules.facts import all_facts
from game.rules.families import TOPICS, topic_of
from game.rules.families.family import Topic
from game.rules.quiz import Answer

# How many of a child's latest answers are looked at, in all and in one topic.
LONGER = 100
RECENT_IN_TOPIC = 20

HELP_BELOW_PERCENT = 70
RECOVERED_PERCENT = 80
LATELY_BELOW_PERCENT = 60
WEAK_BELOW_PERCENT = 50

_CLASSIC_TOPICS = frozenset(topic_of(fact).id for fact in all_facts())
_CHOSEN_BY_THE_GAME = ("", "practice", FIRST_FLIGHT, "missed-sums")
_HARDLY_MET = 10
_RIGHT_IN_A_ROW = 5  # After this many, a topic is no longer weak.


@dataclass(frozen=True)
class Standing:
    """Where one player stands in their sums."""

    player: Identity
    recent: Marks
    longer: Marks
    topics: dict[Topic, Marks]
    weak_topics: list[Topic]
    """The weakest first."""
    taught: frozenset[str]
    """The ids of the topics that it is fair to judge."""
    patterns: list[Pattern]
    to_go_over: list[Answer]
    """The latest answer to each fact that is still wrong, the most pressing first."""
    typical_seconds: float | None
    recall_seconds: float | None

    @property
    def flags(self) -> list[Flag]:
        return [flag for flag in Flag if flag in self.patterns]

    @property
    def needs_help(self) -> bool:
        has_been_low = self.longer.is_below(HELP_BELOW_PERCENT)
        if has_been_low and self.recent.percent < RECOVERED_PERCENT:
            return True
        if self.recent.is_below(LATELY_BELOW_PERCENT) or self.weak_topics:
            return True
        # Being slow is worth knowing, but by itself it is no cause for help.
        return any(pattern is not Flag.SLOW for pattern in self.patterns)


@dataclass(frozen=True)
class ClassTopic:
    """How a whole class stands in one topic."""

    topic: Topic
    marks: Marks
    struggling: list[Identity]
    """The players for whom it is a weak topic."""


def with_speed_judged(standing: Standing, everyone: Sequence[Standing]) -> Standing:
    """Flag a player who is slow beside their own classmates. Nothing else is judged that way."""
    player = standing.player
    if not player.timed or not standing.recall_seconds:
        return standing
    classmates_seconds = [
        other.recall_seconds
        for other in everyone
        if other.recall_seconds
        and other.player is not player
        and other.player.class_name == player.class_name
    ]
    if flags.is_slow(standing.recall_seconds, classmates_seconds):
        return replace(standing, patterns=[*standing.patterns, Flag.SLOW])
    return standing


def standing_of(player: Player) -> Standing:
    rounds = current_rounds(player.results)
    answers = [answer for result in rounds for answer in result.answers]
    patterns = flags.patterns_of_misses(answers[-FLAG_ANSWERS:])
    taught = _taught_topics(player.results)
    fair = [answer for answer in answers if topic_of(answer.fact).id in taught]
    by_topic = _by_topic(fair, patterns)
    topics = {topic: Marks.of(by_topic[topic][-RECENT_IN_TOPIC:]) for topic in TOPICS}
    weak = [
        topic
        for topic in sorted(TOPICS, key=lambda topic: topics[topic].percent)
        if topics[topic].is_below(WEAK_BELOW_PERCENT)
        and Marks.of(by_topic[topic][-_RIGHT_IN_A_ROW:]).missed
    ]
    return Standing(
        player=player.identity,
        recent=Marks.of_latest(rounds, RECENT),
        longer=Marks.of_latest(rounds, LONGER),
        topics=topics,
        weak_topics=weak,
        taught=taught,
        patterns=[Flag.DROPPED, *patterns] if has_dropped(player.results) else patterns,
        to_go_over=_still_wrong(player, fair, weak),
        typical_seconds=median(each.seconds for each in answers[-RECENT:]) if answers else None,
        recall_seconds=flags.recall_seconds(answers[-FLAG_ANSWERS:]),
    )


def _still_wrong(player: Player, answers: Sequence[Answer], weak: Sequence[Topic]) -> list[Answer]:
    """Put the weak topics first, then the facts missed most often, and then the latest."""
    misses = Counter(answer.fact for answer in answers if not answer.right)
    latest_first = reversed(player.latest_answers.values())
    wrong = [answer for answer in latest_first if answer.fact in misses and not answer.right]
    wrong.sort(key=lambda answer: (topic_of(answer.fact) not in weak, -misses[answer.fact]))
    return wrong


def _taught_topics(results: Sequence[Result]) -> frozenset[str]:
    """Leave out topics beyond 20 that only the game chose to try, since they may be untaught."""
    chosen = (each for each in results if each.sums not in _CHOSEN_BY_THE_GAME)
    facts = {answer.fact for result in chosen for answer in result.answers}
    return _CLASSIC_TOPICS | {topic_of(fact).id for fact in facts}


def _by_topic(
    answers: Sequence[Answer], patterns: Sequence[Pattern]
) -> defaultdict[Topic, list[Answer]]:
    """Sort the answers into their topics.

    A guess says nothing of its topic, and a child who writes 51 for 15 knew the sum.
    """
    by_topic: defaultdict[Topic, list[Answer]] = defaultdict(list)
    if Flag.GUESSING in patterns:
        return by_topic
    for answer in answers:
        knew_it = Flag.REVERSES_DIGITS in patterns and flags.is_reversed(answer)
        as_meant = replace(answer, given=answer.question.answer) if knew_it else answer
        by_topic[topic_of(answer.fact)].append(as_meant)
    return by_topic


def class_topics(standings: Sequence[Standing]) -> list[ClassTopic]:
    """Return the topics that the class has met, the weakest first. Those hardly met come last."""
    topics = (
        ClassTopic(
            topic,
            total(standing.topics[topic] for standing in standings),
            [standing.player for standing in standings if topic in standing.weak_topics],
        )
        for topic in TOPICS
    )
    met = (each for each in topics if each.marks.asked)
    return sorted(met, key=lambda each: (each.marks.asked < _HARDLY_MET, each.marks.percent))
