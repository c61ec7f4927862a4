"""Turns what goes wrong with a file into advice for the teacher."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.classroom.storage.json_files import Flaw
from game.message import Message
from game.system.errors import InputError, reason_for
from game.system.lock import LockedError


class FolderAwayError(InputError):
    """A folder that has been the class's is empty, which is how a lost share can look."""

    def __init__(self, folder: Path) -> None:
        super().__init__(
            Message(
                "{path}: the class folder has lost its files, or the network is down; "
                "nothing was changed",
                path=folder,
            )
        )


def flawed_file(path: Path, flaw: Flaw) -> InputError:
    match flaw:
        case Flaw.DAMAGED:
            message = Message(
                "{path}: is damaged; restore it from a backup, or on the teacher's desk press "
                "Classes, Earlier versions, and Mend the files",
                path=path,
            )
        case Flaw.FOREIGN:
            message = Message(
                "{path}: is not a Number Arcade file; "
                "move it away, or on the teacher's desk press Classes, Earlier versions, and Mend "
                "the files",
                path=path,
            )
        case Flaw.NEWER:
            message = Message(
                "{path}: was written by a newer Number Arcade; use that one", path=path
            )
        case Flaw.UNREADABLE:
            message = Message("{path}: cannot be read; check the folder's permissions", path=path)
        case Flaw.MISSING:
            message = Message(
                "{path}: is missing; check the network and try again, or on the teacher's desk "
                "press Classes, Earlier versions, and Mend the files",
                path=path,
            )
    return InputError(message)


def renamed_file(path: Path, copy_name: str) -> InputError:
    return InputError(
        Message(
            "{path}: is missing, but there is a conflict copy; "
            'rename "{copy}" to {file}, and try again',
            path=path,
            copy=copy_name,
            file=path.name,
        )
    )


def conflict_warning(name: str, copy_name: str) -> str:
    return Message(
        '"{copy}" is a copy of {name} that the game does not use, so a change may be missing. '
        "Check the classes and pupils, and then move the copy out of the class folder.",
        copy=copy_name,
        name=name,
    )


@contextmanager
def opening(folder: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        message = Message(
            "{path}: the class folder cannot be opened; the network may be down", path=folder
        )
        raise InputError(message) from error
    except OSError as error:
        message = Message(
            "{path}: the class folder cannot be opened: {reason}",
            path=folder,
            reason=reason_for(error),
        )
        raise InputError(message) from error


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except LockedError as error:
        raise InputError(
            Message("{path}: another desk is busy changing it; try again", path=folder)
        ) from error
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(
            Message("{path}: cannot be written: a file is in the folder's way", path=folder)
        ) from error
    except PermissionError as error:
        raise InputError(
            Message(
                "{path}: cannot be written: {reason}; "
                "check the folder's permissions, and close any of its files that are open in Excel "
                "or another program",
                path=folder,
                reason=reason_for(error),
            )
        ) from error
    except OSError as error:
        raise InputError(
            Message("{path}: cannot be written: {reason}", path=folder, reason=reason_for(error))
        ) from error
