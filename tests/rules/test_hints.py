"""The hints that a missed sum shows in flight."""

import pytest

from game.rules.explanations.pictures import Counters, Gap, Groups, Leaps, Shift
from game.rules.facts import Operation
from game.rules.hints import FromKnown, OneGroup, TableRows, TwoParts, hint_for
from game.rules.questions import read_question
from tests.rules.some_questions import by_teachers, on_the_map


def fact(text):
    return read_question(text).fact


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("3 + ? = 20", Gap([3, 10, 20])),
        ("? + 42 = 45", Gap([42, 45])),
        ("? + 12 = 15", Counters(list(range(12)), [12, 13, 14], taken_away=False)),
        ("13 - ? = 8", Gap([13, 10, 8])),
        ("30 - ? = 25", Gap([30, 25])),
        ("167 + ? = 523", Gap([167, 200, 523])),
        ("3 - 1", Counters([0, 1], [2], taken_away=True)),
        ("3 + 2", Counters([0, 1, 2], [3, 4], taken_away=False)),
        ("4 - ? = 3", Counters([0, 1, 2], [3], taken_away=True)),
        ("? - 1 = 2", Counters([0, 1], [2], taken_away=False)),
        ("? - 5 = 8", Leaps([8, 10, 13])),
        ("59 - 25", Leaps([59, 39, 34])),
        ("3 - 5", Leaps([3, -2], shows_zero=True)),
        ("30 + 40", Counters([0, 1, 2], [3, 4, 5, 6], taken_away=False, worth=10)),
        ("70 + 50", FromKnown(fact("7 + 5"), Operation.MULTIPLY, 10)),
        ("71 + 4", FromKnown(fact("1 + 4"), Operation.ADD, 70)),
        ("7 x 0", Groups(7, 0)),
        ("0 / 7", Groups(7, 0)),
        ("7 / 7", OneGroup(7)),
        ("1 x 47", TwoParts(fact("40 x 1"), fact("7 x 1"))),
        ("10 x 4", Counters([0, 1, 2, 3], [], taken_away=False, worth=10)),
        ("503 - 167", Leaps([503, 343, 336])),
        ("40 + ? = 100", Gap([40, 100])),
        ("7 x 1", Groups(1, 7)),
        ("367 + 200", FromKnown(fact("300 + 200"), Operation.ADD, 67)),
        ("9 x 12", FromKnown(fact("10 x 12"), Operation.SUBTRACT, 12)),
        ("5 x 7", FromKnown(fact("5 x 5"), Operation.ADD, 10)),
        ("49 / 7", TableRows(7, 5, 49)),
        ("6 x ? = 54", TableRows(6, 10, 54)),
        ("47 x 6", TwoParts(fact("40 x 6"), fact("7 x 6"))),
        ("94 / 2", TwoParts(fact("80 / 2"), fact("14 / 2"))),
        ("100 x 34", Shift(fact("34 x 100"))),
    ],
)
def test_a_hint_starts_from_what_is_given(text, hint):
    assert hint_for(read_question(text)) == hint


def followed(question):
    """Return where a hint leads, and the numbers on its stones."""
    match hint_for(question):
        case Gap(stops):
            return abs(stops[-1] - stops[0]), stops
        case Leaps(stops):
            return stops[-1], stops[:-1]
        case FromKnown(known, operation, by):
            return operation.apply(known.answer, by), [known.answer]
        case TwoParts(first, second):
            return first.answer + second.answer, [first.answer, second.answer]
        case TableRows(size, known, product):
            return product // size, [known, known * size]
        case Shift(moved, asks_how_far):
            return (moved.right if asks_how_far else moved.answer), [moved.left]
        case OneGroup(size):
            return question.backwards.left // size, [size]
        case Groups(groups, size):
            return groups * size, []
        case Counters(kept, changed, taken_away, worth):
            if question.asks_how_many_more or question.asks_how_many_went:
                return len(changed), []
            return worth * len(kept if taken_away else kept + changed), []


@pytest.mark.slow
@pytest.mark.parametrize("questions", [on_the_map, by_teachers])
def test_a_hint_leads_to_the_answer_in_a_few_numbers_and_does_not_show_it(questions):
    for question in questions():
        arrival, stones = followed(question)
        assert arrival == question.answer, question
        assert len(stones) <= 3, question
        is_given = str(question.answer) in str(question).replace("(", "").replace(")", "").split()
        assert is_given or question.answer not in stones, question
