"""Breaks into code that never returns, as Ctrl-C would.

Code that is stuck cannot look at a clock, so a second thread does. It looks for a heartbeat: a
counter that goes up whenever the game gets anywhere. If the counter stands still for too long, the
thread sends a signal, which makes Python raise an exception in the middle of the stuck code.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

STUCK_STATUS = 124
"""The exit status of a process whose code would not be broken into."""

_LAST_CHANCE_SECONDS = 2
_LOOKS_IN_THE_TIME_ALLOWED = 40


class TimeIsUp(BaseException):
    """Raised inside code that has taken too long."""


class Watchdog:
    """A timer for the main thread. It runs within its `with` block, and takes over Ctrl-C."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.beats = 0
        """The heartbeat. Adding one restarts the timer, far more quickly than reading a clock."""
        self._is_watching = False
        self._has_fired = False
        self._usual_handler = signal.getsignal(signal.SIGINT)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        signal.signal(signal.SIGINT, self._on_signal)
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._closing.set()
        self._thread.join()
        signal.signal(signal.SIGINT, self._usual_handler)

    @contextmanager
    def watching(self, is_watching: bool = True) -> Iterator[None]:
        """Time the code in this block. `watching(False)` is a rest inside such a block."""
        was_watching = self._is_watching
        self._is_watching = is_watching
        self.beats += 1
        try:
            yield
        finally:
            self.beats += 1
            self._is_watching = was_watching

    def _on_signal(self, *_signal: object) -> None:
        # A real Ctrl-C arrives here too. It is ignored, since the main process deals with it.
        if self._has_fired and self._is_watching:
            raise TimeIsUp

    def _watch(self) -> None:
        beats_seen = self.beats
        last_beat = time.monotonic()
        while not self._closing.wait(self.seconds / _LOOKS_IN_THE_TIME_ALLOWED):
            if self.beats != beats_seen or not self._is_watching:
                beats_seen = self.beats
                last_beat = time.monotonic()
            elif time.monotonic() - last_beat > self.seconds:
                self._fire()
                return

    def _fire(self) -> None:
        self._has_fired = True
        # Only a real signal wakes code that is in `sleep` or `input`.
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        else:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
        if not self._closing.wait(_LAST_CHANCE_SECONDS):
            # A bare `except:` has swallowed it, or Windows is still waiting for the keyboard.
            os._exit(STUCK_STATUS)
