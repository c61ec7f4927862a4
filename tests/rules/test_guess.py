"""The rules of Guess."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.guess import GUESS
from game.rules import IllegalMoveError
from game.rules.guess import (
    FARTHEST,
    GuessGame,
    Limit,
    Points,
    RangeProblem,
    Reply,
    halving_guesses,
    middle,
    range_problem,
)
from game.rules.stopwatch import Stopwatch

CLASSIC = GUESS.levels.find().settings
ranges = st.lists(st.integers(-FARTHEST, FARTHEST), min_size=2, max_size=2, unique=True).map(sorted)


def hiding(secret, clock=lambda: 0.0, **changes):
    game = GuessGame(replace(CLASSIC, **changes), Random(0), clock)
    game.secret = secret
    return game


def test_classic_is_1_to_100_with_the_fair_limit():
    assert CLASSIC.minimum == 1
    assert CLASSIC.maximum == 100
    assert CLASSIC.limit is Limit.FAIR


@pytest.mark.parametrize(
    ("ends", "problem"),
    [
        ((-5, -4), None),
        ((-FARTHEST, FARTHEST), None),
        ((5, 5), RangeProblem.NOT_RISING),
        ((6, 5), RangeProblem.NOT_RISING),
        ((0, FARTHEST + 1), RangeProblem.TOO_FAR),
        ((-FARTHEST - 1, 0), RangeProblem.TOO_FAR),
    ],
)
def test_a_range_rises_and_stays_within_a_billion(ends, problem):
    assert range_problem(*ends) is problem


def test_settings_cannot_hold_a_bad_range():
    with pytest.raises(ValueError, match="5 to 5"):
        replace(CLASSIC, minimum=5, maximum=5)


def test_the_number_is_uniform_with_both_ends_included():
    settings = replace(CLASSIC, minimum=-2, maximum=2)
    rng = Random(1)
    counts = Counter(GuessGame(settings, rng, float).secret for _ in range(5000))
    assert sorted(counts) == [-2, -1, 0, 1, 2]
    assert all(900 < count < 1100 for count in counts.values())


def test_replies_narrow_what_is_left():
    game = hiding(62)
    assert [game.guess(n) for n in (50, 75, 20)] == [Reply.TOO_LOW, Reply.TOO_HIGH, Reply.TOO_LOW]
    assert game.low == 51
    assert game.high == 74
    assert game.guesses_left == 7


def test_a_refused_guess_costs_nothing():
    game = hiding(62)
    game.guess(50)
    assert [game.guess(n) for n in (0, 101, 50)] == [Reply.OUT_OF_RANGE] * 2 + [Reply.REPEATED]
    assert game.guesses_made == 1


@pytest.mark.parametrize(
    ("maximum", "limit", "allowed"),
    [
        (100, Limit.FAIR, 10),
        (100, Limit.TIGHT, 7),
        (100, Limit.NONE, None),
        (1000, Limit.FAIR, 13),
        (7, Limit.TIGHT, 3),
        (8, Limit.TIGHT, 4),
    ],
)
def test_limits(maximum, limit, allowed):
    assert replace(CLASSIC, maximum=maximum, limit=limit).allowed_guesses == allowed


@pytest.mark.parametrize(("last", "won"), [(62, True), (10, False)])
def test_the_last_guess_decides(last, won):
    game = hiding(62)
    for number in (*range(1, 10), last):
        game.guess(number)
    assert game.over
    assert game.won == won
    assert (game.score > 0) == won
    with pytest.raises(IllegalMoveError):
        game.guess(63)


def test_with_no_limit_play_goes_on():
    game = hiding(100, limit=Limit.NONE)
    for number in range(1, 101):
        game.guess(number)
    assert game.won
    assert game.stars == 1


@given(ranges, st.integers())
def test_halving_always_wins_under_the_tight_limit(ends, seed):
    settings = replace(CLASSIC, minimum=ends[0], maximum=ends[1], limit=Limit.TIGHT)
    game = GuessGame(settings, Random(seed), float)
    for number in halving_guesses(*ends, game.secret):
        game.guess(number)
    assert game.won
    assert game.stars == settings.most_stars


def test_the_time_leaves_out_a_pause_and_ends_with_the_game():
    now = [100.0]
    play_time = Stopwatch(lambda: now[0])
    game = hiding(62, play_time.elapsed)
    for seconds, then in ((4, play_time.stop), (60, play_time.resume), (3, lambda: game.guess(62))):
        now[0] += seconds
        then()
    now[0] += 500
    assert game.seconds == 7


def test_points_add_up():
    points = CLASSIC.points(guesses=8, seconds=30)
    assert points.for_range == 664
    assert points.for_guesses == 500
    assert points.for_time == 250
    assert points.total == 1414


def test_less_time_fewer_guesses_and_a_wider_range_each_earn_more():
    usual = CLASSIC.points(6, 20).total
    assert CLASSIC.points(6, 19).total > usual
    assert CLASSIC.points(5, 20).total > usual
    assert replace(CLASSIC, maximum=110).points(6, 20).total > usual


@given(ranges, st.integers(1, 10**9), st.floats(0, 1e9))
def test_a_win_is_never_worth_nothing(ends, guesses, seconds):
    assert replace(CLASSIC, minimum=ends[0], maximum=ends[1]).points(guesses, seconds).total > 0


def test_a_hit_leaves_one_number_and_a_wasted_guess_widens_nothing():
    game = hiding(62)
    for number in (50, 75, 90, 20):
        game.guess(number)
    assert game.low == 51
    assert game.high == 74
    assert game.guess(62) is Reply.FOUND
    assert game.low == 62
    assert game.high == 62


def test_only_a_repeat_and_a_number_out_of_range_count_as_refused():
    assert {reply for reply in Reply if reply.refused} == {Reply.OUT_OF_RANGE, Reply.REPEATED}


def test_halving_rounds_down():
    assert halving_guesses(1, 100, 62) == [50, 75, 62]
    assert halving_guesses(-4, -1, -1) == [-3, -2, -1]


@pytest.mark.parametrize(("guesses", "stars"), [(7, 3), (8, 2), (10, 2), (11, 1)])
def test_stars_for_1_to_100(guesses, stars):
    game = hiding(guesses, limit=Limit.NONE)
    for number in range(1, guesses + 1):
        assert game.stars == 0
        assert game.score == 0
        game.guess(number)
    assert game.stars == stars


def test_points_are_rounded_to_the_nearest():
    assert replace(CLASSIC, maximum=1000).points(guesses=6, seconds=60) == Points(997, 667, 167)


def test_a_miss_does_not_stop_the_time():
    now = [0]
    game = hiding(62, lambda: now[0])
    for number in (50, 62):
        now[0] += 15
        game.guess(number)
    assert game.seconds == 30
    assert game.points == Points(664, 875, 250)


def test_resuming_a_running_stopwatch_loses_no_time():
    now = [0]
    stopwatch = Stopwatch(lambda: now[0])
    now[0] += 5
    stopwatch.resume()
    assert stopwatch.elapsed() == 5


@pytest.mark.parametrize(("size", "stars"), [(2, 1), (4, 1), (5, 2), (9, 2), (10, 3)])
def test_a_tiny_range_earns_fewer_stars_even_at_the_first_guess(size, stars):
    game = hiding(5, minimum=5, maximum=4 + size)
    game.guess(5)
    assert game.stars == stars


@pytest.mark.parametrize("size", [2, 3, 10, 20])
def test_luck_in_a_small_range_never_beats_a_slow_perfect_game_on_1_to_100(size):
    lucky = replace(CLASSIC, maximum=size).points(guesses=1, seconds=0)
    assert lucky.total < CLASSIC.points(guesses=7, seconds=3600).total


@given(st.integers(2, 300), st.integers(1, 12), st.floats(0, 600))
def test_a_wider_range_always_earns_more(size, guesses, seconds):
    narrow, wide = (replace(CLASSIC, maximum=top) for top in (size, 2 * size))
    assert wide.points(guesses, seconds).total > narrow.points(guesses, seconds).total


@pytest.mark.parametrize(
    ("limit", "guesses", "tip"),
    [
        (Limit.FAIR, [1], None),
        (Limit.FAIR, [1, 2], 51),
        (Limit.FAIR, [100, 99], 49),
        (Limit.FAIR, [1, 2, 51], None),
        (Limit.NONE, [1, 2], 51),
        (Limit.TIGHT, [], None),
        (Limit.TIGHT, [1], 51),
    ],
)
def test_a_player_who_counts_is_shown_the_middle(limit, guesses, tip):
    game = hiding(62, limit=limit)
    for number in guesses:
        game.guess(number)
    assert game.tip == tip


@given(ranges, st.integers(), st.sampled_from(Limit))
def test_a_player_who_halves_is_never_shown_it(ends, seed, limit):
    settings = replace(CLASSIC, minimum=ends[0], maximum=ends[1], limit=limit)
    game = GuessGame(settings, Random(seed), float)
    while not game.over:
        assert game.tip is None
        game.guess(middle(game.low, game.high))


@given(st.integers(2, 5000), st.randoms(use_true_random=False), st.booleans())
def test_under_the_fair_limit_the_tip_always_comes_in_time(size, rng, counts):
    game = GuessGame(replace(CLASSIC, maximum=size), rng, float)
    while not game.over:
        game.guess(game.tip or (game.low if counts else rng.randint(game.low, game.high)))
    assert game.won
