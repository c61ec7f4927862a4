"""Runs slow work on a thread, and hands its result back to the main thread.

A job's `work` gets all that it needs as arguments, and changes nothing that the game can see.
Only its `then` does, and that runs on the main thread. So the game's state needs no locks.
"""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Generic, TypeVar

from game.system.errors import InputError

Value = TypeVar("Value")
Task = Callable[[], object]


class Jobs:
    """Jobs in one lane run in order. Lanes run side by side, so a stalled one holds up no other.

    `ThreadPoolExecutor` would not do: Python waits for its threads at exit, so a stalled
    network folder would keep the program from ending.

    A lane's thread ends when it has nothing to do, unless the jobs `keep_threads`. Starting one
    takes too long to do in the middle of a frame.
    """

    def __init__(
        self, report_bug: Callable[[Exception], object], keep_threads: bool = False
    ) -> None:
        self._report_bug = report_bug
        self._keep_threads = keep_threads
        self._lanes: dict[Hashable, SimpleQueue[Task | None]] = {}
        self._unfinished: Counter[Hashable] = Counter()
        self._finished: SimpleQueue[tuple[Hashable, Task]] = SimpleQueue()
        self._held: list[tuple[Hashable, Task]] | None = None

    def run(
        self,
        lane: Hashable,
        work: Callable[[], Value],
        then: Callable[[Value], object] = lambda _value: None,
        failed: Callable[[Exception], object] = lambda _error: None,
    ) -> None:
        """Start `work`. Later, `then` gets what it returned, or `failed` gets what it raised."""

        def task() -> None:
            try:
                self._finished.put((lane, partial(then, work())))
            except Exception as error:  # noqa: BLE001 (`_fail` reports it)
                self._finished.put((lane, partial(self._fail, failed, error)))

        self._unfinished[lane] += 1
        if self._held is None:
            self._start(lane, task)
        else:
            self._held.append((lane, task))

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """Start no job until the `with` block ends, so that the block has the CPU to itself."""
        held: list[tuple[Hashable, Task]] = []
        self._held = held
        try:
            yield
        finally:
            self._held = None
            for lane, task in held:
                self._start(lane, task)

    def apply_finished(self) -> None:
        """Call `then` or `failed` for each job that has ended. The window does so every frame."""
        while not self._finished.empty():
            self._apply(*self._finished.get())

    def wait(self, timeout: float) -> bool:
        """Apply results as they come, and tell whether every job ended in time."""
        deadline = time.monotonic() + timeout
        while self._unfinished:
            try:
                finished = self._finished.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                return False
            self._apply(*finished)
        return True

    def _start(self, lane: Hashable, task: Task) -> None:
        if lane not in self._lanes:
            self._lanes[lane] = SimpleQueue()
            Thread(target=_work_through, args=[self._lanes[lane]], daemon=True).start()
        self._lanes[lane].put(task)

    def _apply(self, lane: Hashable, finish: Task) -> None:
        self._unfinished -= Counter([lane])
        is_idle = lane in self._lanes and lane not in self._unfinished
        if is_idle and not self._keep_threads:
            self._lanes.pop(lane).put(None)  # This ends the lane's thread.
        finish()

    def _fail(self, failed: Callable[[Exception], object], error: Exception) -> None:
        failed(error)
        if not isinstance(error, OSError | InputError):  # Those two are a disk's or a person's.
            self._report_bug(error)


def _work_through(tasks: SimpleQueue[Task | None]) -> None:
    while task := tasks.get():
        task()


class Chore(Generic[Value]):
    """A job that is asked for again and again, and must not pile up behind a stall.

    `prepare` runs on the main thread, and returns the work to do.
    """

    def __init__(
        self,
        jobs: Jobs,
        lane: Hashable,
        prepare: Callable[[], Callable[[], Value]],
        then: Callable[[Value], object] = lambda _value: None,
    ) -> None:
        self._jobs = jobs
        self._lane = lane
        self._prepare = prepare
        self._then = then
        self._running = False
        self._wanted_again = False

    @property
    def is_running(self) -> bool:
        return self._running

    def start(self) -> None:
        """Run it now or, if it is running, once more when it ends."""
        self._wanted_again = self._running
        if not self._running:
            self._running = True
            self._jobs.run(self._lane, self._prepare(), self._succeed, self._end)

    def _succeed(self, value: Value) -> None:
        self._end()
        self._then(value)

    def _end(self, _error: Exception | None = None) -> None:
        self._running = False
        if self._wanted_again:
            self.start()
