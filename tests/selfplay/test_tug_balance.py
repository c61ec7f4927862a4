"""Tug of war is won by being right, and not by speed or by a trick."""

import pytest

from game.games.tug.level import LEVELS
from game.levels.sums import QUIZ_LEVELS
from game.selfplay.tug_players import Trick, Tugger
from game.selfplay.tug_run import TugTally, play_bouts

pytestmark = pytest.mark.slow


def shares_won(first, second, sums="classic", games=1000):
    settings = QUIZ_LEVELS.find(sums).settings
    bouts = play_bouts(LEVELS.find().settings, settings, (first, second), games=games, seed=1)
    tally = sum(bouts, TugTally())
    return tally.wins / games, tally.losses / games


@pytest.mark.parametrize("accuracy", [0.6, 0.8, 0.9, 0.97, 1])
def test_a_quick_child_and_a_slow_one_are_evenly_matched(accuracy):
    for share in shares_won(Tugger(2, accuracy), Tugger(8, accuracy)):
        assert 0.4 <= share <= 0.6


@pytest.mark.parametrize("seconds", [(2, 8), (8, 2)])
def test_the_more_accurate_wins_more(seconds):
    won, _lost = shares_won(Tugger(seconds[0], 0.9), Tugger(seconds[1], 0.75), games=300)
    assert won > 0.7


def test_a_slow_start_gains_nothing():
    won, lost = shares_won(Tugger(3, 0.85, Trick.SLOW_START), Tugger(3, 0.85))
    assert won <= lost


@pytest.mark.parametrize(
    "trick", [Trick.STALL, Trick.SKIP, Trick.SKIP_AND_STALL, Trick.LAST_SECOND]
)
def test_no_trick_makes_an_even_match_uneven(trick):
    won, _lost = shares_won(Tugger(4, 0.8, trick), Tugger(4, 0.8))
    assert won <= 0.6


@pytest.mark.parametrize("sums", ["adding-to-5", "taking-from-5", "classic"])
@pytest.mark.parametrize("seconds", [1, 18])
def test_a_guesser_seldom_beats_even_a_shaky_child(sums, seconds):
    won, _lost = shares_won(Tugger(seconds, 0), Tugger(8, 0.6), sums, games=500)
    assert won <= 0.05
