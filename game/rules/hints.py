"""The help for a missed sum in flight. It is read at a glance, and stops short of the answer."""

from itertools import accumulate
from typing import NamedTuple

from game.rules.explanations import explain_as_asked
from game.rules.explanations.pictures import Blocks, Counters, Gap, Jumps, Leaps, by_place
from game.rules.facts import Fact, Operation
from game.rules.questions import Hidden, Question

_EASY_TO_COUNT_IN = (10, 5, 2)
_MOST_ROWS = 3
_ONE_FRAME = 10
_TWO_FRAMES = 20


class TableRows(NamedTuple):
    """Neighbouring rows of a times table. The last is the one that is asked about."""

    size: int
    times: list[int]
    asks_how_many: bool
    """Whether the last row lacks its number of times, or else its product."""
    lacks_a_factor: bool = False
    """The question is one such as `6 × ? = 54`, so its rows are not written as divisions."""


Hint = Counters | Leaps | Gap | TableRows


def hint_for(question: Question) -> Hint:
    """Return ten-frames for a small sum. The rest have too many dots to count, and get numbers."""
    match explain_as_asked(question).picture:
        case Counters() as picture:
            return picture
        case Jumps() | Leaps() | Gap() if _is_small_enough_to_count(question):
            return _counters(question)
        case Gap() as picture:
            return picture
        case Jumps(stops) | Leaps(stops):
            if len(stops) == 1:
                return Leaps(stops * 2)  # It is a jump of nothing.
            return Leaps(stops) if stops[-1] == question.answer else Gap(stops)
        case Blocks(kept, changed, taken_away=True):
            steps = [-step for step in by_place(changed)]
            return Leaps(list(accumulate(steps, initial=kept + changed)))
        case Blocks(kept, changed):
            return Leaps(list(accumulate(by_place(changed), initial=kept)))
        case _:
            lacks_a_factor = question.lacks_a_factor
            return _table_rows(question.backwards)._replace(lacks_a_factor=lacks_a_factor)


def _is_small_enough_to_count(question: Question) -> bool:
    most = _TWO_FRAMES if question.hidden is Hidden.RESULT else _ONE_FRAME
    fact = question.fact
    return fact.operation in (Operation.ADD, Operation.SUBTRACT) and fact.whole <= most


def _counters(question: Question) -> Counters:
    """Lay out the sum as it is written, except that `? − 1 = 2` puts the 1 back."""
    fact = question.fact
    cells = list(range(fact.whole))
    kept = fact.whole - fact.right
    taken_away = fact.operation is Operation.SUBTRACT and question.hidden is not Hidden.LEFT
    return Counters(cells[:kept], cells[kept:], taken_away)


def _table_rows(fact: Fact) -> TableRows:
    if fact.operation is Operation.DIVIDE:
        return TableRows(fact.right, _leading_up_to(fact.answer), asks_how_many=True)
    times, size = sorted((fact.left, fact.right))
    if times in _EASY_TO_COUNT_IN and size not in _EASY_TO_COUNT_IN:
        times, size = size, times
    return TableRows(size, _leading_up_to(times), asks_how_many=False)


def _leading_up_to(times: int) -> list[int]:
    """Count up to a row. Nine is easier from ten, and 0 and 1 have no rows before them."""
    if times in (0, 1, 9):
        return [times + 1, times]
    return list(range(1, times + 1))[-_MOST_ROWS:]
