"""The pictures of sums, as they are drawn in each place that shows them."""

from collections import defaultdict
from functools import cache

import pytest
from pygame import FRect

from game.rules.explanations import explain_as_asked
from game.rules.hints import hint_for
from game.rules.questions import read_question
from game.stage.sum_picture import draw_hint, draw_sum_picture
from game.system.resources import resource
from game.ui.canvas import Canvas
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
        *("3 - 5", "? + 9 = 5", "30 + ? = 100", "? - 5 = 8", "? / 7 = 6", "12 x 5"),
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
