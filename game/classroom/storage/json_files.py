"""What every stored JSON file shares: a format name, a version, and checked values."""

import json
import os
from collections.abc import Mapping
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.system.errors import InputError

Content = TypeVar("Content", bound=Struct)

Amount = Annotated[float, Meta(ge=0, lt=1e15)]
"""A number that is safe to add up: not negative, infinite or NaN."""
Moment = Annotated[datetime, Meta(tz=True)]
"""A date and time with its offset from UTC."""

_NEWEST_VERSIONS = {"result": 2, "unfinished": 2}
"""The last version that this release reads, for each format that has more than one."""
_MOST_BYTES = 20_000_000


class Flaw(Enum):
    """Why a stored file was not used."""

    DAMAGED = auto()
    FOREIGN = auto()
    NEWER = auto()
    UNREADABLE = auto()
    MISSING = auto()
    """It should be there, and is not. That is how Windows reports a lost share, too."""


class FlawedFileError(Exception):
    """A stored file that cannot be used, and why."""

    def __init__(self, path: Path, flaw: Flaw) -> None:
        super().__init__(f"{path}: {flaw.name}")
        self.path = path
        self.flaw = flaw


def encode(kind: str, content: Struct, version: int = 1) -> bytes:
    heading = {"format": f"number-arcade/{kind}", "version": version}
    return json.dumps(heading | msgspec.to_builtins(content)).encode("ascii") + b"\n"


def read_stored(path: Path) -> bytes:
    """Return a stored file's bytes, or raise `FlawedFileError`."""
    try:
        with path.open("rb", buffering=0) as file:
            if os.fstat(file.fileno()).st_size > _MOST_BYTES:
                raise FlawedFileError(path, Flaw.FOREIGN)
            return file.readall()
    except (FileNotFoundError, NotADirectoryError) as error:
        raise FlawedFileError(path, Flaw.MISSING) from error
    except OSError as error:
        raise FlawedFileError(path, Flaw.UNREADABLE) from error


def decode(path: Path, content: bytes, shapes: Mapping[str, type[Content]]) -> Content:
    """Return what a file holds, or raise `FlawedFileError`. Unknown keys are ignored.

    `shapes` has the shape of each format that the file may be in.
    """
    try:
        values = json.loads(content)  # Unlike msgspec, this reads what Notepad saves.
        format_name = values.get("format") if isinstance(values, dict) else None
        kind = next((kind for kind in shapes if format_name == f"number-arcade/{kind}"), None)
        if kind is None:
            raise FlawedFileError(path, Flaw.FOREIGN)
        if msgspec.convert(values.get("version"), int) > _NEWEST_VERSIONS.get(kind, 1):
            raise FlawedFileError(path, Flaw.NEWER)
        return msgspec.convert(values, shapes[kind])
    except (ValueError, RecursionError, InputError) as error:
        raise FlawedFileError(path, Flaw.DAMAGED) from error
