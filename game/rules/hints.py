"""The help for a missed sum in flight. It is read at a glance, and stops short of the answer.

Beyond two ten-frames there are too many dots to count, so a hint is three numbers at most.
"""

from functools import lru_cache
from typing import NamedTuple

from game.rules.explanations import explain, explain_as_asked
from game.rules.explanations.by_places import shared_unit
from game.rules.explanations.jumping import stops_by_ones, stops_by_units
from game.rules.explanations.pictures import Array, Bar, Counters, Gap, Groups, Leaps, Shift
from game.rules.explanations.places import POWERS_OF_TEN, by_place, unit_of
from game.rules.explanations.scaling import to_scale, to_split
from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES
from game.rules.questions import Hidden, Question

_ONE_FRAME = 10
_TWO_FRAMES = 20
_WELL_KNOWN_ROWS = (10, 5, 2, 1)


class FromKnown(NamedTuple):
    """An easier sum with its answer, and the one step from there: 10 × 12 is 120, and −12."""

    known: Fact
    operation: Operation
    by: int


class TwoParts(NamedTuple):
    """Two easier sums, whose answers are to be added: 40 × 6 and 7 × 6."""

    first: Fact
    second: Fact


class TableRows(NamedTuple):
    """A well-known row of a times table, and the row that lacks its number of times."""

    size: int
    known: int
    product: int


class OneGroup(NamedTuple):
    """A number that is divided by itself. Any other row of its table is harder than this one."""

    size: int


Hint = Counters | Groups | Leaps | Gap | Shift | FromKnown | TwoParts | TableRows | OneGroup


@lru_cache(64)  # A hint on the screen is asked for in every frame.
def hint_for(question: Question) -> Hint:
    """Return the first step of a sum's explanation, or counters for a small sum."""
    if question.fact.operation in (Operation.ADD, Operation.SUBTRACT):
        return _hint_for_a_term(question)
    return _hint_for_a_factor(question)


def _hint_for_a_term(question: Question) -> Hint:
    fact = question.fact
    way = explain_as_asked(question)
    match way.picture:
        case Counters(worth=1) as counters:
            return counters
        case _ if _is_small_enough_to_count(question):
            return _counters(question)
        case Gap([_start, _end]) if fact.whole <= _TWO_FRAMES and not fact.is_below_zero:
            return _counters(question)  # One jump would only say the sum again.
        case Gap() as gap:
            return _with_one_stop(gap, question.answer)
        case Leaps(stops, shows_zero=True):
            return Leaps([stops[0], stops[-1]], shows_zero=True)  # A jump from 0 is the answer.
        case Leaps([_start, _stop, _end]) as leaps if way.method != "ONE_PLACE":
            return leaps
        case _:
            return _in_two_steps(question.backwards)


def _is_small_enough_to_count(question: Question) -> bool:
    most = _TWO_FRAMES if question.hidden is Hidden.RESULT else _ONE_FRAME
    return question.fact.whole <= most and not question.fact.is_below_zero


def _counters(question: Question, worth: int = 1) -> Counters:
    """Lay out the sum as it is written, except that `? − 1 = 2` puts the 1 back."""
    fact = question.fact
    cells = list(range(fact.whole // worth))
    changed = question.answer if question.asks_how_many_more else fact.right
    kept = len(cells) - changed // worth
    taken_away = fact.operation is Operation.SUBTRACT and question.hidden is not Hidden.LEFT
    return Counters(cells[:kept], cells[kept:], taken_away, worth)


def _with_one_stop(gap: Gap, answer: int) -> Gap:
    """Keep only the roundest of the stops on the way, unless it happens to be the answer."""
    start, *between, end = gap.stops
    if sorted(gap.stops) == stops_by_units(min(start, end), max(start, end)):
        return gap._replace(stops=[start, end])  # It is drawn as hops to count.
    roundest = sorted(set(between) - {answer}, key=lambda stop: (stop % 100 != 0, stop))
    return gap._replace(stops=[start, *roundest[:1], end])


def _in_two_steps(fact: Fact) -> Hint:
    """Leave only the last place to do: 38 + 27 is 38 + 20, and then 7."""
    left, operation, right = fact
    if operation is Operation.ADD and right > left:
        left, right = right, left
    if right == 0 or fact.answer == 0:
        return Leaps([left, fact.answer])
    if unit := shared_unit(fact):
        if fact.whole <= _ONE_FRAME * unit:
            return _counters(Question(fact), worth=unit)
        return FromKnown(Fact(left // unit, operation, right // unit), Operation.MULTIPLY, unit)
    if first := right - by_place(right)[-1]:
        return Leaps([left, operation.apply(left, first), fact.answer])
    stops = stops_by_ones(left, fact.answer) if right < 10 else [left, fact.answer]
    # Only one place changes: 71 + 4 is 1 + 4 and then 70, and 367 + 200 is 300 + 200 and then 67.
    rest = left - left % 10 if right < 10 else left % unit_of(right)
    known = Fact(left - rest, operation, right)
    if len(stops) == 2 and min(rest, known.left, known.answer) > 0:
        return FromKnown(known, Operation.ADD, rest)
    return Leaps(stops)


def _hint_for_a_factor(question: Question) -> Hint:
    fact = question.backwards
    picture = explain_as_asked(question).picture
    if isinstance(picture, Bar):
        picture = explain(fact).picture
    if isinstance(picture, Shift) and (picture.asks_how_far or _moves_the_digits(fact)):
        return picture
    if isinstance(picture, Array):
        return _from_row(picture.known, picture.columns, picture.height)
    if fact.operation is Operation.DIVIDE and fact.answer <= max(TABLES):
        return _how_many_groups(question)
    if fact.operation is Operation.MULTIPLY:
        small, big = sorted((fact.left, fact.right))
        if small <= 1 and isinstance(picture, Groups):
            return picture
        if big in TABLES:
            return _counting_on(small, big)
    first, *rest = to_split(fact)
    if rest:
        return TwoParts(first, first._replace(left=sum(part.left for part in rest)))
    easier, unit = to_scale(fact)
    return FromKnown(easier, Operation.MULTIPLY, unit)


def _how_many_groups(question: Question) -> Hint:
    whole, _operation, size = fact = question.backwards
    if fact.answer == 0:
        return Groups(size, 0)
    if fact.answer == 1:
        return OneGroup(size)
    if fact.answer == 10 and not question.lacks_a_factor:
        return Shift(Fact(size, Operation.MULTIPLY, 10), asks_how_far=True)
    return TableRows(size, _known_row(fact.answer), whole)


def _moves_the_digits(fact: Fact) -> bool:
    is_turned_round = fact.operation is Operation.MULTIPLY and fact.left in POWERS_OF_TEN
    return fact.right in POWERS_OF_TEN or is_turned_round


def _from_row(known: int, times: int, size: int) -> FromKnown:
    operation = Operation.ADD if times > known else Operation.SUBTRACT
    return FromKnown(Fact(known, Operation.MULTIPLY, size), operation, abs(times - known) * size)


def _counting_on(small: int, big: int) -> Hint:
    """Help with the tables of 2, 5 and 10, which other tables are built on."""
    if small == 2:
        return _from_row(1, 2, big)
    size = 10 if 10 in (small, big) else 5
    times = small * big // size
    if size == 10 or times <= size:  # Counting these is easier than any other row.
        return Counters(list(range(times)), [], taken_away=False, worth=size)
    return _from_row(_known_row(times), times, size)


def _known_row(times: int) -> int:
    """Return the row to start from. If the row itself is well known, that is its neighbour."""
    if times in _WELL_KNOWN_ROWS:
        return times - 1
    # Adding on is easier than taking off, so of two rows that are as near, take the lower.
    return min(_WELL_KNOWN_ROWS, key=lambda row: (abs(row - times), row))
