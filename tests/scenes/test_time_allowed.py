"""What a child is told about their time."""

from types import SimpleNamespace

import pytest

from game.classroom.teacher.changes.care import set_timing
from game.games.quiz import QUIZ
from game.levels.sums import QUIZ_LEVELS
from game.rules.timing import Timing
from game.scenes.how_to import objective_for
from game.stage.text_mode import play_as_text
from game.system.settings import Settings
from tests.scenes.helpers import click


def test_a_child_with_more_time_is_told_how_long_they_have():
    check = QUIZ_LEVELS.find("tables-check")
    for timing, told in [
        (Timing.MORE_TIME, "You have 12 seconds for each sum."),
        (Timing.NO_CLOCK, "Take your time!"),
    ]:
        assert objective_for(check, timing) == told
        assert QUIZ.steps_for(check, timing)[1].sentence == told


@pytest.mark.parametrize(
    ("timing", "time", "count"),
    [
        (Timing.USUAL, "six seconds", "25 sums"),
        (Timing.MORE_TIME, "You have 12 seconds for each sum.", "My sums: 25"),
        (Timing.NO_CLOCK, "Take your time!", "My sums: 25"),
    ],
)
def test_the_checks_instructions_give_the_time_once_and_the_count(
    teacher, new_player, timing, time, count
):
    teacher.change(set_timing, teacher.pupil("Ada Quill"), timing)
    child = new_player(settings=Settings(teacher.path))
    child.state.set_player("Ada")
    child.state.chosen_levels[QUIZ.name] = QUIZ_LEVELS.find("tables-check")
    click(child, "Quiz")
    assert child.reads().count(time) == 1
    assert count in child.reads()


def test_the_check_as_text_says_when_a_right_answer_came_too_late(player, monkeypatch, capsys):
    now = 0
    delays = iter([1, 7, 1])

    def answer_rightly():
        nonlocal now
        delay = next(delays, None)
        if delay is None:
            return ""
        now += delay
        return f"{player.game.fact.answer}\n"

    monkeypatch.setattr(player.state.play_time, "elapsed", lambda: now)
    monkeypatch.setattr("sys.stdin", SimpleNamespace(readline=answer_rightly, isatty=bool))
    player.state.set_player("Jo")
    play_as_text(player.state, QUIZ, QUIZ_LEVELS.find("tables-check"))
    said = capsys.readouterr().out
    assert said.count("Time is up.") == 1
    assert "Time is up.\nWarm-up 3" in said
