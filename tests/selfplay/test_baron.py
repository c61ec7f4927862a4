"""`selfplay baron`, and the balance that the fights must keep."""

import json
from random import Random

import pytest

from game.cli import main
from game.rules.fights.shells import Shells
from game.selfplay.habits import HABITS

every_fight = pytest.mark.parametrize("fight", [1, 2, 3, 4, 5, 6])


@pytest.fixture
def baron(capfd):
    def run(arguments):
        assert main(["selfplay", "baron", "--json", "--seed", "1", *arguments.split()]) == 0
        return json.loads(capfd.readouterr().out)

    return run


def test_the_fresh_habit_copes_when_every_shell_left_was_just_used():
    rack = Shells(20, (2, 3, 4, 5, 6, 19), barrels=3)
    assert HABITS["fresh"](rack, (2, 3), [(4, 5, 6)], Random(1)) in (4, 5, 6)


def test_the_json_has_the_promised_keys(baron):
    common = {"games", "wins", "losses", "seed", "seconds"}
    assert set(baron("--no-clock")) == common | {"mean_seconds", "mean_moves"}


def test_a_seed_repeats_a_run(baron):
    first, second = (baron("--fight 2 --games 3")["mean_seconds"] for _ in range(2))
    assert first == second


def test_with_no_clock_a_slow_bot_meets_the_whole_machine(baron):
    slow = "--seconds-per-answer 15 --accuracy 1"
    assert baron(f"{slow} --no-clock")["mean_moves"] == 14
    assert baron(slow)["mean_moves"] < 14


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--fight 7", "from 1 to 6"), ("--habit luck", "expected guess, repeat"), ("--sums x", "x")],
)
def test_bad_flags_are_refused_with_their_cause(capfd, arguments, cause):
    assert main(["selfplay", "baron", *arguments.split()]) == 2
    assert cause in capfd.readouterr().err


@pytest.mark.slow
@every_fight
def test_knowing_wins_in_about_a_minute(baron, fight):
    record = baron(f"--fight {fight} --games 100 --accuracy 0.9")
    assert record["wins"] >= 95
    assert 45 <= record["mean_seconds"] <= 90


@pytest.mark.slow
@every_fight
def test_a_hasty_and_shaky_player_wins_often_enough(baron, fight):
    record = baron(f"--fight {fight} --games 100 --accuracy 0.65 --seconds-per-answer 2")
    assert record["wins"] >= 45


@pytest.mark.slow
@every_fight
def test_no_habit_beats_even_the_weakest_machine(baron, fight):
    flags = f"--fight {fight} --games 40 --accuracy 0 --seconds-per-answer 15"
    wins = {habit: baron(f"{flags} --habit {habit}")["wins"] for habit in HABITS}
    assert max(wins.values()) <= 4, wins
