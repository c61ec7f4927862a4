"""A lock that lets programs on several PCs take turns at changing the same files.

The system holds the lock, and lets go of it when the program ends or loses the share. So a crash
never leaves a folder locked. The `filelock` package would do this too, but it makes any missing
folders on the way to its file, and here a missing folder means a share that has dropped.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_TRIES = 200
_PAUSE_SECONDS = 0.05
_HELD_BY_ANOTHER = (errno.EACCES, errno.EAGAIN)
_NO_LOCKS_HERE = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP)


class LockedError(OSError):
    """Another program has held the lock for too long."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the lock on a file, which is made if need be. Raise `OSError` if it is not got."""
    handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        for _try in range(_TRIES):
            if _take(handle):
                break
            time.sleep(_PAUSE_SECONDS)
        else:
            raise LockedError(errno.EAGAIN, "another program is changing it")
        yield
    finally:
        os.close(handle)  # This lets go of the lock.


def _take(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in _HELD_BY_ANOTHER:
            return False
        if error.errno not in _NO_LOCKS_HERE:  # On a share with no locks, go on without one.
            raise
    return True
