"""What every stored JSON file shares: a format name, a version, checked values, safe writing."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from game.classroom.permissions import inherit_permissions

Value = TypeVar("Value")

_VERSION = 1
_MOST_BYTES = 20_000_000
_PLAUSIBLE_YEARS = range(1900, 9000)  # Date arithmetic overflows near years 1 and 9999.


class Flaw(Enum):
    """Why a stored file was not used."""

    DAMAGED = auto()
    FOREIGN = auto()
    NEWER = auto()
    UNREADABLE = auto()


class FlawedFileError(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw


class Fields:
    """A JSON object whose values are checked as they are taken. Unknown keys are ignored."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise FlawedFileError(Flaw.DAMAGED)
        self._values = values

    def get(self, key: str, kind: type[Value]) -> Value:
        value = self._values.get(key)
        if type(value) is not kind:
            raise FlawedFileError(Flaw.DAMAGED)
        return value

    def optional(self, key: str, kind: type[Value]) -> Value | None:
        return None if self._values.get(key) is None else self.get(key, kind)

    def amount(self, key: str) -> float:
        """Return a number that is safe to add up: not negative, infinite or NaN."""
        value: float = self._values.get(key, -1)
        if type(value) not in (int, float) or not 0 <= value < 1e15:
            raise FlawedFileError(Flaw.DAMAGED)
        return value

    def moment(self, key: str) -> datetime:
        try:
            moment = datetime.fromisoformat(self.get(key, str))
        except ValueError as error:
            raise FlawedFileError(Flaw.DAMAGED) from error
        if moment.tzinfo is None or moment.year not in _PLAUSIBLE_YEARS:
            raise FlawedFileError(Flaw.DAMAGED)
        return moment

    def objects(self, key: str) -> list["Fields"]:
        return [Fields(item) for item in self.get(key, list)]

    def texts(self, key: str) -> list[str]:
        items = self.get(key, list)
        if not all(isinstance(item, str) for item in items):
            raise FlawedFileError(Flaw.DAMAGED)
        return items


def now() -> datetime:
    """Return the time as files hold it: local, with its offset from UTC."""
    return datetime.now().astimezone()


def new_id() -> str:
    """Return an id that no other PC will make, whatever `--seed` says."""
    return os.urandom(16).hex()


def encode(kind: str, values: Mapping[str, object]) -> bytes:
    document = {"format": f"number-arcade/{kind}", "version": _VERSION, **values}
    return json.dumps(document).encode("ascii") + b"\n"


def read_document(path: Path, kind: str) -> Fields | None:
    """Return a file's fields, or `None` if there is no such file. Raise `FlawedFileError`."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise FlawedFileError(Flaw.FOREIGN)
        values = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise FlawedFileError(Flaw.UNREADABLE) from error
    except (ValueError, RecursionError) as error:
        raise FlawedFileError(Flaw.DAMAGED) from error
    if not isinstance(values, dict) or values.get("format") != f"number-arcade/{kind}":
        raise FlawedFileError(Flaw.FOREIGN)
    fields = Fields(values)
    if fields.get("version", int) > _VERSION:
        raise FlawedFileError(Flaw.NEWER)
    return fields


def write_through(path: Path, mode: str, content: bytes) -> None:
    """Return only once the bytes are on the disk, so that a power cut cannot undo a save."""
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def replace_file(path: Path, content: bytes, *, shared: bool = False) -> None:
    """Write a file so that a reader sees all of the old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not `tempfile`, which can hang in a Windows folder that denies writing.
    draft = path.with_name(f"{path.name}.{new_id()[:8]}.tmp")
    try:
        write_through(draft, "xb", content)
        if shared:
            inherit_permissions(draft)
        draft.replace(path)
    except OSError:
        with suppress(OSError):  # The first error is the one worth telling.
            draft.unlink()
        raise
