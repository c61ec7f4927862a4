"""The built-in strategies, and the limit on counting."""

from random import Random

import pytest

from game.rules.guess import Limit
from game.selfplay.strategies import StrategyName, built_in, too_slow
from tests.selfplay.helpers import settings_for


@pytest.mark.parametrize(
    ("name", "guesses"),
    [
        (StrategyName.HALVING, {-3}),
        (StrategyName.RANDOM, {-4, -3, -2, -1}),
        (StrategyName.COUNTING, {-4}),
    ],
)
def test_each_strategy_guesses_as_its_name_says(name, guesses):
    strategy = built_in(name, Random(1))
    assert {strategy(-4, -1) for _ in range(100)} == guesses


@pytest.mark.parametrize(
    ("size", "limit", "refused"),
    [
        (100_000, Limit.NONE, False),
        (100_001, Limit.NONE, True),
        (10**9, Limit.FAIR, False),
        (10**9, 100_000, False),
        (10**9, 100_001, True),
        (100, 10**12, False),
    ],
)
def test_only_counting_is_too_slow_and_only_past_its_limit(size, limit, refused):
    slow = [name for name in StrategyName if too_slow(name, settings_for(size, limit))]
    assert slow == ([StrategyName.COUNTING] if refused else [])
