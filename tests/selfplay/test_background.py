"""A background run never holds up its caller, and never hides an error."""

import subprocess
import sys

import pytest

from game.selfplay import MOST_GAMES
from game.selfplay.background import BackgroundRun
from game.selfplay.fast import chunks
from game.selfplay.series import Series
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally
from tests.selfplay.helpers import CLASSIC
from tools.lab.machines import SteppedJobs


def test_a_finished_run_holds_what_the_command_line_gets_from_that_seed():
    jobs = SteppedJobs()
    run = BackgroundRun(jobs, CLASSIC, StrategyName.RANDOM, 5000, 3)
    jobs.finish()
    assert run.done
    parts = chunks.play_chunks(Series(CLASSIC, 5000, 3), StrategyName.RANDOM, threads=2)
    assert run.tally == sum(parts, Tally())


@pytest.mark.slow
def test_the_longest_run_ends_when_stopped_and_keeps_what_was_counted():
    jobs = SteppedJobs()
    run = BackgroundRun(jobs, CLASSIC, StrategyName.RANDOM, MOST_GAMES, 1)
    jobs.step(run)
    jobs.apply_finished()
    counted = run.tally.games
    run.stop()
    jobs.finish()
    assert run.done
    assert 0 < counted < MOST_GAMES
    assert run.tally.games == counted


def test_an_error_in_a_chunk_is_reported_and_ends_the_run(monkeypatch):
    def run_out_of_memory(*_arguments):
        raise MemoryError

    monkeypatch.setattr(chunks, "play_halving", run_out_of_memory)
    jobs = SteppedJobs()
    run = BackgroundRun(jobs, CLASSIC, StrategyName.HALVING, 100, 1)
    with pytest.raises(MemoryError):
        jobs.finish()
    assert run.done


@pytest.mark.slow
def test_importing_loads_no_numpy_and_a_program_can_end_in_mid_run():
    program = """
import sys
import game.cli
from game.games.guess import GUESS
from game.selfplay.background import BackgroundRun, StrategyName
from game.system.jobs import Jobs
jobs = Jobs(print)
assert "numpy" not in sys.modules
run = BackgroundRun(jobs, GUESS.levels.find().settings, StrategyName.RANDOM, 10**10, 1)
sys.setswitchinterval(1e-5)  # Or this busy loop starves the run.
while not run.tally.games:
    jobs.apply_finished()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ended.stderr == b""
    assert ended.returncode == 0
