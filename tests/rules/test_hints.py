"""The hints that a missed sum shows in flight."""

import pytest

from game.rules.families import FAMILIES
from game.rules.families.family import Bounds
from game.rules.families.pictures import Counters, Gap, Leaps
from game.rules.hints import TableRows, hint_for
from game.rules.questions import Hidden, Question, read_question


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("3 + ? = 20", Gap([3, 10, 20])),
        ("? + 12 = 15", Gap([12, 15])),
        ("13 - ? = 8", Gap([13, 10, 8])),
        ("10 - ? = 5", Gap([10, 5])),
        ("? - 5 = 8", Leaps([8, 13])),
        ("59 - 25", Leaps([59, 39, 34])),
        ("64 / 8", TableRows(8, [6, 7, 8], asks_how_many=True)),
        ("6 x ? = 54", TableRows(6, [10, 9], asks_how_many=True)),
        ("5 x 7", TableRows(5, [5, 6, 7], asks_how_many=False)),
    ],
)
def test_a_hint_starts_from_what_is_given(text, hint):
    assert hint_for(read_question(text)) == hint


def marked_number(question):
    match hint_for(question):
        case Gap(stops):
            return abs(stops[-1] - stops[0])
        case Leaps(stops):
            return stops[-1]
        case TableRows(size, times, asks_how_many):
            return times[-1] if asks_how_many else times[-1] * size
        case Counters(kept, changed, taken_away):
            if question.asks_how_many_more:
                return len(changed)
            return len(kept) if taken_away else len(kept + changed)


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
@pytest.mark.parametrize("hidden", Hidden)
def test_what_a_hint_marks_is_the_number_to_type(family, hidden):
    for fact in family.facts(Bounds(largest=40)):
        question = Question(fact, hidden)
        assert marked_number(question) == question.answer, question
