"""Robot plays, through real events."""

import pygame
import pytest

from game.rules import GameName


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
    assert (run.tally.wins, "2 games" in player.reads()) == (2, True)
    assert player.state.session.progress.played(GameName.GUESS) == 0


@pytest.mark.parametrize(("speed", "moved"), [("Fast", True), ("Slow", False)])
def test_the_speed_can_be_changed(player, robot, speed, moved):
    robot(1)
    player.click(speed, pause=0)
    player.wait(0.4)
    assert ("50 is too " in player.reads()) == moved


def test_skip_plays_the_rest_unseen(player, robot):
    run = robot(10)
    player.click("Skip")
    while "Stop" in player.reads():
        player.wait(0)
    assert run.tally.games == 10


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
