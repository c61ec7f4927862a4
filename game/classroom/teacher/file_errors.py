"""Turns what goes wrong with a file into advice for the teacher."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.classroom.storage.json_files import Flaw, FlawedFileError
from game.system.errors import InputError

_ADVICE = {
    Flaw.DAMAGED: "is damaged; restore it from a backup, or move it away to start again",
    Flaw.FOREIGN: "is not a Number Arcade file; move it away, or choose another folder",
    Flaw.NEWER: "was written by a newer Number Arcade; use that one",
    Flaw.UNREADABLE: "cannot be read; check the folder's permissions",
}


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except FlawedFileError as error:
        raise InputError(f"{error.path}: {_ADVICE[error.flaw]}") from error


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(f"{folder}: cannot be written: a file is in the folder's way") from error
    except PermissionError as error:
        raise InputError(
            f"{folder}: cannot be written: {error.strerror}; check the folder's permissions, "
            "and close any of its files that are open in Excel or another program"
        ) from error
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from error
