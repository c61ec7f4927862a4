"""Tallies add up, and group into bars."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.guess import middle
from game.selfplay.tally import Bar, Tally, best_possible_mean
from tests.selfplay.helpers import played_by_the_rules, settings_for


def test_an_empty_tally_answers_every_question():
    empty = Tally()
    assert empty.games == 0
    assert empty.wins == 0
    assert empty.losses == 0
    assert empty.mean_guesses == 0
    assert empty.best is None
    assert empty.worst is None
    assert empty.bars(10) == []


def test_the_mean_counts_lost_games_and_the_histogram_does_not():
    tally = played_by_the_rules(settings_for(100, limit=3), middle, [50, 25, 75, 1])
    assert tally.games == 4
    assert tally.wins == 3
    assert tally.losses == 1
    assert tally.mean_guesses == 2
    assert tally.best == 1
    assert tally.worst == 2
    assert tally.histogram == {1: 1, 2: 2}


def test_adding_leaves_both_tallies_as_they_were():
    left = Tally(1, 2, {2: 1})
    right = Tally(2, 5, {2: 1, 3: 1})
    assert left + right == Tally(3, 7, {2: 2, 3: 1})
    assert left.histogram == {2: 1}
    assert right.histogram == {2: 1, 3: 1}


def test_bars_start_at_one_guess_and_keep_their_gaps():
    tally = Tally(6, 19, {2: 3, 3: 1, 5: 2})
    assert [bar.games for bar in tally.bars(10)] == [0, 3, 1, 0, 2]
    assert tally.bars(2) == [Bar(1, 3, 4), Bar(4, 6, 2)]
    assert tally.bars(2, up_to=10) == [Bar(1, 5, 6), Bar(6, 10, 0)]


@given(st.dictionaries(st.integers(1, 100_000), st.integers(1, 99), min_size=1), st.integers(1, 50))
def test_bars_are_few_equally_wide_and_hold_every_win(histogram, most):
    bars = Tally(histogram=histogram).bars(most)
    assert len(bars) <= most
    assert len({bar.last - bar.first for bar in bars}) == 1
    assert sum(bar.games for bar in bars) == sum(histogram.values())
    for bar in bars:
        assert bar.games == sum(n for key, n in histogram.items() if bar.first <= key <= bar.last)


@pytest.mark.parametrize("size", [2, 3, 7, 8, 100, 257])
def test_halving_reaches_the_best_possible_mean(size):
    halving = played_by_the_rules(settings_for(size), middle, range(1, size + 1))
    assert best_possible_mean(size) == halving.mean_guesses
