"""A background run never holds up its caller, and never hides an error."""

import subprocess
import sys
from threading import Event

import pytest

from game.selfplay import MOST_GAMES, chunks
from game.selfplay.background import BackgroundRun
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally
from tests.selfplay.helpers import CLASSIC


def test_a_finished_run_holds_what_the_command_line_gets_from_that_seed():
    run = BackgroundRun(CLASSIC, StrategyName.RANDOM, 5000, 3)
    run.wait()
    assert run.done
    assert run.tally == sum(chunks.play_chunks(CLASSIC, StrategyName.RANDOM, 5000, 3, 2), Tally())


def test_the_total_so_far_can_be_read_and_stop_does_not_wait(monkeypatch):
    first_counted, may_go_on = Event(), Event()

    def held_chunks(*_arguments):
        yield Tally(1, 2, {2: 1})
        first_counted.set()
        may_go_on.wait()
        yield from [Tally(1, 3, {3: 1})] * 100

    monkeypatch.setattr(chunks, "play_chunks", held_chunks)
    run = BackgroundRun(CLASSIC, StrategyName.HALVING, 101, 1)
    first_counted.wait()
    run.stop()
    assert (run.tally, run.done) == (Tally(1, 2, {2: 1}), False)
    may_go_on.set()
    run.wait()
    assert (run.tally.games, run.done) == (2, True)


def test_the_longest_run_ends_when_stopped():
    run = BackgroundRun(CLASSIC, StrategyName.RANDOM, MOST_GAMES, 1)
    run.stop()
    run.wait()
    assert 0 < run.tally.games < MOST_GAMES


def test_an_error_in_a_worker_reaches_the_caller(monkeypatch):
    def run_out_of_memory(*_arguments):
        raise MemoryError

    monkeypatch.setattr(chunks, "play_batch", run_out_of_memory)
    run = BackgroundRun(CLASSIC, StrategyName.HALVING, 100, 1)
    for ask in (run.wait, lambda: run.tally, lambda: run.done):
        with pytest.raises(MemoryError):
            ask()


def test_importing_loads_no_numpy_and_a_program_can_end_in_mid_run():
    program = """
import sys
import game.cli
from game.levels import GameName, find_level
from game.selfplay.background import BackgroundRun, StrategyName
assert "numpy" not in sys.modules
run = BackgroundRun(find_level(GameName.GUESS).settings, StrategyName.RANDOM, 10**10, 1)
sys.setswitchinterval(1e-5)  # Or this busy loop starves the run.
while not run.tally.games:
    pass
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")
