"""Long runs give the known values, repeat from a seed, and end when told to."""

import math
import signal
import threading
import tracemalloc
from contextlib import closing
from itertools import islice

import pytest

from game.rules.guess import Limit, middle
from game.selfplay import MOST_GAMES
from game.selfplay.fast import chunks
from game.selfplay.fast.chunks import play_chunks, useful_threads
from game.selfplay.runs import uninterrupted
from game.selfplay.series import Series
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally
from tests.selfplay.helpers import CLASSIC, is_near_rate, played_by_the_rules, settings_for

GAMES = 3_000_001
SIZES = [2, 3, 64, 127, 128, 1000]


def run(settings, name, games=GAMES, seed=1, threads=2):
    return sum(play_chunks(Series(settings, games, seed), name, threads), Tally())


def assert_mean_is_near(tally, mean):
    squares = sum((guesses - mean) ** 2 * games for guesses, games in tally.histogram.items())
    standard_error = math.sqrt(squares) / tally.games
    assert tally.mean_guesses == pytest.approx(mean, abs=4 * standard_error)


def test_halving_averages_5_point_8_and_never_needs_more_than_7():
    tally = run(CLASSIC, StrategyName.HALVING)
    assert tally.games == GAMES
    assert tally.losses == 0
    assert tally.best == 1
    assert tally.worst == 7
    assert_mean_is_near(tally, 5.8)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("games", [1, 63, 64, 65, 200_001])
def test_halving_plays_just_the_games_asked_for(size, games):
    tally = run(settings_for(size), StrategyName.HALVING, games)
    assert tally.games == games
    assert tally.losses == 0


@pytest.mark.parametrize("size", SIZES)
def test_halving_draws_its_secrets_evenly(size):
    tally = run(settings_for(size), StrategyName.HALVING, 200_001)
    exact = played_by_the_rules(settings_for(size), middle, range(1, size + 1)).histogram
    for guesses, secrets in exact.items():
        assert is_near_rate(tally.histogram[guesses], tally.games, secrets / size)


@pytest.mark.parametrize("size", [100, 1000, 100_000])
def test_random_averages_what_the_harmonic_formula_says(size):
    harmonic = sum(1 / number for number in range(1, size + 1))
    tally = run(settings_for(size), StrategyName.RANDOM, 1_000_000)
    assert_mean_is_near(tally, 2 * (1 + 1 / size) * harmonic - 3)


def test_random_wins_87_percent_under_the_fair_limit():
    assert is_near_rate(run(CLASSIC, StrategyName.RANDOM).wins, GAMES, 0.870669)


def test_counting_averages_50_point_5_and_meets_every_secret_equally_often():
    tally = run(settings_for(100), StrategyName.COUNTING)
    assert_mean_is_near(tally, 50.5)
    assert all(is_near_rate(tally.histogram[guesses], GAMES, 0.01) for guesses in range(1, 101))


def test_a_lost_game_counts_all_its_guesses():
    tally = run(settings_for(100, limit=1), StrategyName.HALVING, 1000)
    assert tally.losses > 0
    assert tally.mean_guesses == 1


def test_one_seed_gives_the_same_distinct_chunks_on_any_number_of_threads():
    series = Series(settings_for(100_000, Limit.FAIR), 1_200_000, seed=5)
    alone = list(play_chunks(series, StrategyName.RANDOM, threads=1))
    shared = list(play_chunks(series, StrategyName.RANDOM, threads=3))
    assert alone == shared
    assert len(alone) > 3
    assert len({chunk.guesses for chunk in alone}) == len(alone)


def test_seeds_of_any_sign_and_size_differ():
    seeds = [0, 1, -1, 2**64, -(2**64)]
    tallies = [run(CLASSIC, StrategyName.RANDOM, 10_000, seed) for seed in seeds]
    assert all(tallies.count(tally) == 1 for tally in tallies)


@pytest.mark.slow
def test_the_longest_run_starts_in_little_memory_and_leaves_no_thread_when_closed():
    before = set(threading.enumerate())
    tracemalloc.start()
    try:
        with closing(play_chunks(Series(CLASSIC, MOST_GAMES, 1), StrategyName.RANDOM, 2)) as parts:
            assert sum(islice(parts, 2), Tally()).games > 0
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 30_000_000
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize(
    ("cores", "spare", "threads"), [(2, 0, 2), (2, 1, 1), (1, 1, 1), (64, 0, 8)]
)
def test_threads_follow_the_cores(monkeypatch, cores, spare, threads):
    monkeypatch.setattr(chunks.os, "cpu_count", lambda: cores)
    assert useful_threads(spare) == threads


def test_ctrl_c_never_lands_inside_the_thread_pool():
    reached = []

    def parts():
        signal.raise_signal(signal.SIGINT)
        reached.append("the end of the part")
        yield Tally(1)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        next(uninterrupted(parts()))
    signal.signal(signal.SIGINT, usual)
    assert reached
