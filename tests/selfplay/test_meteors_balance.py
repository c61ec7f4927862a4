"""Short, seeded versions of the runs in `tools.balance`. Their bounds leave room for luck."""

import pytest

from game.selfplay.meteors_players import Bot, Player
from tools.balance import mean_score, runs, share_bumped, share_won, sums_a_minute

pytestmark = pytest.mark.slow


def test_choosing_pays_and_costs_little_speed():
    nearest = runs("within-20", Bot(4, 0.95), 80)
    chooser = runs("within-20", Bot(4, 0.95, Player.CHOOSER), 80)
    assert mean_score(chooser) >= 1.2 * mean_score(nearest)
    assert sums_a_minute(chooser) >= 0.8 * sums_a_minute(nearest)


@pytest.mark.parametrize("planet", ["adding-to-5", "mixed-tables"])
def test_a_slow_and_careful_player_wins_without_choosing(planet):
    assert share_won(runs(planet, Bot(15, 0.9), 60)) >= 0.95


@pytest.mark.parametrize("seconds", [2, 15])
def test_a_player_who_is_never_wrong_is_hardly_ever_bumped(seconds):
    assert share_bumped(runs("within-100", Bot(seconds, 1), 60)) <= 0.05


@pytest.mark.parametrize("player", [Player.NEAREST, Player.COPIER])
def test_guessing_and_copying_do_not_even_reach_the_baron(player):
    assert not any(run.flight.got_through for run in runs("within-10", Bot(8, 0, player), 60))
