"""The class folder's own clock, which gives every PC in a lab the same week.

A file server stamps a new folder with its own time, whatever the PC that made it believes. A
synced folder, such as OneDrive's, is stamped by the PC, which then simply hears its own clock.
"""

import errno
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from game.classroom.stamps import new_id
from game.classroom.storage.permissions import inherit_permissions
from game.rules.siege import week_of
from game.system.disk import make_folder

_CLOCK_FOLDER = "clock"
_CANNOT_WRITE = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC, errno.EDQUOT)


class FolderClock:
    """Tells the week by the disk that `folder` is on. It asks the disk once a day."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._asked_on: date | None = None
        self._correction = timedelta()

    def week(self, now: datetime) -> date:
        """Return the week that it really is when this PC says `now`, or raise `OSError`."""
        if now.date() != self._asked_on:
            self._correction = (time_in(self._folder) or now) - now
            self._asked_on = now.date()
        return week_of((now + self._correction).date())


def time_in(folder: Path) -> datetime | None:
    """Make an empty folder and return its time, or `None` if the disk can only be read."""
    probe = folder / _CLOCK_FOLDER / new_id()
    try:
        for path in (folder, probe.parent, probe):
            if make_folder(path, parents=False):
                inherit_permissions(path)
    except OSError as error:
        if error.errno in _CANNOT_WRITE:
            return None
        raise
    made_at = datetime.fromtimestamp(probe.stat().st_mtime, UTC)
    with suppress(OSError):  # Children may not be allowed to delete. Then the desk does it.
        probe.rmdir()
    return made_at


def clear_probes(folder: Path) -> None:
    """Delete the empty folders that `time_in` has had to leave, or raise `OSError`."""
    for probe in (folder / _CLOCK_FOLDER).glob("*/"):
        with suppress(FileNotFoundError):  # Its own PC has just deleted it.
            probe.rmdir()
