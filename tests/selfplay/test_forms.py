"""A file that nearly fits is told which name or word to change."""

from pathlib import Path

import pytest

from game.selfplay.students.forms import GUESS_FORMS, PLAY, THROW, missing_function, misspelt_word
from game.selfplay.students.program import Program, Source


def remark_on(text, form):
    return misspelt_word(Program(Source(Path("mine.py"), "mine.py", text), helpers={}), form)


@pytest.mark.parametrize(
    ("found", "advice"),
    [
        (
            ["Guess"],
            "has 'def Guess', and capitals matter in Python. Write 'def guess(low, high):'",
        ),
        (["PLAY"], "Write 'def play(ask, low, high):'"),
        (["throw"], "it has 'throw', which is for the duel"),
        (["search"], "but it has 'search'. Write 'def guess(low, high):'"),
    ],
)
def test_the_function_to_write_is_named(found, advice):
    assert advice in missing_function(GUESS_FORMS, found)


@pytest.mark.parametrize(
    ("form", "text", "corrected"),
    [
        (PLAY, 'done = ask(1) == "Too low"', 'done = ask(1) == "too low"'),
        (PLAY, "done = ask(1) != 'Correct!'", "done = ask(1) != 'correct'"),
        (THROW, 'seen = theirs.count("ROCK")', 'seen = theirs.count("rock")'),
        (THROW, 'BEATS = {"Rock": 1, "Paper": 2}', 'BEATS = {"rock": 1, "paper": 2}'),
        (THROW, 'ROCK = "Rock"\nsame = last == ROCK', 'ROCK = "rock"'),
        (THROW, 'match last:\n    case "Rock": pass', 'case "rock": pass'),
    ],
)
def test_a_word_that_can_never_match_is_shown_corrected(form, text, corrected):
    assert remark_on(text, form).endswith(f"Write: {corrected}")


@pytest.mark.parametrize(
    "text",
    [
        'same = last == "rock"',
        'def throw(mine, theirs): return "Rock"',
        'print("Rock")',
        'same = last.title() == "Rock"',
        'same = last in ("Rock", "rock")',
        "this is not Python (",
    ],
)
def test_a_harmless_capital_gets_no_remark(text):
    assert remark_on(text, THROW) == ""
