"""Plays a long run of Guess on a thread, for a window that must keep drawing."""

from contextlib import closing
from threading import Event, Thread

from game.rules.guess import GuessSettings
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally


class BackgroundRun:
    """A run that starts at once. Only `wait` ever blocks.

    If the run fails, `tally`, `done` and `wait` raise its error in the caller's thread.
    """

    def __init__(self, settings: GuessSettings, name: StrategyName, games: int, seed: int) -> None:
        self._tally = Tally()
        self._error: Exception | None = None
        self._stopping = Event()
        # A daemon, so that closing the window never waits for ten billion games.
        self._thread = Thread(target=self._play, args=(settings, name, games, seed), daemon=True)
        self._thread.start()

    @property
    def tally(self) -> Tally:
        """The games finished so far. A new object takes its place whenever there are more."""
        self._raise_any_error()
        return self._tally

    @property
    def done(self) -> bool:
        """Whether the work has ended. Once it has, `tally` is final."""
        ended = not self._thread.is_alive()
        self._raise_any_error()
        return ended

    def stop(self) -> None:
        """Ask the run to end soon. The games that it has finished still count."""
        self._stopping.set()

    def wait(self) -> None:
        self._thread.join()
        self._raise_any_error()

    def _play(self, settings: GuessSettings, name: StrategyName, games: int, seed: int) -> None:
        try:
            # Loading NumPy takes several frames, so it happens on this thread.
            from game.selfplay.chunks import play_chunks, useful_threads

            threads = useful_threads(spare_cores=1)
            with closing(play_chunks(settings, name, games, seed, threads)) as chunks:
                for chunk in chunks:
                    self._tally += chunk
                    if self._stopping.is_set():
                        break
        except Exception as error:  # noqa: BLE001 (raised again in the caller's thread)
            self._error = error

    def _raise_any_error(self) -> None:
        if self._error is not None:
            raise self._error
