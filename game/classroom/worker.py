"""A thread that does one disk's work, so that no one else waits when the disk does."""

import threading
from collections.abc import Callable

Job = Callable[[], None]


class Worker:
    """Runs jobs in order, and `when_quiet` whenever it has had none for `quiet_seconds`.

    `ThreadPoolExecutor` would not do: Python waits for its threads at exit, so a stalled share
    would keep the program from ending.
    """

    def __init__(self, when_quiet: Job, quiet_seconds: float) -> None:
        self._when_quiet, self._quiet_seconds = when_quiet, quiet_seconds
        self.submitted = 0
        self._jobs: list[Job] = []
        self._busy = self._stopping = False
        self._changed = threading.Condition()
        threading.Thread(target=self._run, daemon=True).start()

    def submit(self, job: Job) -> None:
        """Queue a job, unless it is queued already: jobs must not pile up behind a stall."""
        with self._changed:
            self.submitted += 1
            if job not in self._jobs:
                self._jobs.append(job)
            self._changed.notify_all()

    def wait(self, timeout: float) -> bool:
        """Tell whether the worker became idle in time."""
        with self._changed:
            return self._changed.wait_for(lambda: not (self._busy or self._jobs), timeout)

    def stop(self) -> None:
        """Let the thread end once its jobs are done."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def _run(self) -> None:
        while job := self._next_job():
            job()

    def _next_job(self) -> Job | None:
        with self._changed:
            self._busy = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._jobs or self._stopping, self._quiet_seconds)
            if self._stopping and not self._jobs:
                return None
            self._busy = True
            return self._jobs.pop(0) if self._jobs else self._when_quiet
