"""`selfplay guess --secret` and `--every-secret`, as a student with a buggy search meets them."""

import json
import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main, retyping
from game.selfplay.students import terms

# It should say `mid + 1`, and so it never gets to the highest number.
NEVER_THE_TOP = """
def play(ask, low, high):
    while True:
        mid = (low + high) // 2
        print("trying", mid)
        if ask(mid) == "too low":
            low = mid
        else:
            high = mid
"""
WRONG_AT_SEVEN = """
import os
def guess(low, high):
    if low == 7:
        {mistake}
    return low
"""
SOMETIMES_TOO_HIGH = """
import random
random.seed()
own = random.Random()
calls = []
def guess(low, high):
    calls.append(low)
    if random.random() < 0.01:
        return high + own.randint(1, 10**6) + len(calls)
    return own.randint(low, high)
"""


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def guess(capfd):
    def run(arguments, status):
        assert main(["selfplay", "guess", *shlex.split(arguments)]) == status
        return capfd.readouterr()

    return run


@pytest.fixture
def replayed_failure(guess):
    """Return the first failure, once its own command has been seen to bring it back."""

    def find(arguments):
        failure = json.loads(guess(f"--every-secret --json {arguments}", 3).out)["failure"]
        again = failure["replay"].partition("selfplay guess")[2]
        assert json.loads(guess(f"{again} --json", 3).out)["failure"] == failure
        return failure

    return find


def test_halving_finds_every_secret_within_the_tight_limit(guess):
    record = json.loads(guess("--every-secret --limit tight --json", 0).out)
    assert record["histogram"] == {"1": 1, "2": 2, "3": 4, "4": 8, "5": 16, "6": 32, "7": 37}
    assert (record["games"], record["mean_guesses"], record["failure"]) == (100, 5.8, None)


def test_one_secret_is_shown_move_by_move(guess):
    printed = guess("--min -10 --max 10 --secret -5", 0).out
    assert re.findall(r"\d\. +(-?\d+) ", printed) == ["0", "-6", "-3", "-5"]
    assert "halving finds secret -5 in 4 guesses." in printed


def test_the_replay_keeps_the_range_and_the_limit(replayed_failure):
    failure = replayed_failure("--strategy counting --min -1,000 --max -900 --limit 4")
    assert (failure["secret"], failure["kind"]) == (-996, "out_of_guesses")


def test_a_random_strategy_fails_again_on_replay(replayed_failure):
    secrets = {replayed_failure(f"--strategy random --seed {seed}")["secret"] for seed in range(8)}
    assert len(secrets) > 3
    replayed_failure("--strategy random --limit 3")  # With no seed given, it names its own.


def test_each_strategy_gets_a_verdict(guess):
    printed = guess("--every-secret --strategy counting halving", 3).out
    assert "counting fails on secret 11, after finding the 10 before it" in printed
    assert "halving finds all 100 secrets, in 7 guesses at most and 5.800 on average." in printed


@pytest.mark.slow
def test_a_buggy_search_is_caught_and_its_replay_shows_its_prints(guess):
    Path("my search.py").write_text(NEVER_THE_TOP)
    printed = guess("--every-secret --strategy 'my search.py'", 3).out
    assert "my search.py fails on secret 100" in printed
    assert "trying" not in printed
    replayed = guess(printed.partition("selfplay guess")[2], 3).out
    assert "trying 50\n   1.  50  too low" in replayed
    assert "my search.py, line 6: play(ask, 1, 100) never narrows" in replayed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ("1 / 0", "line 5: guess(7, 100) raised ZeroDivisionError"),
        ("while True: pass", "still running after 0.5 seconds"),
        ("os._exit(9)", "stopped its Python"),
    ],
)
def test_a_files_mistake_is_put_down_to_its_secret(guess, monkeypatch, mistake, reason):
    if "while" in mistake:
        monkeypatch.setattr(terms, "ON_ITS_OWN", replace(terms.ON_ITS_OWN, patience=0.5))
    Path("mine.py").write_text(WRONG_AT_SEVEN.format(mistake=mistake))
    record = json.loads(guess("--every-secret --strategy mine.py --json", 3).out)
    failure = record["failure"]
    assert (record["games"], failure["secret"], failure["kind"]) == (6, 7, "mistake")
    assert reason in failure["reason"]


@pytest.mark.slow
def test_a_file_with_chance_and_a_memory_fails_alike_on_replay(replayed_failure):
    Path("mine.py").write_text(SOMETIMES_TOO_HIGH)
    failure = replayed_failure("--strategy mine.py --limit none --seed 2")
    assert failure["secret"] > 1
    assert "makes no progress" in failure["reason"]


@pytest.mark.slow
def test_a_file_that_cannot_start_is_a_bad_file(guess):
    Path("mine.py").write_text("def guess(low, high)\n")
    assert "SyntaxError" in guess("--every-secret --strategy mine.py", 2).err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--secret 0", "--secret (0) must be from 1 to 100"),
        ("--secret 21 --max 20", "must be from 1 to 20"),
        ("--secret 5 --every-secret", "not allowed with"),
        ("--secret 5 --games 2", "leave out --games"),
        ("--every-secret --games 1", "leave out --games"),
        ("--every-secret --max 1,000,001", "at most 1,000,000 numbers"),
        ("--every-secret --max 5001 --limit none --strategy counting", "too slow"),
    ],
)
def test_what_cannot_be_done_is_refused(guess, arguments, complaint):
    printed = guess(arguments, 2)
    assert complaint in printed.err
    assert not printed.out


@pytest.mark.skipif(sys.platform == "win32", reason="it has POSIX paths")
def test_a_command_starts_the_program_as_it_was_started(monkeypatch, tmp_path):
    def starting(program):
        monkeypatch.setattr(sys, "argv", [str(program)])
        return retyping.command_line(["a b.py"])

    installed = tmp_path / "bin" / "number-arcade"
    installed.parent.mkdir()
    installed.touch(mode=0o755)
    monkeypatch.setattr(sys, "orig_argv", ["python3"])
    assert starting("game/__main__.py") == "python3 -m game 'a b.py'"
    assert starting("bin/number-arcade") == "bin/number-arcade 'a b.py'"
    assert starting(tmp_path / "number-arcade") == "./number-arcade 'a b.py'"
    monkeypatch.setenv("PATH", str(installed.parent))
    assert starting(installed) == "number-arcade 'a b.py'"
