"""The rules of Deep."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.guess import GUESS
from game.rules import IllegalMoveError
from game.rules.deep import DeepGame
from game.rules.guess import Reply, halving_guesses, middle

DEEP = GUESS.levels.find("deep").settings


def dive(seed=0, clock=float, **changes):
    return DeepGame(replace(DEEP, **changes), Random(seed), clock)


def miss(game, times):
    sea = game.sea
    wrong = [number for number in range(1, sea.settings.maximum + 1) if number != sea.secret]
    for number in wrong[:times]:
        game.guess(number)


@pytest.mark.parametrize(("misses", "left"), [(0, 14), (5, 14), (9, 10)])
def test_a_pearl_refills_part_of_the_tank_and_opens_a_wider_sea(misses, left):
    game = dive()
    miss(game, misses)
    assert game.guess(game.sea.secret) is Reply.FOUND
    assert game.pearls == 1
    assert game.guesses_left == left
    assert game.sea.low == 1
    assert game.sea.high == 20


def test_a_refused_guess_uses_no_air():
    game = dive()
    miss(game, 1)
    miss(game, 1)
    assert game.guess(11) is Reply.OUT_OF_RANGE
    assert game.guesses_left == 13


def test_a_pearl_on_the_last_guess_saves_the_dive():
    game = dive(tank=3, refill=2)
    miss(game, 2)
    game.guess(game.sea.secret)
    assert not game.over
    assert game.guesses_left == 2


@pytest.mark.parametrize(("pearls", "stars"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_an_empty_tank_ends_the_dive_and_the_pearls_are_kept(pearls, stars):
    game = dive()
    for _pearl in range(pearls):
        game.guess(game.sea.secret)
    score = game.score
    miss(game, 14)
    assert game.over
    assert not game.won
    assert game.stars == stars
    assert game.score == score > 0
    with pytest.raises(IllegalMoveError):
        game.guess(game.sea.secret)


def test_time_and_points_add_up_over_the_seas():
    now = [0]
    game = dive(clock=lambda: now[0], seas=(100, 100))
    for _sea in range(2):
        now[0] += 30
        game.guess(game.sea.secret)
    now[0] += 500
    assert game.won
    assert game.seconds == 60
    assert game.score == 2 * (664 + 1000 + 250)


def test_halving_reaches_the_bottom_even_with_the_worst_luck():
    game = dive()
    for top in DEEP.seas:
        longest = max((halving_guesses(1, top, n) for n in range(1, top + 1)), key=len)
        game.sea.secret = longest[-1]
        for number in longest:
            game.guess(number)
    assert game.won
    assert game.stars == 3
    assert game.guesses_left == 0


@pytest.mark.parametrize(("wobble", "least", "most"), [(0.25, 75, 95), (0.5, 10, 35)])
def test_rough_halving_often_reaches_the_bottom_and_any_guess_seldom(wobble, least, most):
    rng = Random(1)
    wins = 0
    for seed in range(300):
        game = dive(seed)
        while not game.over:
            low = game.sea.low
            high = game.sea.high
            reach = round(wobble * (high - low))
            game.guess(middle(low, high) + rng.randint(-reach, reach))
        wins += game.won
    assert least < wins / 3 < most


@given(st.randoms(use_true_random=False), st.integers(1, 20), st.integers(1, 20))
def test_the_tank_is_never_overfull_and_is_empty_when_a_dive_is_lost(rng, tank, refill):
    game = dive(rng.random(), tank=tank, refill=refill)
    while not game.over:
        assert 0 < game.guesses_left == game.sea.guesses_left <= tank
        game.guess(rng.randint(game.sea.low, game.sea.high))
    assert game.won or game.guesses_left == 0
