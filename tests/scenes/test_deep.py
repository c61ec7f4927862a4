"""Guess's deep level, played through real events."""

import json

import pygame
import pytest

from game.games.guess.scenes.places import LANE, LINE


@pytest.fixture
def game(player):
    player.state.set_player("Jo")
    for label in ("Guess", "Deep"):
        player.click(label)
    assert "Pearls refill it!" in player.reads()
    player.click("Start")
    return player.game


def saved(player):
    player.settle()
    files = player.state.data_dir.glob("results/**/*.json")
    return [json.loads(path.read_bytes()) for path in files]


def test_the_next_sea_takes_a_guess_at_once(player, game):
    secret = game.sea.secret
    player.enter(secret)
    assert f"A pearl at {secret}!\nDeeper! Now try from 1 to 20." in player.reads()
    game.sea.secret = 3
    player.enter(15)
    assert "15 is too high!" in player.reads()
    assert "13 guesses left" in player.reads()


def test_the_view_widens_with_the_sea(player, game):
    player.enter(game.sea.secret)
    player.click_at((LINE.right, LANE.centery), pause=2)
    assert player.scene.form.field.text == "20"


def test_won_or_lost_it_is_saved_once_with_the_same_range(player, game):
    while not game.over:
        player.enter(game.sea.secret)
    player.wait(3)
    assert "You reached the bottom, Jo!" in player.reads()
    player.enter()
    second = player.game
    second.sea.secret = 1
    player.enter(1)
    second.sea.secret = 20
    for number in range(1, 15):
        player.enter(number)
    player.wait(3)
    assert "The next pearl was at 20.\nPearls: 1 of 6" in player.reads()
    assert f"Your best: {game.score:,}" in player.reads()
    keys = "level", "won", "minimum", "maximum", "guesses"
    assert sorted(tuple(result[key] for key in keys) for result in saved(player)) == [
        ("deep", False, 1, 1000, 15),
        ("deep", True, 1, 1000, 6),
    ]


def test_a_dive_that_is_left_is_not_saved(player, game):
    player.enter(game.sea.secret)
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    assert saved(player) == []


def test_the_screen_does_not_depend_on_the_next_pearl(player, game):
    player.enter(game.sea.secret)
    player.wait(0.8)
    pictures = set()
    for game.sea.secret in (2, 19):
        pictures.add(player.picture().get_buffer().raw)
    assert len(pictures) == 1
