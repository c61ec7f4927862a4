"""Plays a long run of Guess as jobs, for a window that must keep drawing."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from game.rules.guess import GuessSettings
from game.selfplay.series import Series
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally
from game.system.errors import InputError
from game.system.jobs import Jobs


class BackgroundRun:
    """A run of Guess that is played away from the window's loop, and starts at once.

    Each chunk of games is one job. When it comes back it is added to `tally`, and the next is
    asked for. So the window can draw the results as they grow, and stop the run at any time.
    """

    def __init__(
        self,
        jobs: Jobs,
        settings: GuessSettings,
        player: StrategyName | Path,
        games: int,
        seed: int,
    ) -> None:
        self.tally = Tally()
        self.done = False
        self.mistake = ""
        """What went wrong in a student's file."""
        self._jobs = jobs
        self._chunks = _chunks(Series(settings, games, seed), player)
        self._ask_for_more()

    def stop(self) -> None:
        """End the run. The games that are in `tally` still count."""
        if not self.done:
            self.done = True
            self._jobs.run(self, self._chunks.close)

    def _ask_for_more(self) -> None:
        self._jobs.run(self, partial(next, self._chunks, None), self._add, self._fail)

    def _add(self, chunk: Tally | None) -> None:
        if chunk is None or self.done:
            self.done = True
        else:
            self.tally += chunk
            self._ask_for_more()

    def _fail(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.mistake = str(error)
        self.stop()


def _chunks(series: Series, player: StrategyName | Path) -> Generator[Tally, None, None]:
    """Play the games, and yield a tally several times a second."""
    # These imports would hold up several frames, so they are done here, in the first job.
    if isinstance(player, Path):
        from game.selfplay.students.process import StudentProcess
        from game.selfplay.students.terms import IN_A_CONTEST

        with StudentProcess(player, IN_A_CONTEST) as student:
            student.load()
            student.begin_guessing(series)
            yield from student.play_games(series.games)
    else:
        from game.selfplay.fast.chunks import play_chunks, useful_threads

        yield from play_chunks(series, player, useful_threads(spare_cores=1))
