"""Results on their way to one folder."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.learning.results import Record
from game.system.jobs import Jobs


class Outbox:
    """The results that are waiting for a folder. Each stays until `write` has succeeded with it."""

    def __init__(
        self,
        jobs: Jobs,
        folder: Path,
        write: Callable[[Record], object],
        on_arrival: Callable[[Record], object] = lambda _result: None,
    ) -> None:
        self.waiting: dict[str, Record] = {}
        self.failed_ids: set[str] = set()
        """The waiting results that have been tried, in vain."""
        self._jobs = jobs
        self._folder = folder
        self._write = write
        self._on_arrival = on_arrival
        self._being_written: set[str] = set()

    def send(self, results: Iterable[Record] = ()) -> None:
        """Take these results, and try again with any that are still waiting."""
        self.waiting |= {result.id: result for result in results}
        for result in self.waiting.values():
            if result.id not in self._being_written:
                self._being_written.add(result.id)
                arrive = partial(self._arrive, result)
                fail = partial(self._fail, result)
                self._jobs.run(self._folder, partial(self._write, result), arrive, fail)

    def _arrive(self, result: Record, _written: object) -> None:
        del self.waiting[result.id]
        self._being_written.remove(result.id)
        self.failed_ids.discard(result.id)
        self._on_arrival(result)

    def _fail(self, result: Record, _error: Exception) -> None:
        self._being_written.remove(result.id)
        self.failed_ids.add(result.id)
