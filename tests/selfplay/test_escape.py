"""The careful player escapes as often as the arithmetic says."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.escape import ESCAPE
from game.rules.escape import BOSS_DOOR, EscapeGame, Pick
from game.selfplay.careful import Picked, play_carefully
from game.selfplay.tally import EscapeTally
from tests.selfplay.helpers import is_near_rate

GAMES = 8000


def level(name):
    return ESCAPE.levels.find(name).settings.rules


def run(settings, games):
    rng, tally = Random(1), EscapeTally()
    for _ in range(games):
        game = EscapeGame(settings, rng, lambda: 0.0)
        list(play_carefully(game))
        tally += EscapeTally.of_game(game)
    return tally


@pytest.mark.parametrize(("name", "rate"), [("classic", 0.490248), ("hard", 16 / 75)])
def test_the_escape_rate_is_the_exact_one(name, rate):
    tally = run(level(name), GAMES)
    assert is_near_rate(tally.wins, GAMES, rate)
    # The match is even, so twice as many reach the boss. This is the sharper check on the rooms.
    assert is_near_rate(tally.wins + tally.lost_behind[BOSS_DOOR], GAMES, 2 * rate)


def test_a_loss_is_counted_in_the_room_where_the_last_life_went():
    lost = run(replace(level("classic"), lives=1), 1000).lost_behind
    assert lost[1] == 0
    assert is_near_rate(lost[2], 1000, 1 / 4)
    assert is_near_rate(lost[3], 1000, 3 / 4 * 2 / 5)


def test_hints_and_the_bosss_habit_make_the_clever_level_certain():
    assert run(level("clever"), 200).wins == 200


def test_thinking_makes_the_riddles_level_certain():
    assert run(level("riddles"), 500).wins == 500


@given(st.integers(), st.booleans(), st.booleans(), st.integers(1, 9))
def test_no_number_is_repeated_and_no_won_room_replayed(seed, hints, life_per_miss, tries):
    classic = level("classic")
    rooms = tuple(replace(room, tries=tries) for room in classic.rooms)
    settings = replace(classic, hints=hints, life_per_miss=life_per_miss, rooms=rooms)
    game = EscapeGame(settings, Random(seed), lambda: 0.0)
    for move in play_carefully(game):
        if isinstance(move, Picked):
            assert move.outcome not in (Pick.FOUND_AGAIN, Pick.OUT_OF_RANGE)
            assert len(set(game.room.misses)) == len(game.room.misses)
    assert game.over
