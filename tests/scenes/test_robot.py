"""Robot plays, through real events."""

import pygame
import pytest

from game.rules import GameName
from tests.scenes.helpers import sprites_in
from tools.player import key_events
from tools.tour import STUCK_STRATEGY


@pytest.fixture
def robot(player):
    player.state.set_player("Jo")
    player.click("Robot plays")

    def start(games):
        player.click_at(player.button("3").area.move(-200, 0).center)
        player.enter(games)
        return getattr(player.scene, "run", None)

    return start


def test_a_few_games_are_shown_and_never_count(player, robot):
    run = robot(2)
    player.wait(1.2)
    assert "50 is too " in player.reads()
    while player.screen == "RobotWatch":
        player.wait(1)
    assert run.tally.wins == 2
    assert "2 games" in player.reads()
    assert player.state.session.progress.played(GameName.GUESS) == 0


@pytest.mark.parametrize(("speed", "moved"), [("Fast", True), ("Slow", False)])
def test_the_speed_can_be_changed(player, robot, speed, moved):
    robot(1)
    player.click(speed, pause=0)
    player.wait(0.4)
    assert ("50 is too " in player.reads()) == moved


def step(player, times=1):
    for _step in range(times):
        player.press(pygame.K_RIGHT)
    return player.reads().splitlines()


@pytest.fixture
def stepping(player):
    """Open the robot's first game, paused before its first guess."""

    def start(strategy="Halving", highest=100):
        player.click("Robot plays")
        player.scene.form.widgets[1].fill(str(highest))
        player.click(strategy)
        player.click("Step")

    return start


@pytest.mark.parametrize("by_key", [True, False])
def test_a_pause_holds_the_game_until_it_is_ended(player, robot, by_key):
    def press(label):
        if by_key:
            player.type(" ")
        else:
            player.click(label, pause=0)

    robot(1)
    press("Pause")
    player.wait(3)
    assert {"0 guesses", "100 numbers left"} <= set(player.reads().splitlines())
    press("Keep playing")
    player.wait(1.2)
    assert "1 guess" in player.reads().splitlines()


def test_each_step_is_one_guess_and_pauses(player, robot):
    robot(1)
    player.click("Step", pause=0)
    player.click("Step", pause=0)  # As quickly as a double click.
    player.press(pygame.K_PAGEDOWN)
    player.wait(3)
    assert {"3 guesses", "Keep playing"} <= set(player.reads().splitlines())


def test_a_held_arrow_is_one_step(player, stepping):
    stepping()
    player.send(key_events(pygame.K_RIGHT)[0])
    player.wait(1)
    assert "1 guess" in player.reads().splitlines()


def test_the_table_has_each_guess_its_reply_and_the_numbers_left(player, stepping):
    stepping("Counting", highest=1000)
    step(player, 2)
    assert "1.\n1\nToo low\n999\n2.\n2\nToo low\n998" in player.reads()
    assert "998 numbers left" in player.reads()


def test_a_long_run_shows_its_latest_guesses_and_pages_back(player, stepping):
    stepping("Counting", highest=1000)
    assert {"16.", "25.", "16 to 25"} <= set(step(player, 25))
    player.type(" ")
    player.click("Earlier guesses", pause=0)
    assert {"6.", "15.", "Keep playing"} <= set(player.reads().splitlines())
    player.press(pygame.K_UP)
    assert "1 to 10" in player.reads().splitlines()
    player.press(pygame.K_DOWN)
    assert "11 to 20" in player.reads().splitlines()
    assert "17 to 26" in step(player)


def test_steps_go_on_to_the_next_game_and_then_the_results(player, stepping):
    stepping()
    while "Found it!" not in step(player):
        pass
    shown = step(player)
    assert {"Game 2 of 3", "100 numbers left"} <= set(shown)
    assert "1." not in shown
    while player.screen == "RobotWatch":
        step(player)
    assert player.scene.run.tally.wins == 3


@pytest.mark.slow
def test_a_step_waits_for_a_students_file_and_shows_its_wasted_guesses(player, tmp_path):
    player.state.student_file = tmp_path / "mine.py"
    player.state.student_file.write_text(STUCK_STRATEGY)
    player.click("Robot plays")
    player.click("Step")
    step(player)
    player.settle()
    assert "1 guess" in player.reads().splitlines()
    assert {"1 guess", "No help"} <= set(step(player))


def test_skip_plays_the_rest_unseen(player, robot):
    run = robot(10)
    player.click("Skip")
    while "Stop" in player.reads():
        player.wait(0)
    assert run.tally.games == 10


@pytest.mark.slow
def test_above_the_threshold_a_histogram_grows_until_escape(player, robot):
    run = robot("10,000,000,000")
    assert player.screen == "RobotResults"
    while run.tally.games < 1_000_000:
        player.wait(0)
    player.press(pygame.K_ESCAPE)
    player.wait(0)
    assert {"Play again", "37%", "5.80"} <= set(player.reads().splitlines())
    player.press(pygame.K_ESCAPE)
    assert player.screen == "RobotSetup"


@pytest.mark.parametrize("games", ["0", "10,000,000,001", "many"])
def test_a_bad_number_of_games_is_refused(player, robot, games):
    assert robot(games) is None
    assert "from 1 to 10,000,000,000" in player.reads()


def test_counting_too_far_is_refused(player, robot):
    player.click("Counting")
    player.click_at((950, 190))
    player.enter(100_001)
    assert "too far to count" in player.reads()


def test_no_best_average_is_shown_for_a_lucky_run_to_beat(player, robot):
    robot(11)
    player.settle()
    assert "Halving's most\n7" in player.reads()
    assert "Best average" not in player.reads()


@pytest.fixture
def watch(player, tmp_path):
    def start(source, games="3"):
        player.state.student_file = tmp_path / "mine.py"
        player.state.student_file.write_text(source)
        player.click("Robot plays")
        player.click(games)
        player.click("Start")
        player.settle()
        said = set()
        while player.screen == "RobotWatch":
            player.wait(0.5)
            said |= set(player.reads().splitlines())
        player.settle()
        return said

    return start


@pytest.mark.slow
def test_a_students_file_is_watched(player, watch):
    said = watch("def guess(low, high):\n    return low + (high - low) // 3")
    assert {"mine.py", "Game 3 of 3"} <= said
    assert any(line.startswith("34 is too") for line in said)
    assert player.screen == "RobotResults"
    assert player.scene.run.tally.wins == 3


@pytest.mark.slow
@pytest.mark.parametrize(("games", "then"), [("3", "RobotSetup"), ("1000", "RobotResults")])
def test_a_stuck_loop_is_shown_and_explained(player, watch, games, then):
    said = watch(STUCK_STRATEGY, games)
    assert ("1? That is no help." in said) == (games == "3")
    assert "mine.py, line 2" in player.reads()
    assert "never narrows" in player.reads()
    player.click("Done")
    assert player.screen == then


FAILS_LATER = """
games = 0
def guess(low, high):
    global games
    games += (low, high) == (1, 100)
    return (low + high) // (2 if games < {game} else 0)
"""


def test_a_file_that_fails_after_some_wins_shows_its_mistake_and_no_cheer(
    player, watch, monkeypatch
):
    watch(FAILS_LATER.format(game=500), "1000")
    player.click("Done")
    assert player.scene.run.tally.wins > 0
    assert "mine.py, line 6" in player.reads()
    assert "robot/shrug" in sprites_in(player, monkeypatch)


def test_skipping_the_games_does_not_skip_the_mistake(player, tmp_path):
    player.state.student_file = tmp_path / "mine.py"
    player.state.student_file.write_text(FAILS_LATER.format(game=3))
    for label in ("Robot plays", "Start"):
        player.click(label)
    player.settle()
    player.click("Skip")
    assert "mine.py, line 6" in player.reads()
