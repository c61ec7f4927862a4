"""The batch engines play exactly the games that the rules play."""

import doctest
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.guess import FARTHEST, Limit
from game.selfplay import fast
from game.selfplay.fast.guess_batch import number_type, play_batch
from game.selfplay.fast.halving import play_places
from game.selfplay.strategies import StrategyName, built_in
from tests.selfplay.helpers import played_by_the_rules, settings_for

WIDEST = 2 * FARTHEST + 1
WIDTH_EDGES = [
    2,
    3,
    *(2**bits + step for bits in (7, 8, 15, 16, 30) for step in (-1, 0, 1)),
    WIDEST,
]


class LoadedDice:
    """Rolls by a fixed rule, so that `random` makes the same guesses in both engines."""

    def __init__(self, salt):
        self.salt = salt

    def roll(self, sides):
        return self.salt % sides if sides else 0

    def roll_each(self, dice):
        dice[:] = [self.roll(sides) for sides in dice.tolist()]

    def randint(self, low, high):
        return low + self.roll(high - low + 1)


def sideways(places, digits):
    words = [places[start : start + 64] for start in range(0, len(places), 64)]
    rows = [
        [sum((place >> digit & 1) << game for game, place in enumerate(word)) for word in words]
        for digit in range(digits)
    ]
    return np.array(rows, np.uint64)


def assert_engines_agree(settings, name, places, salt=2**61 - 1):
    dice = LoadedDice(salt)
    secrets = [settings.minimum + place for place in places]
    expected = played_by_the_rules(settings, built_in(name, dice), secrets)
    if name is StrategyName.HALVING:
        rows = sideways([place + 1 for place in places], settings.size.bit_length())
        workspace = np.empty((len(rows) + 1, rows.shape[1]), np.uint64)
        assert play_places(settings, rows, workspace) == expected
    else:
        offsets = np.array(places, number_type(settings))
        assert play_batch(settings, name, offsets, dice) == expected


@pytest.mark.slow
@given(st.data(), st.sampled_from(WIDTH_EDGES) | st.integers(2, 300) | st.integers(2, WIDEST))
@pytest.mark.parametrize("name", StrategyName)
def test_any_range_and_limit_gives_what_the_rules_give(name, data, size):
    minimum = data.draw(st.integers(-FARTHEST, FARTHEST - size + 1))
    limits = [Limit.FAIR, Limit.TIGHT]
    if name is StrategyName.HALVING or size <= 300:
        limits += [Limit.NONE, 10**30]
    limit = data.draw(st.sampled_from(limits) | st.integers(1, 300))
    places = data.draw(st.lists(st.integers(0, size - 1), max_size=12))
    salt = data.draw(st.integers(0, 2**62))
    assert_engines_agree(settings_for(size, limit, minimum), name, [0, size - 1, *places], salt)


@pytest.mark.parametrize("name", StrategyName)
@pytest.mark.parametrize("size", [2, 3, 63, 64, 65, 100, 126, 127, 128])
def test_every_secret_of_a_small_range_gives_what_the_rules_give(name, size):
    assert_engines_agree(settings_for(size, minimum=-50), name, range(size))


@pytest.mark.parametrize("name", [StrategyName.HALVING, StrategyName.RANDOM])
@pytest.mark.parametrize("size", WIDTH_EDGES)
def test_both_ends_are_found_at_the_edge_of_each_integer_width(name, size):
    places = [0, 1, size - 2, size - 1, *Random(size).choices(range(size), k=10)]
    assert_engines_agree(settings_for(size, minimum=-FARTHEST), name, places)


@pytest.mark.slow
@pytest.mark.parametrize("size", [32_767, 32_768])
def test_counting_reaches_the_top_at_the_edge_of_two_bytes(size):
    assert_engines_agree(settings_for(size), StrategyName.COUNTING, [size - 1])


def test_the_worked_example_prints_what_it_says():
    examples = doctest.testmod(fast)
    assert examples.attempted > 0
    assert examples.failed == 0
