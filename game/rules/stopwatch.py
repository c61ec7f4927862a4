"""Time that can be stopped, for games that must not count a pause."""

from collections.abc import Callable

Clock = Callable[[], float]
"""Returns seconds that never go backwards, such as `time.monotonic`."""


class Stopwatch:
    """Counts the seconds since it was made. Its `elapsed` is itself a `Clock`."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked = 0.0
        self._running_since: float | None = clock()

    def elapsed(self) -> float:
        if self._running_since is None:
            return self._banked
        return self._banked + (self._clock() - self._running_since)

    def stop(self) -> None:
        self._banked = self.elapsed()
        self._running_since = None

    def resume(self) -> None:
        if self._running_since is None:
            self._running_since = self._clock()
