"""Breaks into a call that never returns, as Ctrl-C would."""

import _thread
import math
import signal
import time
from collections.abc import Callable
from threading import Event, Thread
from typing import Self, TypeVar

_Answer = TypeVar("_Answer")


class Watchdog:
    """Within its `with` block, times calls that the main thread makes through `call`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.fired = False
        """Whether a `KeyboardInterrupt` came from here, not from the keyboard."""
        self._deadline = math.inf
        self._usual_handler = signal.getsignal(signal.SIGINT)
        self._closing = Event()
        self._thread = Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        # A background job ignores Ctrl-C, and without a handler would ignore this too.
        signal.signal(signal.SIGINT, self._interrupt)
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._closing.set()
        self._thread.join()
        signal.signal(signal.SIGINT, self._usual_handler)

    def call(self, function: Callable[[], _Answer]) -> _Answer:
        self._deadline = time.monotonic() + self.seconds
        try:
            return function()
        finally:
            self._deadline = math.inf

    def _interrupt(self, *_signal: object) -> None:
        if self.fired or self._usual_handler is not signal.SIG_IGN:
            raise KeyboardInterrupt

    def _watch(self) -> None:
        while not self._closing.wait(self.seconds / 10):
            if time.monotonic() > self._deadline:
                self.fired = True
                _thread.interrupt_main()
                return
