"""Works out whether one child needs help, and with what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from game.classroom.report import checks, pace
from game.classroom.report.checks import Attempt
from game.classroom.report.evidence import Marks, Try, marks_of, still_standing, tries_in
from game.classroom.report.flags import Flag
from game.classroom.report.habits import NEAR_MISSES, Habit, habits_in, shows
from game.classroom.report.records import Identity, Player
from game.classroom.report.turns import drop_in, outgrown_ids
from game.classroom.report.weak_topics import WeakTopic, outside, weak_topics_in
from game.learning.first_flight import FIRST_FLIGHT
from game.learning.results import TABLES_CHECK, Result
from game.learning.star_map import PATH
from game.rules.facts import Fact, all_facts
from game.rules.families import topic_of
from game.rules.families.family import Topic
from game.rules.quiz import Answer

RECENT = 30
"""How many of a child's latest answers make "right lately"."""

_LONGER = 100
_LOW_BELOW_PERCENT = 70
_VERY_LOW_BELOW_PERCENT = 50
_TOO_LOW_FOR_CHANCE = 3.3
"""Standard errors."""
_MOST_TOPICS_IN_ONE_TROUBLE = 2
_LEAST_SHARE_OF_A_DROP_ELSEWHERE = 0.2

_CLASSIC_TOPICS = frozenset(topic_of(fact) for fact in all_facts())
_CHOSEN_BY_THE_GAME = ("", "practice", FIRST_FLIGHT, "missed-sums")
_SLIPS_OF_ONE_METHOD = (Flag.FORGETS_TO_CARRY, Flag.SMALLER_FROM_LARGER)
"""The cure for these is a lesson on their topic, so the topic is still named."""


@dataclass(frozen=True)
class Concern:
    """One reason to help a child, and what shows it."""

    about: Flag | Topic | None
    """`None` is low marks that no one topic or habit explains."""
    marks: Marks
    misses: Sequence[Answer]
    """Those that show it. The latest is last."""
    last_seen: date
    before: Marks | None = None
    """The marks from which they dropped."""

    @classmethod
    def shown_by(
        cls, about: Flag | Topic | None, tries: Sequence[Try], misses: Sequence[Try]
    ) -> "Concern":
        answers = [each.answer for each in misses if not each.right]
        return cls(about, marks_of(tries), answers, tries[-1].day)

    @property
    def examples(self) -> list[Answer]:
        """The latest two that differ. A wrong answer shows more than running out of time does."""
        answered_last = sorted(self.misses, key=lambda miss: miss.given is not None)
        return [*{miss.fact: miss for miss in answered_last}.values()][-2:]


@dataclass(frozen=True, eq=False)
class Standing:
    """Where one player stands in their sums."""

    player: Identity
    recent: Marks
    concerns: list[Concern]
    """The one to deal with first is first."""
    to_go_over: list[Answer]
    """The latest answer to each fact that is still wrong, the most pressing first."""
    attempts: list[Attempt]
    needs_speed: bool
    recall_seconds: float | None
    is_slow: bool = False

    @property
    def needs_help(self) -> bool:
        """Speed is worth knowing about, but it is no cause for help."""
        return bool(self.concerns)

    @property
    def weak_topics(self) -> list[Topic]:
        return [each.about for each in self.concerns if isinstance(each.about, Topic)]

    @property
    def tables_checks(self) -> list[Attempt]:
        """The attempts at England's check, without those at a teacher's own timed levels."""
        return [attempt for attempt in self.attempts if attempt.level == TABLES_CHECK]

    @property
    def flags(self) -> list[Flag]:
        raised = {each.about: True for each in self.concerns}
        raised |= {Flag.SLOW: self.is_slow, Flag.NEEDS_SPEED: self.needs_speed}
        return [flag for flag in Flag if raised.get(flag)]


def standing_of(player: Player, tries: Sequence[Try] = ()) -> Standing:
    """Pass the player's `fair_tries`, if they are at hand, to save finding them again."""
    # Where the game chooses the sums, better marks may only mean that it chose easier ones.
    outgrown = outgrown_ids(_on_set_levels(player.rounds))
    rounds = [result for result in player.rounds if result.id not in outgrown]
    tries = [each for each in tries or fair_tries(player) if each.round.id not in outgrown]
    concerns = _concerns(rounds, tries)
    attempts = checks.attempts_of(player)
    return Standing(
        player=player.identity,
        recent=Marks.of_latest(rounds, RECENT),
        concerns=concerns,
        to_go_over=_still_wrong(tries, concerns),
        attempts=attempts,
        needs_speed=checks.needs_speed(player, attempts),
        recall_seconds=pace.recall_seconds(tries),
    )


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
    return replace(standing, is_slow=pace.is_slow(standing.recall_seconds, classmates_seconds))


def fair_tries(player: Player) -> list[Try]:
    """Return the tries that say what a child knows of what they have been taught.

    A round of guesses says nothing. A topic beyond 20 that only the game chose may be untaught.
    """
    facts = {answer.fact for result in _on_set_levels(player.rounds) for answer in result.answers}
    taught = _CLASSIC_TOPICS | {topic_of(fact) for fact in facts}
    rounds = (tries_in([result]) for result in player.rounds)
    # Quick misses that are all one slip are no guesses.
    meant = (each for each in rounds if not pace.was_guessed(each) or habits_in(each))
    return [each for tries in meant for each in tries if topic_of(each.answer.fact) in taught]


def _on_set_levels(rounds: Sequence[Result]) -> list[Result]:
    return [result for result in rounds if result.sums not in _CHOSEN_BY_THE_GAME]


def teaching_order(topic: Topic) -> int:
    return PATH.index(topic.level)


def _concerns(rounds: Sequence[Result], tries: Sequence[Try]) -> list[Concern]:
    """Explain the misses with as few causes as will do."""
    latest = tries_in(rounds[-pace.GUESSING_TRIES :])[-pace.GUESSING_TRIES :]
    guesses = pace.guesses_in(latest)
    if guesses and not habits_in(latest):
        # Until they stop, nothing can be said of what they know.
        return [Concern.shown_by(Flag.GUESSING, latest, guesses), *_dropped(rounds, [])]

    weak = weak_topics_in(tries)
    habits = habits_in(tries)
    causes = [habit for habit in habits if _is_a_cause(habit, tries, weak)]
    symptoms = [habit for habit in habits if habit not in causes]
    # A child who writes 51 for 15 knew the sum, so those misses do not count against its topic.
    excused = {habit.flag for habit in causes}.difference(_SLIPS_OF_ONE_METHOD)
    if excused:
        tries = [each._replace(right=True) if shows(each, excused) else each for each in tries]
        weak = weak_topics_in(tries)

    dropped = _dropped(rounds, weak)
    low = [] if dropped else _low_marks(rounds, tries, weak, bool(causes))
    if low:
        weak.sort(key=lambda each: teaching_order(each.topic))  # Start from the beginning.
    topics = [Concern.shown_by(each.topic, each.tries, each.tries) for each in weak]
    # A strange slip explains a fall, but near misses only come with one.
    strange = [_of_habit(habit) for habit in causes if habit.flag not in NEAR_MISSES]
    near = [_of_habit(habit) for habit in causes if habit.flag in NEAR_MISSES]
    return [*strange, *dropped, *near, *low, *topics, *map(_of_habit, symptoms)]


def _of_habit(habit: Habit) -> Concern:
    return Concern.shown_by(habit.flag, habit.chances, habit.slips)


def _is_a_cause(habit: Habit, tries: Sequence[Try], weak: Sequence[WeakTopic]) -> bool:
    """Tell a habit from what a weak topic leads to.

    A child who does not know the 7s gives 49 for 7 × 8. That is a habit only if they do the like in
    other tables too.
    """
    if not weak or habit.flag in (Flag.REVERSES_DIGITS, *_SLIPS_OF_ONE_METHOD):
        return True
    elsewhere = habits_in(outside([weak[0].topic], tries))
    return any(each.flag is habit.flag for each in elsewhere)


def _dropped(rounds: Sequence[Result], weak: Sequence[WeakTopic]) -> list[Concern]:
    """A fall that is nearly all in one topic is that topic's. Practice brings its sums back."""
    drop = drop_in(rounds)
    if drop is None:
        return []
    misses = [each for each in tries_in(drop.rounds) if not each.right]
    elsewhere = outside([each.topic for each in weak[:1]], misses)
    if len(elsewhere) < _LEAST_SHARE_OF_A_DROP_ELSEWHERE * len(misses):
        return []
    last_day = drop.rounds[-1].finished.date()
    answers = [each.answer for each in misses]
    return [Concern(Flag.DROPPED, drop.after, answers, last_day, drop.before)]


def _low_marks(
    rounds: Sequence[Result], tries: Sequence[Try], weak: Sequence[WeakTopic], has_a_habit: bool
) -> list[Concern]:
    """Return a concern if the marks are low even away from the child's weakest topics."""
    if has_a_habit or not rounds:
        return []
    weakest = [each.topic for each in weak[:_MOST_TOPICS_IN_ONE_TROUBLE]]
    rest = still_standing(outside(weakest, tries), _LONGER)
    if _is_low(marks_of(rest)):
        latest = tries[-_LONGER:]
        return [Concern.shown_by(None, latest, latest)]
    # In Meteors, a miss that fits no sum is in no topic. Many of them are still a bad sign.
    recent = Marks.of_latest(rounds, RECENT)
    has_unplaced = any(result.unplaced_misses for result in rounds[-2:])
    if not weak and has_unplaced and recent.percent <= _VERY_LOW_BELOW_PERCENT and _is_low(recent):
        return [Concern(None, recent, [], rounds[-1].finished.date())]
    return []


def _is_low(marks: Marks) -> bool:
    return marks.is_below(_LOW_BELOW_PERCENT) and marks.shortfall >= _TOO_LOW_FOR_CHANCE


def _still_wrong(tries: Sequence[Try], concerns: Sequence[Concern]) -> list[Answer]:
    """Put those that show a concern first, then the facts missed most, and then the latest."""
    ranks: dict[Fact, int] = {}
    for rank, concern in enumerate(concerns):
        for answer in concern.misses if concern.about else ():
            ranks.setdefault(answer.fact, rank)
    misses = Counter(each.answer.fact for each in tries if not each.right)
    latest: dict[Fact, Try] = {}
    for each in reversed(tries):
        latest.setdefault(each.answer.fact, each)
    wrong = [each.answer for each in latest.values() if not each.right]
    wrong.sort(key=lambda answer: (ranks.get(answer.fact, len(concerns)), -misses[answer.fact]))
    return wrong
