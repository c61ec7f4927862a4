"""Carries results to one disk, and keeps trying until each has arrived."""

import threading
from collections.abc import Callable, Iterable

from game.classroom.results import Result
from game.classroom.worker import Job, Worker


class Courier:
    """Calls `write` for each result on its own `worker`, and again later after an `OSError`.

    `prepare` is called before each batch.
    """

    def __init__(
        self, write: Callable[[Result], None], retry_seconds: float, prepare: Job | None = None
    ) -> None:
        self.failing = False
        """The last try left a result unwritten."""
        self._write, self._prepare = write, prepare
        self._waiting: dict[str, Result] = {}
        self._lock = threading.Lock()
        self.worker = Worker(self._deliver, retry_seconds)

    def send(self, results: Iterable[Result] = ()) -> None:
        """Take these results, and try again with any that are still waiting."""
        with self._lock:
            self._waiting |= {result.id: result for result in results}
        self.worker.submit(self._deliver)

    @property
    def waiting_ids(self) -> set[str]:
        with self._lock:
            return set(self._waiting)

    def _deliver(self) -> None:
        with self._lock:
            results = list(self._waiting.values())
        if results and self._prepare:
            self._prepare()
        failed = False
        for result in results:
            try:
                self._write(result)
            except OSError:
                self.failing = failed = True
            else:
                with self._lock:
                    del self._waiting[result.id]
        self.failing = failed
