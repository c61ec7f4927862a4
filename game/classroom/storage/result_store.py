"""A folder of results that thirty PCs can write at once.

Each result is a file of its own, so nothing is locked, appended to or renamed. The files of one
name share a subfolder, so a child's history is found without reading the whole class's.
"""

import itertools
import os
from collections.abc import Callable, Collection, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.classroom.pupils.names import name_tag
from game.classroom.storage.json_files import Flaw, FlawedFileError
from game.classroom.storage.permissions import inherit_permissions
from game.classroom.storage.result_file import encode_record, read_record
from game.learning.results import Record
from game.system.disk import make_folder, write_through

RESULTS_FOLDER = "results"

_LEFT_BY_FILE_MANAGERS = ("thumbs.db", "desktop.ini", ".ds_store")


@dataclass
class Reading:
    """What a folder held: each result once, by id, and the files that were of no use."""

    results: dict[str, Record] = field(default_factory=dict)
    skipped: dict[Path, Flaw] = field(default_factory=dict)


class ResultStore:
    """The `results` folder inside `root`, which is `shared` if other logins use it too.

    One that `remembers` reads each good file once, since a result never changes.
    """

    def __init__(self, root: Path, *, shared: bool = False, remembers: bool = False) -> None:
        self._remembered: dict[Path, Record] | None = {} if remembers else None
        self._path = root / RESULTS_FOLDER
        self._shared = shared

    def create(self) -> None:
        """Make the folder, or raise `OSError`. One that is there keeps its own permissions.

        The root is never made: a missing class folder is usually a share that is not connected.
        """
        if make_folder(self._path, parents=False):
            self._share(self._path)

    def add(self, result: Record) -> None:
        """Write a result, or raise `OSError`. Adding it again, after any failure, is harmless."""
        self.create()
        folder = self._folder_of(result)
        make_folder(folder, parents=False)
        self._share(folder)  # Every time, as the game that made it may have been killed just here.
        content = encode_record(result)
        for copy in itertools.count():
            path = folder / f"{result.id}.{copy}.json"
            if _write_or_finish(path, content):
                self._share(path)
                return

    def read(self, tags: Collection[str] | None = None, known: Container[str] = ()) -> Reading:
        """Read every result, or those played under these name tags, leaving out `known` ids."""
        reading = Reading()
        for _, result in self._found(tags, known, reading.skipped):
            reading.results.setdefault(result.id, result)
        return reading

    def latest_of_each_name(self, most: int) -> list[Record]:
        """Return a record for each of the names that played last, without reading the others."""
        try:
            folders = sorted(self._path.iterdir(), key=os.path.getmtime, reverse=True)
        except FileNotFoundError:
            return []
        newest: list[Record] = []
        for folder in folders[:most]:
            for path in sorted(_json_files(folder, {}), key=os.path.getmtime)[-1:]:
                with suppress(FlawedFileError):  # Then that name has no tile, and can be typed.
                    newest += filter(None, [read_record(path)])
        return newest

    def discard(self, result: Record) -> None:
        """Delete every copy of one result, or raise `OSError`."""
        for path in self._folder_of(result).glob(f"{result.id}.*"):
            path.unlink(missing_ok=True)

    def delete(self, tags: Collection[str] | None, unwanted: Callable[[Record], bool]) -> None:
        """Delete the unwanted results, anywhere or under these name tags, or raise `OSError`."""
        for path, result in self._found(tags, known=(), skipped={}):
            if unwanted(result):
                path.unlink(missing_ok=True)

    def delete_ids(self, ids: Collection[str]) -> None:
        """Delete these results without reading any file, or raise `OSError`."""
        for path in _json_files(self._path, skipped={}) if ids else ():
            if path.name.partition(".")[0] in ids:
                path.unlink(missing_ok=True)

    def _share(self, path: Path) -> None:
        if self._shared:
            inherit_permissions(path)

    def _read_file(self, path: Path) -> Record | None:
        if self._remembered is None:
            return read_record(path)
        if record := self._remembered.get(path) or read_record(path):
            self._remembered[path] = record
        return record

    def _folder_of(self, result: Record) -> Path:
        return self._path / name_tag(result.player)

    def _found(
        self, tags: Collection[str] | None, known: Container[str], skipped: dict[Path, Flaw]
    ) -> Iterator[tuple[Path, Record]]:
        folders = [self._path] if tags is None else [self._path / tag for tag in tags]
        for folder in folders:
            for path in _json_files(folder, skipped):
                if path.name.partition(".")[0] in known:
                    continue
                try:
                    if result := self._read_file(path):
                        yield path, result
                except FlawedFileError as error:
                    skipped[path] = error.flaw


def _write_or_finish(path: Path, content: bytes) -> bool:
    """Make the file hold `content`. Return `False` if another name must be tried."""
    with suppress(FileExistsError):
        write_through(path, "xb", content)
        return True
    # An earlier try got here first. Writing the same bytes over its start can do no harm.
    try:
        present = path.read_bytes()
        if not content.startswith(present):
            return False
        if present != content:
            write_through(path, "r+b", content)
    except (PermissionError, IsADirectoryError):
        return False  # A school's drop folder may allow new files and nothing else.
    return True


def _json_files(folder: Path, skipped: dict[Path, Flaw]) -> Iterator[Path]:
    try:
        with os.scandir(folder) as listing:
            entries = [(e.name, e.is_dir(follow_symlinks=False), e.is_file()) for e in listing]
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError:
        skipped[folder] = Flaw.UNREADABLE
        return
    for name, is_folder, is_file in entries:
        if is_folder:
            yield from _json_files(folder / name, skipped)
        elif is_file and name.endswith(".json"):
            yield folder / name
        elif name.lower() not in _LEFT_BY_FILE_MANAGERS:
            skipped[folder / name] = Flaw.FOREIGN
