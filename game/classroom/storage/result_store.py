"""A folder of results that thirty PCs can write at once.

Each result is a file of its own, so nothing is locked, appended to or renamed. The files of one
name share a subfolder, so a child's history is found without reading the whole class's.
"""

import itertools
import os
from collections.abc import Callable, Collection, Container, Iterator
from contextlib import suppress
from pathlib import Path

from game.classroom.pupils.names import name_tag
from game.classroom.storage.json_files import FlawedFileError
from game.classroom.storage.permissions import inherit_permissions
from game.classroom.storage.result_file import encode_record, read_record
from game.learning.results import Record
from game.system.disk import make_folder, write_through

RESULTS_FOLDER = "results"


def id_in_name(file_name: str) -> str:
    """Return the id of the result that a file such as `ID.0.json` holds."""
    return file_name.rpartition("/")[2].partition(".")[0]


class ResultStore:
    """The `results` folder inside `root`, which is `shared` if other logins use it too.

    Reading passes over any file that is flawed. The teacher's report is what names those.
    """

    def __init__(self, root: Path, *, shared: bool = False) -> None:
        self._path = root / RESULTS_FOLDER
        self._shared = shared

    def create(self) -> None:
        """Make the folder, or raise `OSError`. One that is there keeps its own permissions.

        The root is never made: a missing class folder is usually a share that is not connected.
        """
        if make_folder(self._path, parents=False):
            self._share(self._path)

    def add(self, result: Record) -> None:
        """Write a result, or raise `OSError`. Adding it again, after any failure, is harmless.

        This does not `create` the folder, so it cannot fill the empty place of a lost share.
        """
        folder = self._folder_of(result)
        make_folder(folder, parents=False)
        self._share(folder)  # Every time, as the game that made it may have been killed just here.
        content = encode_record(result)
        for copy in itertools.count():
            path = folder / f"{result.id}.{copy}.json"
            if _write_or_finish(path, content):
                self._share(path)
                return

    def read(self, tags: Collection[str] | None = None, known: Container[str] = ()) -> list[Record]:
        """Read every result, or those played under these name tags, leaving out `known` ids."""
        by_id = {result.id: result for _path, result in self._found(tags, known)}
        return list(by_id.values())

    def latest_of_each_name(self, most: int) -> list[Record]:
        """Return a record for each of the names that played last, without reading the others."""
        try:
            folders = sorted(self._path.iterdir(), key=os.path.getmtime, reverse=True)
        except FileNotFoundError:
            return []
        return list(filter(None, (self.latest(folder.name) for folder in folders[:most])))

    def latest(self, tag: str) -> Record | None:
        """Return the newest record under one name's tag, unless it cannot be read."""
        newest = max((self._path / tag).glob("*.json"), key=os.path.getmtime, default=None)
        with suppress(FlawedFileError):
            return read_record(newest) if newest else None
        return None

    def tags(self) -> list[str]:
        return [path.name for path in self._path.iterdir()]

    def discard(self, result: Record) -> None:
        """Delete every copy of one result, or raise `OSError`."""
        for path in self._folder_of(result).glob(f"{result.id}.*"):
            path.unlink(missing_ok=True)

    def delete(self, tags: Collection[str], unwanted: Callable[[Record], bool]) -> None:
        """Delete the unwanted results under these name tags, or raise `OSError`."""
        for path, result in self._found(tags, known=()):
            if unwanted(result):
                delete_result_file(path)

    def delete_ids(self, ids: Collection[str]) -> None:
        """Delete these results without opening any file, or raise `OSError`."""
        if ids:
            for path in list(self._path.rglob("*.json")):
                if id_in_name(path.name) in ids:
                    delete_result_file(path)

    def _share(self, path: Path) -> None:
        if self._shared:
            inherit_permissions(path)

    def _folder_of(self, result: Record) -> Path:
        return self._path / name_tag(result.player)

    def _found(
        self, tags: Collection[str] | None, known: Container[str]
    ) -> Iterator[tuple[Path, Record]]:
        folders = [self._path] if tags is None else [self._path / tag for tag in tags]
        for folder in folders:
            for path in list(folder.rglob("*.json")):
                if id_in_name(path.name) not in known:
                    with suppress(FlawedFileError):
                        yield path, read_record(path)


def delete_result_file(path: Path) -> None:
    """Delete a file, and its folder too if that is now empty, since a tag stands for a name."""
    path.unlink(missing_ok=True)
    if path.parent.name != RESULTS_FOLDER:
        with suppress(OSError):  # It still holds other results.
            path.parent.rmdir()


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
