"""Lists folders, for choosing a class folder or a class list without a terminal."""

import os
import string
from dataclasses import dataclass
from pathlib import Path

from game.message import Message
from game.system.errors import InputError, reason_for

_LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".html", ".htm")


@dataclass(frozen=True)
class Listing:
    """What the file browser shows of one folder."""

    path: Path | None
    """`None` is the top: the home folder and the drives."""
    folders: list[Path]
    class_lists: list[Path]

    @property
    def parent(self) -> Path | None:
        return None if self.path is None or self.path.parent == self.path else self.path.parent


def list_folder(path: Path | None) -> Listing:
    if path is None:
        roots = [f"{letter}:\\" for letter in string.ascii_uppercase] if os.name == "nt" else ["/"]
        return Listing(None, [Path.home(), *map(Path, filter(os.path.isdir, roots))], [])
    try:
        with os.scandir(path) as found:
            entries = [entry for entry in found if not entry.name.startswith((".", "$", "~$"))]
            entries.sort(key=lambda entry: entry.name.casefold())
            folders = [Path(entry) for entry in entries if os.path.isdir(entry)]  # noqa: PTH112
    except OSError as error:
        raise InputError(
            Message("{path}: cannot be opened: {reason}", path=path, reason=reason_for(error))
        ) from error
    lists = [Path(entry) for entry in entries if entry.name.lower().endswith(_LIST_SUFFIXES)]
    return Listing(path, folders, [path for path in lists if path not in folders])


def path_for_every_login(path: Path) -> Path:
    r"""Turn `S:\2B` into `\\server\maths\2B`: a drive letter belongs to one Windows login."""
    real = path.resolve() if path.drive else path
    return real if real.drive.startswith("\\\\") else path
