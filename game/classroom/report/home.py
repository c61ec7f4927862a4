"""What goes on the page for parents: what the child can do, what has grown, one step and a game.

It has no marks, no flags and no other child. A parent should be glad to get it, and know what to
do that evening.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.classroom.report.findings import Concern, teaching_order
from game.classroom.report.flags import Flag
from game.classroom.report.growth import TRIES_COMPARED, TopicProgress
from game.classroom.report.summary import Summary
from game.learning.star_map import PATH
from game.rules.facts import LARGEST, Operation
from game.rules.families import TOPICS, topic_of
from game.rules.families.family import Topic
from game.rules.questions import Question, read_question
from game.rules.translatable import N_

_CAN_DO_PERCENT = 80
_FEWEST_TRIES = 8
_MOST_CAN_DO = 5
_CLEAR_GAIN = 3
"""More right answers in ten."""
_MOST_GROWN = 2


class Game(NamedTuple):
    """Something to play at home, with things that any home has."""

    name: str
    rules: str


_FINGERS = Game(
    N_("Fingers to ten"),
    N_("Hold up some fingers. Your child says how many more make ten. Then swap."),
)
_DOUBLES = Game(
    N_("Double and halve"),
    N_(
        "Say a number. Your child doubles it, and you halve their answer. Are you back where you "
        "began? Swap, and try a bigger one."
    ),
)
_TWO_CARDS = Game(
    N_("Two cards"),
    N_(
        "Write 1 to 10 on cards, twice. Each of you turns over two and adds them. The bigger "
        "total keeps all four."
    ),
)
_HIDDEN = Game(
    N_("How many are hiding?"),
    N_(
        "Count out up to 20 beans or buttons. Hide some under a cup. Your child looks at the rest, "
        "and works out how many are hiding. Then swap."
    ),
)
_RACE_UP = Game(
    N_("Race to 100"),
    N_(
        "Start at 0. Take turns to add any number from 11 to 19, and say the total. The first to "
        "reach 100 wins. Bundles of ten straws can help."
    ),
)
_RACE_DOWN = Game(
    N_("Race from 100"),
    N_(
        "Start at 100. Take turns to take away any number from 11 to 19, and say what is left. The "
        "first to get below 10 wins. Bundles of ten straws can help."
    ),
)
_TABLE_CARDS = Game(
    N_("Flip and multiply"),
    N_(
        "Write 1 to 12 on cards. Take turns to flip one and multiply it by {table}. Keep it if you "
        "are right, and put it back if not. Who gets the most?"
    ),
)
_SHARING = Game(
    N_("Fair shares"),
    N_(
        "Count out a handful of beans or buttons. Choose a size of group. Your child predicts how "
        "many groups there will be, and then makes them to check."
    ),
)
_DIGITS = Game(
    N_("Digit cards"),
    N_(
        "Write 0 to 9 on cards. Say a number, and your child lays it out and tells you what each "
        "digit is worth. Then swap, and make a mistake for them to catch."
    ),
)
_THERMOMETER = Game(
    N_("Hotter, colder"),
    N_(
        "Draw a thermometer from −10 to 10, and put a button on 0. Take turns to say “3 colder” or "
        "“5 hotter”. The other says where the button will land, and then moves it."
    ),
)
_GAME_FOR_LEVEL = {
    "bonds-to-10": _FINGERS,
    "doubles": _DOUBLES,
    "doubling": _DOUBLES,
    "halving": _DOUBLES,
    "times-10-100": _DIGITS,
    "divide-by-10-100": _DIGITS,
    "below-zero": _THERMOMETER,
}

_PRACTISE = N_("A little practice will help most here:")
_READY = N_("Ready to try something new:")
_KEEP_FRESH = N_("A little practice will keep this fresh:")
_STEP_FOR_FLAG = {
    Flag.GUESSING: N_("Saying each sum aloud before answering will help. Try it with this:"),
    Flag.REVERSES_DIGITS: N_("Writing the tens before the ones will help. Try it with this:"),
}
_QUICKER = N_("The answers are right. The next step is to remember them more quickly:")


class NextStep(NamedTuple):
    """One thing to work on."""

    sentence: str
    topic: Topic
    example: Question
    game: Game


@dataclass(frozen=True)
class HomePage:
    """One child's page."""

    can_do: list[tuple[Topic, TopicProgress]]
    """The hardest few, without the times tables."""
    tables: list[int]
    grown: list[tuple[Topic, TopicProgress]]
    next_step: NextStep


def home_page(summary: Summary) -> HomePage:
    standing = summary.standing
    met = sorted(summary.topics.items(), key=lambda each: teaching_order(each[0]))
    sound = [(topic, progress) for topic, progress in met if topic not in standing.weak_topics]
    can_do = [(topic, progress) for topic, progress in sound if _is_secure(progress)]
    grown = [(topic, progress) for topic, progress in sound if _gain(progress) >= _CLEAR_GAIN]
    grown.sort(key=lambda each: -_gain(each[1]))
    next_step = _next_step(summary, {topic for topic, _progress in can_do})
    if next_step.sentence == _PRACTISE:
        can_do = [each for each in can_do if each[0] is not next_step.topic]
    return HomePage(
        can_do=[each for each in can_do if each[0].table is None][-_MOST_CAN_DO:],
        tables=sorted(topic.table for topic, _progress in can_do if topic.table),
        grown=grown[:_MOST_GROWN],
        next_step=next_step,
    )


def _is_secure(progress: TopicProgress) -> bool:
    return progress.tries >= _FEWEST_TRIES and progress.latest.percent >= _CAN_DO_PERCENT


def _gain(progress: TopicProgress) -> int:
    has_two_sets = progress.tries >= 2 * TRIES_COMPARED
    return progress.latest.right - progress.first.right if has_two_sets else 0


def _next_step(summary: Summary, secure: set[Topic]) -> NextStep:
    standing = summary.standing
    if concerns := [each for each in standing.concerns if each.misses]:
        return _step_for(concerns)
    if standing.needs_speed or standing.is_slow:
        tables = [topic for topic in summary.topics if topic.table]
        if topics := tables or list(summary.topics):
            return _step(_QUICKER, max(topics, key=teaching_order))
    shaky = [each for each in summary.topics if summary.topics[each].latest.is_below(100)]
    if shaky:
        return _step(_PRACTISE, min(shaky, key=teaching_order))
    place = max(map(teaching_order, summary.topics), default=0)
    if summary.next_planet:
        place = PATH.index(summary.next_planet)
    ahead = [each for each in TOPICS if teaching_order(each) >= place and each not in secure]
    if ahead:
        topic = min(ahead, key=teaching_order)
        return _step(_PRACTISE if topic in summary.topics else _READY, topic)
    return _step(_KEEP_FRESH, max(TOPICS, key=teaching_order))


def _step_for(concerns: list[Concern]) -> NextStep:
    first = concerns[0]
    # Low marks have no topic of their own, so the weak topic that follows them is used.
    weak = next((each for each in concerns if isinstance(each.about, Topic)), None)
    if weak and isinstance(weak.about, Topic) and first.about not in _STEP_FOR_FLAG:
        return _step(_PRACTISE, weak.about, weak.misses[-1].question)
    [(topic, _count)] = Counter(topic_of(miss.fact) for miss in first.misses).most_common(1)
    example = next(miss for miss in reversed(first.misses) if topic_of(miss.fact) is topic)
    sentence = (
        _STEP_FOR_FLAG.get(first.about, _PRACTISE) if isinstance(first.about, Flag) else _PRACTISE
    )
    step = _step(sentence, topic, example.question)
    return step._replace(game=_DIGITS) if first.about is Flag.REVERSES_DIGITS else step


def _step(sentence: str, topic: Topic, example: Question | None = None) -> NextStep:
    return NextStep(sentence, topic, example or read_question(topic.example), _game_for(topic))


def _game_for(topic: Topic) -> Game:
    if topic.level in _GAME_FOR_LEVEL:
        return _GAME_FOR_LEVEL[topic.level]
    fact = read_question(topic.example).fact
    is_small = fact.whole <= LARGEST
    match fact.operation:
        case Operation.ADD:
            return _TWO_CARDS if is_small else _RACE_UP
        case Operation.SUBTRACT:
            return _HIDDEN if is_small else _RACE_DOWN
        case Operation.MULTIPLY:
            return _TABLE_CARDS
        case Operation.DIVIDE:
            return _SHARING
