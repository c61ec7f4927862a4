"""Guess, played through real events."""

import pygame
import pytest

from game.rules import GameName
from game.rules.guess import Limit, halving_guesses


@pytest.fixture
def setup(player):
    player.type("1")
    player.enter("Jo")


@pytest.fixture
def game(player, setup):
    player.enter()
    player.enter()
    return player.game


def test_a_win_shows_the_points_beside_halving_and_is_kept(player, game):
    player.wait(14)
    player.enter(game.secret + 1)
    assert f"{game.secret + 1} is too high!" in player.reads()
    player.enter(game.secret - 1)
    assert f"{game.secret - 1} is too low!" in player.reads()
    player.enter(game.secret)
    player.wait(5)
    screen = player.reads()
    assert "You found it, Jo!\n100 numbers\n664\n3 guesses\n+ 778\n14 seconds\n+ 341" in screen
    assert "Points\n1783" in screen
    assert "\n".join(map(str, halving_guesses(1, 100, game.secret))) in screen
    assert player.state.session.progress("jo").best(GameName.GUESS, "classic", (1, 100)) == 1783


def test_a_loss_shows_the_number(player, game):
    for number in range(91, 101):
        player.enter(number)
    assert f"Good try, Jo! I win this time. My number was {game.secret}." in player.reads()


def test_the_mouse_alone_plays_from_the_title_to_a_win(player):
    for label in ("Guess", "Start", "Z", "o", "á à â", "ë", "Done", "Start"):
        player.click(label)
    for label in ("−", "5", "Tight: 7 guesses", "Dive!"):
        player.click(label)
    game = player.game
    assert (game.settings.minimum, game.settings.limit) == (-5, Limit.TIGHT)
    for label in ("9", "Backspace", *str(game.secret).replace("-", "−"), "Guess"):
        player.click(label)
    assert "You found it, Zoë!" in player.reads()


def test_a_click_on_the_line_fills_in_that_number(player, game):
    player.click_at((645, 430))
    assert player.scene.form.field.text == "51"


@pytest.mark.parametrize(
    ("low", "high", "message"),
    [
        ("9", "9", "must be below"),
        ("1", "1,000,000,001", "to 1,000,000,000."),
        ("1", "ten", "whole number"),
    ],
)
def test_a_bad_range_is_refused(player, setup, low, high, message):
    player.enter(low)
    player.enter(high)
    assert player.screen == "GuessSetup"
    assert message in player.reads()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("101", "Pick a number from 1 to 98"),
        ("99", "have tried 99"),
        ("3.5", "whole number"),
        ("", "too high"),
    ],
)
def test_a_refused_guess_costs_nothing(player, game, entry, message):
    player.enter(99)
    player.enter(entry)
    assert game.guesses_made == 1
    assert message in player.reads()


def test_escape_asks_first_and_stops_the_clock(player, game):
    player.wait(3)
    player.press(pygame.K_ESCAPE)
    player.wait(100)
    player.press(pygame.K_ESCAPE)
    player.wait(2)
    assert "0:05" in player.reads()
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    assert player.screen == "Title"
    assert player.state.session.progress("Jo").played(GameName.GUESS) == 0


def test_the_clock_can_be_hidden(player, setup):
    player.click("Show the clock")
    player.click("Dive!")
    assert "0:00" not in player.reads()


def test_the_screen_does_not_depend_on_the_secret(player, game):
    pictures = set()
    player.enter(10)
    player.wait(0.2)
    for game.secret in (20, 90):
        pictures.add(player.picture().get_buffer().raw)
    assert len(pictures) == 1


def test_playing_again_keeps_the_range_and_notices_a_new_best(player, setup):
    player.click("1 to 20")
    for seconds, is_best in ((30, False), (1, True), (20, False)):
        player.click("Dive!")
        player.wait(seconds)
        player.enter(player.game.secret)
        assert "20 numbers" in player.reads()
        assert ("Your best yet!" in player.reads()) == is_best
        player.enter()
