"""Games for a parent and a child, with things that any home has."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.rules.facts import LARGEST, Fact, Operation
from game.rules.families.family import Topic
from game.rules.questions import read_question
from game.rules.translatable import N_


@dataclass(frozen=True)
class HomeGame:
    """A name and rules that are not yet translated, and the numbers that fill the rules in."""

    name: str
    rules: str
    numbers: Mapping[str, object] = field(default_factory=dict)

    def using(self, **numbers: object) -> "HomeGame":
        return replace(self, numbers=numbers)


DIGIT_CARDS = HomeGame(
    N_("Digit cards"),
    N_(
        "Write 0 to 9 on cards. Say a number, and your child lays it out and tells you what each "
        "digit is worth. Then swap, and make a mistake for them to catch."
    ),
)
BEAT_THE_PILE = HomeGame(
    N_("Beat the pile"),
    N_(
        "Write 1 to 12 on cards, and shuffle them. Your child flips each one and multiplies it by "
        "{table}. Time the whole pile, and try to beat that time tomorrow."
    ),
)
FROG_JUMPS = HomeGame(
    N_("Frog jumps"),
    N_(
        "Draw a line of numbers from 0 to 20, and put a button on one. Call “4 forward” or “3 "
        "back”. Your child says where it will land, and then checks, counting each jump aloud."
    ),
)
SIGN_CARDS = HomeGame(
    N_("Which sign?"),
    N_(
        "Write two numbers, the bigger first, with a gap between them. Write each sign that your "
        "child knows on a card. Flip one into the gap. Your child names the sign first, and then "
        "answers."
    ),
)
_SLIDING_DIGITS = HomeGame(
    N_("Sliding digits"),
    N_(
        "Draw four columns: thousands, hundreds, tens and ones. Lay two digit cards in them. Call "
        "“times 10” or “divided by 10”. Your child slides the cards, and reads the new number."
    ),
)
_FINGERS = HomeGame(
    N_("Fingers to ten"),
    N_("Hold up some fingers. Your child says how many more make ten. Then swap."),
)
_DOUBLES = HomeGame(
    N_("Double and halve"),
    N_(
        "Say a number up to {largest}. Your child doubles it, and you halve their answer. Are you "
        "back where you began? Then swap."
    ),
)
_TWO_CARDS = HomeGame(
    N_("Two cards"),
    N_(
        "Write {first} to {last} on cards, four times over. Each of you turns over two and adds "
        "them. The bigger total scores a point, and a tie scores one each. First to five wins."
    ),
)
_HIDING = HomeGame(
    N_("How many are hiding?"),
    N_(
        "Count out {whole} beans or buttons. Hide some under a cup. Your child looks at the rest, "
        "and works out how many are hiding. Then swap."
    ),
)
_RACE_UP = HomeGame(
    N_("Race to {top}"),
    N_(
        "Write these on cards: {cards}. Start at 0. Take turns to pick one without looking, add it "
        "to the total, and put it back. Whoever takes the total past {top} wins."
    ),
)
_RACE_DOWN = HomeGame(
    N_("Race from {top}"),
    N_(
        "Write these on cards: {cards}. Start at {top}. Take turns to pick one without looking, "
        "take it away, and put it back. Whoever gets below {bottom} wins."
    ),
)
_FLIP = HomeGame(
    N_("Flip and multiply"),
    N_(
        "Write {first} to {last} on cards. Take turns to flip one and multiply it by {table}. Keep "
        "it if you are right, and put it back if not. Who gets the most?"
    ),
)
_SHARING = HomeGame(
    N_("Fair shares"),
    N_(
        "Count a handful of beans or buttons. Your child predicts how many groups of {size} they "
        "will make, and whether any will be left over. Then make the groups to check."
    ),
)
_THERMOMETER = HomeGame(
    N_("Hotter, colder"),
    N_(
        "Draw a thermometer from −10 to 10, and put a button on 0. Take turns to say “3 colder” or "
        "“5 hotter”. The other says where the button will land, and then moves it."
    ),
)

_GAME_FOR_LEVEL = {
    "bonds-to-10": _FINGERS,
    "doubles": _DOUBLES.using(largest=10),
    "doubling": _DOUBLES.using(largest=100),
    "halving": _DOUBLES.using(largest=100),
    "times-10-100": _SLIDING_DIGITS,
    "divide-by-10-100": _SLIDING_DIGITS,
    "below-zero": _THERMOMETER,
}


def game_for(topic: Topic) -> HomeGame:
    """Choose by the topic's own example, so that the game has numbers of the same size."""
    if topic.level in _GAME_FOR_LEVEL:
        return _GAME_FOR_LEVEL[topic.level]
    fact = read_question(topic.example).fact
    is_small = fact.whole <= LARGEST
    match fact.operation:
        case Operation.ADD:
            return _two_cards(fact) if is_small else _race(_RACE_UP, fact.right)
        case Operation.SUBTRACT:
            return _HIDING.using(whole=fact.whole) if is_small else _race(_RACE_DOWN, fact.right)
        case Operation.MULTIPLY if topic.table:
            return _FLIP.using(first=1, last=12, table=topic.table)
        case Operation.MULTIPLY:
            return _FLIP.using(first=13, last=24, table=4)
        case Operation.DIVIDE:
            return _SHARING.using(size=fact.right)


def _two_cards(typical: Fact) -> HomeGame:
    if typical.whole <= 10:
        return _TWO_CARDS.using(first=1, last=5)
    return _TWO_CARDS.using(first=4, last=9)


def _race(game: HomeGame, typical_step: int) -> HomeGame:
    """Large ones on the cards make most turns carry or exchange. No card can pass zero."""
    scale = 10 if typical_step >= 100 else 1
    cards = range(4, 10) if typical_step < 10 else range(14, 20)
    written = tuple(card * scale for card in cards)
    return game.using(cards=written, top=100 * scale, bottom=20 * scale)
