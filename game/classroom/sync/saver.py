"""Gets each result onto this PC's disk and into the class folder, however long that takes.

The two folders each have a lane of jobs, so either can stall or fail while the other goes on. A
result stays in a queue on this PC until the class folder has it, even if the game is closed.
"""

from functools import partial
from pathlib import Path

from game.classroom.storage.local_copy import LocalCopy
from game.classroom.sync.class_link import ClassLink
from game.classroom.sync.outbox import Outbox
from game.classroom.sync.status import SaveStatus
from game.learning.results import Record
from game.system.jobs import Chore, Jobs


class Saver:
    """An outbox for this PC and, if there is a class folder, one for that."""

    def __init__(
        self, jobs: Jobs, data_dir: Path, local: LocalCopy, link: ClassLink | None
    ) -> None:
        self._jobs = jobs
        self._data_dir = data_dir
        self._local = local
        self._is_closed = False
        self._to_local = Outbox(jobs, data_dir, local.keep)
        self._to_class = Outbox(jobs, link.folder, link.deliver, self._unqueue) if link else None
        self._queue_reader = Chore(jobs, data_dir, lambda: local.queued, self._send_queued)

    def save(self, record: Record) -> None:
        self._send([record])

    def retry(self) -> None:
        """Try again with whatever is unsaved, and with what an earlier run left in the queue."""
        self._queue_reader.start()
        self._send([])

    @property
    def status(self) -> SaveStatus:
        undelivered = set(self._to_class.waiting) if self._to_class else set()
        on_no_disk = set(self._to_local.waiting)
        if self._to_class:
            on_no_disk &= undelivered
        if on_no_disk:
            is_hopeless = self._is_closed or on_no_disk & self._to_local.failed_ids
            return SaveStatus.UNSAVED if is_hopeless else SaveStatus.SAVING
        return SaveStatus.QUEUED if undelivered else SaveStatus.SAVED

    def close(self, timeout: float) -> None:
        """Give unsaved results a last try."""
        if not self._is_closed:
            self._jobs.apply_finished()
            self._send([])
            self._jobs.wait(timeout)
            self._is_closed = True

    def _send(self, records: list[Record]) -> None:
        self._to_local.send(records)
        if self._to_class:
            self._to_class.send(records)

    def _send_queued(self, records: list[Record]) -> None:
        if self._to_class:
            self._to_class.send(records)

    def _unqueue(self, record: Record) -> None:
        # If this fails the result is sent again, which changes nothing.
        self._jobs.run(self._data_dir, partial(self._local.take_off_queue, record))
