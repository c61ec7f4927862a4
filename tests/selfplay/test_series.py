"""Rivals meet the same secrets, and each secret equally often."""

from collections import Counter
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.guess import FARTHEST, middle
from game.selfplay.fast import halving
from game.selfplay.fast.chunks import play_chunks
from game.selfplay.fast.dealer import SecretDealer
from game.selfplay.fast.dealt_halving import play_dealt
from game.selfplay.fast.guess_batch import number_type
from game.selfplay.series import Deal, Series
from game.selfplay.strategies import StrategyName, built_in
from game.selfplay.tally import Tally
from tests.selfplay.helpers import played_by_the_rules, settings_for


@given(st.integers(2, 200), st.integers(1, 500), st.integers())
def test_no_secret_is_dealt_twice_more_than_another(size, games, seed):
    dealt = Counter(Series(settings_for(size, minimum=-5), games, seed, dealt=True).secrets())
    counts = [dealt[secret] for secret in range(-5, size - 5)]
    assert sum(counts) == games
    assert max(counts) - min(counts) <= 1


def test_a_file_cannot_learn_the_order_from_one_round_of_the_secrets():
    secrets = list(Series(settings_for(100), 200, seed=1, dealt=True).secrets())
    assert secrets[:100] != secrets[100:]


@given(
    st.sampled_from([2, 127, 128, 32_767, 32_768, 2 * FARTHEST + 1]),
    st.integers(0, 10**10),
    st.integers(),
)
def test_an_array_is_dealt_what_single_games_are(size, first, seed):
    deal = Deal.from_seed(size, seed)
    secrets = np.empty(300, number_type(settings_for(size, minimum=-FARTHEST)))
    SecretDealer(deal, secrets.dtype, len(secrets)).deal(first, secrets)
    assert secrets.tolist() == [deal.offset(first + game) for game in range(300)]


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 63, 64, 100, 127, 128, 1000, 2 * FARTHEST + 1])
@pytest.mark.parametrize(("first", "games"), [(0, 1), (5, 63), (10**10, 777)])
def test_halving_is_dealt_what_single_games_are(size, first, games):
    settings = settings_for(size, minimum=-FARTHEST)
    deal = Deal.from_seed(size, seed=1)
    secrets = [settings.minimum + deal.offset(first + game) for game in range(games)]
    # With rows of three words, even so few games need several rows.
    with patch.object(halving, "_WORDS_AT_ONCE", 3 * size.bit_length()):
        tally = play_dealt(settings, deal, first, games)
    assert tally == played_by_the_rules(settings, middle, secrets)


@pytest.mark.parametrize("name", [StrategyName.HALVING, StrategyName.COUNTING])
@pytest.mark.parametrize("games", [1, 64, 777])
def test_an_engine_meets_the_secrets_that_a_students_file_would(name, games):
    series = Series(settings_for(100), games, seed=3, dealt=True)
    expected = played_by_the_rules(series.settings, built_in(name, None), series.secrets())
    assert sum(play_chunks(series, name, threads=2), Tally()) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "games", "mean"), [("halving", 100_000_000, 5.8), ("counting", 20_000_000, 50.5)]
)
def test_the_deal_stays_even_across_chunks(name, games, mean):
    series = Series(settings_for(100), games, seed=1, dealt=True)
    assert sum(play_chunks(series, StrategyName(name), threads=2), Tally()).mean_guesses == mean
