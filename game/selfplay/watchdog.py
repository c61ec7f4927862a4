"""Breaks into code that never returns, as Ctrl-C would."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

_LAST_CHANCE_SECONDS = 2


class Watchdog:
    """Within its `with` block, it times what the main thread does while `watching`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.beats = 0
        """Add one to give the code its time afresh. That is far quicker than reading a clock."""
        self.fired = False
        """Whether a `KeyboardInterrupt` came from here, not from the keyboard."""
        self._watched: str | None = None
        self._usual_handler = signal.getsignal(signal.SIGINT)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        # A background job ignores Ctrl-C, and without a handler would ignore this too.
        signal.signal(signal.SIGINT, self._interrupt)
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._closing.set()
        self._thread.join()
        signal.signal(signal.SIGINT, self._usual_handler)

    @contextmanager
    def watching(self, file: str | None) -> Iterator[None]:
        """Time the code of this file or, with `None`, rest."""
        before, self._watched = self._watched, file
        self.beats += 1
        try:
            yield
        finally:
            self.beats += 1
            self._watched = before

    def _interrupt(self, *_signal: object) -> None:
        if self.fired or self._usual_handler is not signal.SIG_IGN:
            raise KeyboardInterrupt

    def _watch(self) -> None:
        beats, since = self.beats, time.monotonic()
        while not self._closing.wait(self.seconds / 40):
            if self.beats != beats or self._watched is None:
                beats, since = self.beats, time.monotonic()
            elif time.monotonic() - since > self.seconds:
                self._fire(self._watched)
                return

    def _fire(self, file: str) -> None:
        self.fired = True
        # Only a real signal wakes `sleep` or `input`.
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        else:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
        if not self._closing.wait(_LAST_CHANCE_SECONDS):
            # A bare `except:` has swallowed it, or Windows is still waiting for the keyboard.
            message = f"{file}: was still running after {self.seconds:g} seconds"
            print(f"number-arcade: {message}", file=sys.stderr, flush=True)
            os._exit(2)
