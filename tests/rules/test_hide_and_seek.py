"""The rules of Guess for two."""

from dataclasses import replace
from random import Random

import pytest

from game.games.guess.level import LEVELS
from game.rules import IllegalMoveError
from game.rules.guess import Reply
from game.rules.hide_and_seek import HideAndSeek, Turn
from game.rules.sides import Side

LEFT, RIGHT = Side


@pytest.fixture
def game():
    settings = replace(LEVELS.find().settings, limit=3)
    return HideAndSeek(settings, LEFT, Random(1), lambda: 0)


def seek(game, secret, guesses):
    game.hide(secret)
    for number in guesses:
        if game.guess(number) is None:
            game.call()


def test_only_a_number_in_the_range_can_be_hidden(game):
    assert [game.hide(number) for number in (0, 101, 100)] == [False, False, True]
    assert game.searches[RIGHT].secret == 100


def test_a_miss_waits_for_the_hider_and_gives_nothing_away(game):
    game.hide(70)
    assert game.guess(50) is None
    assert (game.turn, game.search.low, game.search.guesses_made) == (Turn.CALL, 1, 0)
    with pytest.raises(IllegalMoveError):
        game.guess(70)
    assert game.call() is Reply.TOO_LOW
    assert (game.turn, game.search.low) == (Turn.GUESS, 51)


def test_a_refused_guess_needs_no_call_and_costs_nothing(game):
    seek(game, 70, [50])
    assert [game.guess(50), game.guess(101)] == [Reply.REPEATED, Reply.OUT_OF_RANGE]
    assert (game.turn, game.search.guesses_made) == (Turn.GUESS, 1)


@pytest.mark.parametrize(
    ("rights", "lefts", "winner"),
    [
        ([7], [1, 7], RIGHT),
        ([1, 7], [7], LEFT),
        ([1, 7], [2, 7], None),
        ([1, 2, 3], [1, 2, 7], LEFT),
        ([1, 2, 3], [1, 2, 3], None),
    ],
)
def test_they_swap_and_the_fewer_guesses_win(game, rights, lefts, winner):
    seek(game, 7, rights)
    assert (game.over, game.winner) == (False, None)
    game.swap()
    assert game.hider is RIGHT
    seek(game, 7, lefts)
    assert (game.over, game.winner) == (True, winner)
    with pytest.raises(IllegalMoveError):
        game.swap()
