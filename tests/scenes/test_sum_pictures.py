"""The pictures of sums, as they are drawn in each place that shows them."""

from collections import defaultdict
from functools import cache

import pytest
from pygame import FRect

from game.rules.explanations import explain_as_asked
from game.rules.hints import hint_for
from game.rules.questions import read_question
from game.stage.sum_picture import draw_hint, draw_sum_picture
from game.stage.sum_picture.heading import draw_solved
from game.system.resources import resource
from game.ui.canvas import Canvas
from game.ui.theme import BIG
from game.ui.viewport import Viewport
from tests.rules.some_questions import by_teachers, on_the_map

QUIZ, LANDING = FRect(200, 200, 622, 224), FRect(200, 200, 796, 178)
SMALLEST_HINT = FRect(200, 200, 272, 78)


@cache
def extremes():
    """Return, for each way and each hint, the questions with the smallest and largest numbers."""
    kinds = defaultdict(list)
    for source in (on_the_map, by_teachers):
        for question in source()[::3]:
            way = explain_as_asked(question)
            kinds[source, way.method, type(way.picture), type(hint_for(question))].append(question)
    return [
        pick(questions, key=lambda question: (question.fact.whole, min(question.fact.parts)))
        for questions in kinds.values()
        for pick in (min, max)
    ]


@pytest.fixture(scope="module")
def canvas(display):
    return Canvas(resource("assets", "art"), None)


def drawn(canvas, draw, question, area, **options):
    """Draw, check that all is in its box and no text is cut short, and return the text."""
    canvas.begin(Viewport((1280, 720)))
    draw(canvas, question, area, **options)
    assert canvas._stamps, question
    for stamp in canvas._stamps:
        assert area.inflate(8, 8).contains(stamp.rect), question
    assert not any(caption.stamp.words.cut_short for caption in canvas.captions), question
    return [caption.text.replace("−", "-") for caption in canvas.captions]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("draw", "area"),
    [(draw_sum_picture, QUIZ), (draw_sum_picture, LANDING), (draw_hint, SMALLEST_HINT)],
    ids=["quiz", "landing", "hint"],
)
def test_every_kind_of_picture_stays_in_its_box(canvas, draw, area):
    for question in [*extremes(), read_question("10 x 1000")]:
        drawn(canvas, draw, question, area)


@pytest.mark.parametrize(
    "text",
    [
        *("47 + 6", "12 + 3", "38 + 27", "62 - 38", "367 + 258", "503 - 167", "367 + 199"),
        *("3 - 5", "? + 9 = 5", "30 + ? = 40", "? - 5 = 8", "? / 7 = 6", "12 x 5"),
        *("34 x 100", "3400 / 100", "2 x 47", "94 / 2", "47 x 6"),
    ],
)
def test_the_answer_is_written_only_once_the_sum_has_been_answered(canvas, text):
    question = read_question(text)
    answered = drawn(canvas, draw_sum_picture, question, QUIZ)
    secret = drawn(canvas, draw_sum_picture, question, QUIZ, secret=True)
    hint = drawn(canvas, draw_hint, question, SMALLEST_HINT)
    assert "?" not in "".join(answered)
    assert "?" in "".join(secret)
    assert str(question.answer) not in [text.lstrip("+") for text in secret + hint]


def test_a_written_sum_shows_what_is_exchanged_across_a_zero(canvas):
    texts = drawn(canvas, draw_sum_picture, read_question("503 - 167"), QUIZ)
    # Each column from the ones up: its two digits, its answer, and what its top digit became.
    assert " ".join(texts[1:13]) == "3 7 6 13 0 6 3 9 5 1 3 4"


@pytest.mark.parametrize(("text", "sizes"), [("12 - ? = 10", ["2"]), ("13 - ? = 8", ["3", "2"])])
def test_counting_back_to_a_missing_number_shows_no_minus(canvas, text, sizes):
    texts = drawn(canvas, draw_sum_picture, read_question(text), QUIZ)
    assert texts[-len(sizes) :] == sizes


def test_nine_times_is_ten_times_with_a_column_taken_away(canvas):
    assert drawn(canvas, draw_sum_picture, read_question("9 x 6"), QUIZ) == ["10 × 6 = 60", "-6"]


def test_a_round_gap_is_counted_in_tens_and_not_given(canvas):
    question = read_question("30 + ? = 100")
    assert drawn(canvas, draw_hint, question, SMALLEST_HINT) == [*["10"] * 7, "30", "100"]
    secret = drawn(canvas, draw_sum_picture, question, QUIZ, secret=True)
    assert secret == ["30", "80", "90", "100", "+50", "+10", "+10"]


def test_zero_stands_where_it_truly_is_in_a_hint(canvas):
    texts = drawn(canvas, draw_hint, read_question("3 - 5"), SMALLEST_HINT)
    xs = dict(zip(texts, (caption.stamp.rect.centerx for caption in canvas.captions), strict=True))
    assert (xs["0"] - xs["?"]) / (xs["3"] - xs["?"]) == pytest.approx(2 / 5, abs=0.03)


def test_a_heading_boxes_the_number_that_was_missing(canvas):
    def boxes(text):
        drawn(canvas, draw_solved, read_question(text), QUIZ, style=BIG)
        return [stamp.rect for stamp in canvas._stamps[:-1]]

    (first,), (second,) = boxes("? - 5 = 8"), boxes("13 - ? = 8")
    assert first.right < second.left < QUIZ.centerx < second.right
    assert not boxes("13 - 5")
