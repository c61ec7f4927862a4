"""What every game in `GAMES_FOR_TWO` must do. A new one needs no test of its own for this."""

from random import Random

import pygame
import pytest

from game.cli import main
from game.games import GAMES_FOR_TWO
from game.rules.sides import Side
from game.stage.for_two.ending import EndingForTwo
from game.stage.scene import Push
from tests.classroom.helpers import stored

pytestmark = pytest.mark.parametrize("game", GAMES_FOR_TWO, ids=lambda game: game.name)

MOST_MOVES = 2000


def press_start(player):
    player.click("Start")
    if player.state.play is None:  # The game has a choice of its own to offer first.
        player.enter_as(Side.LEFT)


def begin(player, game):
    player.click("2 players")
    player.enter("Mia")
    player.enter("Omar")
    player.click(game.title())
    press_start(player)


def move_blindly(player, rng):
    """The left enters only odd numbers and the right only even ones, with their keys in turn."""
    numbers = [f"{rng.randrange(1 + side, rng.choice((5, 100)), 2):2}" for side in Side]
    for digits in zip(*numbers, strict=True):
        for side in Side:
            player.type_as(side, digits[side].strip())
    for side in Side:
        player.enter_as(side)
    player.wait(1)


def results(player):
    player.settle()
    return sorted(stored(player.state.data_dir), key=lambda result: result.player)


@pytest.mark.slow
def test_it_ends_in_one_result_for_each_child_with_their_own_answers(player, game):
    begin(player, game)
    rng = Random(1)
    for _move in range(MOST_MOVES):
        if isinstance(player.scene, EndingForTwo):
            break
        move_blindly(player, rng)
    player.wait(3)
    assert {"Mia", "Omar"} <= set(player.reads().splitlines())
    both = results(player)
    assert [(each.player, each.for_two, each.given_up) for each in both] == [
        ("Mia", True, False),
        ("Omar", True, False),
    ]
    for side, result in zip(Side, both, strict=True):
        given = [answer.given for answer in result.answers if answer.given is not None]
        assert all(number % 2 != side for number in given)
    player.click("Menu")
    assert player.screen == "HallForTwo"


def test_leaving_it_goes_back_to_the_hall_for_two(player, game):
    begin(player, game)
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    player.wait(0)
    assert (player.screen, player.state.names) == ("HallForTwo", ("Mia", "Omar"))


def test_the_command_line_opens_it(player, game, monkeypatch, tmp_path):
    def run(state, _fullscreen, _first_scene, on_top):
        player.state = state
        player.restart()
        player.arcade.scenes.navigate(Push(on_top()))
        press_start(player)

    monkeypatch.setattr("game.app.window.run", run)
    names = ["--name", "Mia", "--with", "Omar"]
    assert main(["play", game.name, *names, "--data-dir", str(tmp_path / "pc")]) == 0
    assert player.state.play.start.names == ("Mia", "Omar")
    assert player.state.play.level.game is game.name


def test_the_command_line_refuses_it_as_text(game, capsys):
    assert main(["play", game.name, "--with", "Omar", "--text"]) == 2
    assert "a game for two needs a window" in capsys.readouterr().err
