"""The hints that a missed sum shows in flight."""

import pytest

from game.rules.explanations.pictures import Counters, Gap, Leaps
from game.rules.families import FAMILIES
from game.rules.families.family import Bounds
from game.rules.hints import TableRows, hint_for
from game.rules.questions import Hidden, Question, read_question
from game.wording import sums


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("3 + ? = 20", Gap([3, 10, 20])),
        ("? + 12 = 15", Gap([12, 15])),
        ("13 - ? = 8", Gap([13, 10, 8])),
        ("20 - ? = 15", Gap([20, 15])),
        ("3 - 1", Counters([0, 1], [2], taken_away=True)),
        ("3 + 2", Counters([0, 1, 2], [3, 4], taken_away=False)),
        ("4 - ? = 3", Counters([0, 1, 2], [3], taken_away=True)),
        ("? - 1 = 2", Counters([0, 1], [2], taken_away=False)),
        ("? - 5 = 8", Leaps([8, 13])),
        ("59 - 25", Leaps([59, 39, 34])),
        ("64 / 8", TableRows(8, [6, 7, 8], asks_how_many=True)),
        ("6 x ? = 54", TableRows(6, [10, 9], asks_how_many=True, lacks_a_factor=True)),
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
            if question.asks_how_many_more or question.asks_how_many_went:
                return len(changed)
            return len(kept) if taken_away else len(kept + changed)


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
@pytest.mark.parametrize("hidden", Hidden)
def test_what_a_hint_marks_is_the_number_to_type(family, hidden):
    for fact in family.facts(Bounds(largest=40)):
        question = Question(fact, hidden)
        assert marked_number(question) == question.answer, question


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("11 x ? = 132", "Use the 11 times table: 11 × 11 = 121, so 11 × 12 = 132."),
        ("? x 6 = 54", "Use the 6 times table: 6 × 10 = 60, so 6 × 9 = 54."),
        ("7 x ? = 7", "Use the 7 times table: 7 × 2 = 14, so 7 × 1 = 7."),
    ],
)
def test_a_missing_factor_is_explained_by_the_rows_of_its_table(text, sentence):
    assert sums.explanation(read_question(text)) == sentence
