"""Makes something go wrong in the middle of a job, just before any one file operation."""

import errno
import io
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from game.classroom.storage import folder_writer
from game.system.lock import locked

_OS_OPERATIONS = (
    *("stat", "listdir", "scandir", "open"),
    *("mkdir", "replace", "rename", "unlink", "rmdir"),
)


class Tripwire:
    """Counts the operations on one path, and calls a mishap when the count runs out."""

    def __init__(self) -> None:
        self.is_lock_held = False
        self._path = ""
        self._countdown = 0
        self._mishap: Callable[[], None] | None = None

    @contextmanager
    def installed(self) -> Iterator[None]:
        with ExitStack() as patches:
            for module, name in [(io, "open"), *((os, name) for name in _OS_OPERATIONS)]:
                watched = self._watching(getattr(module, name))
                patches.enter_context(mock.patch.object(module, name, watched))
            patches.enter_context(mock.patch.object(folder_writer, "locked", self._locked))
            # The lab has no power cuts, and waiting for the disk would take most of its time.
            patches.enter_context(mock.patch.object(os, "fsync", lambda _file: None))
            yield

    @contextmanager
    def set(self, path: Path, countdown: int, mishap: Callable[[], None] | None) -> Iterator[None]:
        self._path = str(path)
        self._countdown = countdown
        self._mishap = mishap
        try:
            yield
        finally:
            self._mishap = None

    def _watching(self, operation: Callable[..., Any]) -> Callable[..., Any]:
        def watched(path: object, *others: object, **options: object) -> Any:
            if self._mishap and str(path).startswith(self._path):
                self._countdown -= 1
                if self._countdown < 0:
                    mishap = self._mishap
                    self._mishap = None
                    mishap()
            return operation(path, *others, **options)

        return watched

    @contextmanager
    def _locked(self, path: Path) -> Iterator[None]:
        with locked(path):
            self.is_lock_held = True
            try:
                yield
            finally:
                self.is_lock_held = False


def seem_missing() -> None:
    """Fail this one operation as "not found", which is how Windows reports a lost share."""
    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))


def conflict_copy_of(path: Path) -> Path:
    return path.with_name(f"{path.stem} (conflicted copy){path.suffix}")
