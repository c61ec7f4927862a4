"""What goes on the page for parents: what the child can do, what has grown, one step and a game.

It has no flags, no wrong answers and no other child. A parent should be glad to get it, and know
what to do that evening.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.classroom.report.findings import Concern, teaching_order
from game.classroom.report.flags import Flag
from game.classroom.report.growth import TRIES_COMPARED, TopicProgress, hardest
from game.classroom.report.home_games import (
    BEAT_THE_PILE,
    DIGIT_CARDS,
    FROG_JUMPS,
    SIGN_CARDS,
    HomeGame,
    game_for,
)
from game.classroom.report.summary import Summary
from game.learning.star_map import PATH
from game.rules.facts import Fact, Operation
from game.rules.families import TOPICS, topics_of
from game.rules.families.family import TABLES, Topic
from game.rules.questions import Question, read_question
from game.rules.translatable import N_

_CAN_DO_PERCENT = 70
"""The mark that finishes a planet."""
_LEAST_LATELY_PERCENT = 60
_FEWEST_TRIES = 8
_MOST_CAN_DO = 4
_CLEAR_GAIN = 3
"""More right answers in ten."""
_MOST_GROWN = 2
_MOST_TROUBLES = 2

# Each of these is followed by a topic and one of its sums.
_PRACTISE = N_("Practice will help most here:")
_KEEP_GOING = N_("This is coming along, and is the best one to keep practising:")
_READY = N_("Ready to try something new:")
_QUICKER = N_("The answers are right. The next step is to remember them more quickly:")
_STEP_FOR_FLAG: dict[object, str] = {
    Flag.DROPPED: N_("These have felt harder lately. Going over them together will help:"),
    Flag.GUESSING: N_("Saying each sum aloud before answering will help. Try it with this:"),
    Flag.REVERSES_DIGITS: N_("Writing the tens before the ones will help. Try it with this:"),
    Flag.WRONG_OPERATION: N_("Looking at the sign before answering will help. Try it with this:"),
    Flag.OFF_BY_ONE: N_("When counting on or back, count the jumps, and not the first number:"),
    Flag.OFF_BY_TEN: N_("Checking the tens once more will help. Try it with this:"),
    Flag.NEXT_IN_TABLE: N_("Start from an answer that is sure, such as 5 times, and count on:"),
    Flag.FORGETS_TO_CARRY: N_("When the ones make ten or more, that ten must join the other tens:"),
    Flag.SMALLER_FROM_LARGER: N_("When there are too few ones, swap one ten for ten ones first:"),
}
_GAME_FOR_FLAG: dict[object, HomeGame] = {
    Flag.REVERSES_DIGITS: DIGIT_CARDS,
    Flag.WRONG_OPERATION: SIGN_CARDS,
    Flag.OFF_BY_ONE: FROG_JUMPS,
}


class NextStep(NamedTuple):
    """One thing to work on."""

    sentence: str
    topic: Topic
    example: Question
    game: HomeGame

    @property
    def table(self) -> list[Question]:
        """The times table that the game needs, if any, since a parent may want the answers."""
        size = self.topic.table
        if size is None or "table" not in self.game.numbers:
            return []
        return [Question(Fact(times, Operation.MULTIPLY, size)) for times in TABLES]


@dataclass(frozen=True)
class HomePage:
    """One child's page."""

    can_do: list[tuple[Topic, TopicProgress]]
    """The hardest few, without the times tables."""
    tables: list[int]
    grown: list[tuple[Topic, TopicProgress]]
    next_step: NextStep
    is_unsettled: bool
    """Their marks have dropped, or they are guessing, so what they could do may not hold now."""


def home_page(summary: Summary) -> HomePage:
    next_step = _next_step(summary)
    sound = _sound_topics(summary, next_step)
    can_do = [(topic, progress) for topic, progress in sound if _is_secure(progress)]
    grown = [(topic, progress) for topic, progress in sound if _gain(progress) >= _CLEAR_GAIN]
    grown.sort(key=lambda each: -_gain(each[1]))
    is_unsettled = not {Flag.DROPPED, Flag.GUESSING}.isdisjoint(summary.standing.flags)
    return HomePage(
        can_do=[each for each in can_do if each[0].table is None][-_MOST_CAN_DO:],
        tables=sorted(topic.table for topic, _progress in can_do if topic.table),
        grown=[] if is_unsettled else grown[:_MOST_GROWN],
        next_step=next_step,
        is_unsettled=is_unsettled,
    )


def _sound_topics(summary: Summary, next_step: NextStep) -> list[tuple[Topic, TopicProgress]]:
    """Return the topics that can be praised without contradicting the step, in teaching order."""
    concerns = summary.standing.concerns
    topics = set(summary.topics).difference(summary.standing.weak_topics)
    if concerns:
        topics.discard(next_step.topic)
    if len(concerns) > _MOST_TROUBLES or any(concern.about is None for concern in concerns):
        # For a child who finds much of it hard, good marks further on were probably luck.
        topics = {each for each in topics if teaching_order(each) < teaching_order(next_step.topic)}
    in_order = sorted(summary.topics.items(), key=lambda each: teaching_order(each[0]))
    return [(topic, progress) for topic, progress in in_order if topic in topics]


def _is_secure(progress: TopicProgress) -> bool:
    has_shown_it = progress.tries >= _FEWEST_TRIES and progress.example is not None
    still_holds = progress.latest.percent >= _LEAST_LATELY_PERCENT
    return has_shown_it and still_holds and progress.standing.percent >= _CAN_DO_PERCENT


def _gain(progress: TopicProgress) -> int:
    has_two_sets = progress.tries >= 2 * TRIES_COMPARED
    return progress.latest.right - progress.first.right if has_two_sets else 0


def _next_step(summary: Summary) -> NextStep:
    standing = summary.standing
    if concerns := [each for each in standing.concerns if each.misses]:
        return _step_for(concerns)

    least_sure_first = sorted(
        summary.topics, key=lambda each: summary.topics[each].standing.percent
    )
    if least_sure_first and (standing.needs_speed or standing.is_slow):
        topic = next((each for each in least_sure_first if each.table), least_sure_first[0])
        step = _step(_QUICKER, topic)
        return step._replace(game=BEAT_THE_PILE.using(table=topic.table)) if topic.table else step
    for topic in least_sure_first:
        if summary.topics[topic].standing.is_below(_CAN_DO_PERCENT):
            return _step(_KEEP_GOING, topic)

    place = PATH.index(summary.next_planet) if summary.next_planet else len(PATH)
    new = [each for each in TOPICS if teaching_order(each) >= place and each not in summary.topics]
    if new:
        return _step(_READY, min(new, key=teaching_order))
    return _step(_KEEP_GOING, next(iter(least_sure_first), max(TOPICS, key=teaching_order)))


def _step_for(concerns: list[Concern]) -> NextStep:
    """Say the main trouble in kind words, about the topic that the teacher is told to set."""
    first = concerns[0]
    main = next((each for each in concerns if isinstance(each.about, Topic)), first)
    if isinstance(main.about, Topic):
        topic = main.about
    else:
        # Of a product's two tables, the last is the harder.
        [(topic, _count)] = Counter(topics_of(miss.fact)[-1] for miss in main.misses).most_common(1)
    example = hardest(miss for miss in main.misses if topic in topics_of(miss.fact))
    step = _step(_STEP_FOR_FLAG.get(first.about, _PRACTISE), topic, example)
    return step._replace(game=_GAME_FOR_FLAG.get(first.about, step.game))


def _step(sentence: str, topic: Topic, example: Question | None = None) -> NextStep:
    return NextStep(sentence, topic, example or read_question(topic.example), game_for(topic))
