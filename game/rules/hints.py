"""The help for a missed sum in flight. It is read at a glance, and stops short of the answer."""

from itertools import accumulate
from typing import NamedTuple

from game.rules.facts import Fact, Operation
from game.rules.families.pictures import Blocks, Counters, Gap, Jumps, Leaps, by_place
from game.rules.questions import Question, explain_as_asked

_EASY_TO_COUNT_IN = (10, 5, 2)
_MOST_ROWS = 3


class TableRows(NamedTuple):
    """Neighbouring rows of a times table. The last is the one that is asked about."""

    size: int
    times: list[int]
    asks_how_many: bool
    """Whether the last row lacks its number of times, or else its product."""


Hint = Counters | Leaps | Gap | TableRows


def hint_for(question: Question) -> Hint:
    """Return ten-frames for a small sum. The rest have too many dots to count, and get numbers."""
    match explain_as_asked(question).picture:
        case Counters() | Gap() as picture:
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
            return _table_rows(question.backwards)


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
