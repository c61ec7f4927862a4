"""The desk's PIN: when it is asked for, and the way to reset one that is forgotten."""

from contextlib import suppress
from functools import partial

from game.classroom.passwords import Pin, Tries
from game.classroom.storage.class_files import setup_from
from game.classroom.storage.folder_reader import FolderReader
from game.classroom.teacher.changes.care import set_pin
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.file_errors import opening
from game.message import Message
from game.system.errors import InputError

RESET_NAME = "reset-pin"
"""A folder or file of this name in the class folder resets the PIN. Children cannot make one."""


class DeskLock:
    """Whether one class folder's desk may be used. Once it is open, it stays open."""

    def __init__(self) -> None:
        self.tries = Tries()
        self._pin: Pin | None = None
        self._has_read_the_folder = False
        self._is_open = False

    @property
    def is_shut(self) -> bool:
        return self._pin is not None and not self._is_open

    def note_last_seen(self, pin: Pin | None) -> None:
        """Take the PIN in this login's copy. It holds for as long as the folder cannot be read."""
        if not self._has_read_the_folder:
            self._pin = pin

    def note_read(self, pin: Pin | None) -> None:
        self._has_read_the_folder = True
        self._pin = pin
        if pin is None:
            self.open()  # So that a teacher who sets a PIN is not shut out by it at once.

    def try_pin(self, digits: str) -> bool:
        if self._pin and self.tries.accepts(self._pin.fits(digits)):
            self.open()
        return not self.is_shut

    def open(self) -> None:
        self._is_open = True


def last_seen_pin(folder: ClassFolder) -> Pin | None:
    with suppress(OSError):  # This login has no copy.
        return setup_from(FolderReader(folder.local.last_seen).read().files).arrangements.pin
    return None


def reset_requests(folder: ClassFolder) -> list[str]:
    """Return the names that ask for a reset. Windows may have added a hidden ".txt" to one."""
    with opening(folder.path):
        names = FolderReader(folder.path).listing()
    return sorted(name for name in names if name.casefold().partition(".")[0] == RESET_NAME)


def reset_pin(requests: list[str], folder: ClassFolder) -> str:
    """Take the PIN away, and then the requests, which would reset the next PIN too."""
    folder.change(partial(set_pin, None))
    for name in requests:
        path = folder.path / name
        try:
            if path.is_dir():
                path.rmdir()
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            message = Message(
                "The PIN is reset. Delete {path} yourself, before you set another.", path=path
            )
            raise InputError(message) from error
    return Message("The PIN is reset. You can set another under Lab settings.")
