"""What a child is told about their time."""

from types import SimpleNamespace

from game.games.quiz import QUIZ
from game.levels.sums import QUIZ_LEVELS
from game.rules.timing import Timing
from game.scenes.how_to import objective_for
from game.stage.text_mode import play_as_text


def test_a_child_with_more_time_is_told_how_long_they_have():
    check = QUIZ_LEVELS.find("tables-check")
    for timing, told in [
        (Timing.MORE_TIME, "You have 12 seconds for each sum."),
        (Timing.NO_CLOCK, "Take your time!"),
    ]:
        assert objective_for(check, timing) == told
        assert QUIZ.steps_for(check, timing)[1].sentence == told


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
