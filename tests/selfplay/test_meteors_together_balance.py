"""Short, seeded versions of the runs in `tools.balance_together`."""

from statistics import fmean

import pytest

from game.rules.sides import Side
from tools.balance import runs, share_won
from tools.balance_together import (
    COPIER,
    GUESSER,
    HASTY_TEN,
    IDLER,
    SHAKY_SIX,
    SIX,
    TEN,
    part_in_the_fight,
    played,
    won,
)

pytestmark = pytest.mark.slow


def test_a_six_year_old_and_a_ten_year_old_win_and_both_count():
    pairs = played(SIX, TEN, 40)
    assert won(pairs) >= 0.95
    assert 0.35 <= part_in_the_fight(pairs, Side.LEFT) <= 0.65
    assert fmean(pair.run.runs[Side.LEFT].seconds for pair in pairs) < 6 * 60


def test_neither_is_kept_waiting_for_a_sum():
    pairs = played(SIX, TEN, 20)
    for side, (_planet, bot) in zip(Side, (SIX, TEN), strict=True):
        flights = [pair.run.runs[side].flight for pair in pairs]
        seconds_a_burst = fmean(flight.seconds / flight.bursts for flight in flights)
        assert seconds_a_burst < 1.25 * bot.seconds_per_answer


@pytest.mark.parametrize(("shaky", "friend"), [(SHAKY_SIX, TEN), (HASTY_TEN, SIX)])
def test_a_shaky_child_wins_at_least_as_often_with_a_careful_friend(shaky, friend):
    assert won(played(shaky, friend, 40)) >= share_won(runs(*shaky, 40))


@pytest.mark.parametrize("idler", [GUESSER, COPIER])
def test_a_child_who_does_no_sums_is_not_carried_to_a_win(idler):
    assert won(played(idler, TEN, 10)) <= 0.1


def test_a_hasty_friend_costs_few_wins_but_two_guessers_lose():
    assert won(played(SIX, HASTY_TEN, 40)) >= 0.75
    assert won(played(GUESSER, GUESSER, 20)) == 0


def test_an_empty_chair_does_not_drag_the_game_out():
    assert all(pair.run.runs[Side.LEFT].seconds < 120 for pair in played(IDLER, TEN, 5))
