"""Turns what goes wrong with a file into advice for the teacher."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.classroom.storage.json_files import Flaw
from game.system.errors import InputError
from game.system.lock import LockedError

_GO_BACK = "or on the teacher's desk press Classes, Earlier versions, and Mend the files"
_ADVICE = {
    Flaw.DAMAGED: f"is damaged; restore it from a backup, {_GO_BACK}",
    Flaw.FOREIGN: f"is not a Number Arcade file; move it away, {_GO_BACK}",
    Flaw.NEWER: "was written by a newer Number Arcade; use that one",
    Flaw.UNREADABLE: "cannot be read; check the folder's permissions",
    Flaw.MISSING: f"is missing; check the network and try again, {_GO_BACK}",
}


class FolderAwayError(InputError):
    """A folder that has been the class's is empty, which is how a lost share can look."""

    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"{folder}: the class folder has lost its files, or the network is down; "
            "nothing was changed"
        )


def flawed_file(path: Path, flaw: Flaw) -> InputError:
    return InputError(f"{path}: {_ADVICE[flaw]}")


def renamed_file(path: Path, copy_name: str) -> InputError:
    return InputError(
        f"{path}: is missing, but there is a conflict copy; "
        f'rename "{copy_name}" to {path.name}, and try again'
    )


def conflict_warning(name: str, copy_name: str) -> str:
    return (
        f'"{copy_name}" is a copy of {name} that the game does not use, so a change may be '
        "missing. Check the classes and pupils, and then move the copy out of the class folder."
    )


@contextmanager
def opening(folder: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        message = f"{folder}: the class folder cannot be opened; the network may be down"
        raise InputError(message) from error
    except OSError as error:
        message = f"{folder}: the class folder cannot be opened: {error.strerror}"
        raise InputError(message) from error


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except LockedError as error:
        raise InputError(f"{folder}: another desk is busy changing it; try again") from error
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(f"{folder}: cannot be written: a file is in the folder's way") from error
    except PermissionError as error:
        raise InputError(
            f"{folder}: cannot be written: {error.strerror}; check the folder's permissions, "
            "and close any of its files that are open in Excel or another program"
        ) from error
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from error
