"""Plays a long run of Guess as jobs, for a window that must keep drawing."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from game.rules.guess import GuessSettings
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally
from game.system.errors import InputError
from game.system.jobs import Jobs


class BackgroundRun:
    """A run that starts at once. Each chunk of games is a job, and is added to `tally`."""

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
        self._chunks = _chunks(settings, player, games, seed)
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
        self.mistake = str(error) if isinstance(error, InputError) else ""
        self.stop()


def _chunks(
    settings: GuessSettings, player: StrategyName | Path, games: int, seed: int
) -> Generator[Tally, None, None]:
    # Loading either takes several frames, so it is part of the first job.
    if isinstance(player, Path):
        from game.selfplay.bot import play_in_a_process

        yield from play_in_a_process(player, settings, games, seed)
    else:
        from game.selfplay.chunks import play_chunks, useful_threads

        yield from play_chunks(settings, player, games, seed, useful_threads(spare_cores=1))
