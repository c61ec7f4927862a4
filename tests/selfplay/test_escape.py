"""The careful player escapes as often as the arithmetic says."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.random import SFC64

from game.games.escape import ESCAPE
from game.rules.duel import DuelSettings, Habit
from game.rules.escape import BOSS_DOOR, EscapeGame, Pick
from game.selfplay.careful import Picked, play_carefully
from game.selfplay.fast.escape_batch import misses_before, play_escapes
from game.selfplay.tally import EscapeTally
from tests.selfplay.helpers import is_near_rate

GAMES = 8000


def level(name):
    return ESCAPE.levels.find(name).settings.rules


def run(settings, games):
    rng = Random(1)
    tally = EscapeTally()
    for _ in range(games):
        game = EscapeGame(settings, rng, lambda: 0.0)
        list(play_carefully(game))
        tally += EscapeTally.of_game(game)
    return tally


@pytest.mark.slow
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


@pytest.mark.slow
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


@given(st.integers(0, 90), st.integers(1, 8), st.booleans(), st.data())
def test_the_batch_engine_misses_each_secret_as_often_as_the_player(minimum, more, hints, data):
    classic = level("classic")
    room = replace(classic.rooms[0], minimum=minimum, maximum=minimum + more, tries=9)
    game = EscapeGame(
        replace(classic, hints=hints, rooms=(room, *classic.rooms[1:])), Random(1), float
    )
    moves = play_carefully(game)
    next(moves)
    secret = data.draw(st.sampled_from(room.numbers))
    game.room.secret = secret
    while not game.room.found:
        next(moves)
    assert len(game.room.misses) == misses_before(secret, room, hints)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_the_batch_engine_ends_games_where_the_rules_do(seed):
    rng = Random(seed)
    classic = level("classic")
    rooms = [replace(r, maximum=rng.randint(2, 9), tries=rng.randint(1, 4)) for r in classic.rooms]
    if seed == 0:
        rooms[0] = level("riddles").rooms[0]
    # The seed's four binary digits switch four rules, so the seeds try every mixture.
    settings = replace(
        classic,
        lives=rng.randint(2, 9),
        life_per_miss=bool(seed & 1),
        hints=bool(seed & 2),
        rooms=tuple(rooms),
        duel=DuelSettings(
            rng.randint(1, 3), Habit.CYCLE if seed & 4 else Habit.NONE, bool(seed & 8)
        ),
    )
    by_engine = play_escapes(settings, 200_000, SFC64(seed))
    by_rules = run(settings, 2000)
    for door in range(1, BOSS_DOOR + 1):
        rate = by_engine.lost_behind[door] / by_engine.games
        if rate == 0:
            assert by_rules.lost_behind[door] == 0
        else:
            assert is_near_rate(by_rules.lost_behind[door], by_rules.games, rate)


@pytest.mark.parametrize(("name", "rate"), [("classic", 0.490248), ("hard", 16 / 75)])
def test_the_batch_engine_gives_the_exact_rate(name, rate):
    assert is_near_rate(play_escapes(level(name), 2_000_000, SFC64(1)).wins, 2_000_000, rate)
