"""This PC's copy of the result files that the teacher has read from a class folder.

A share takes a few milliseconds to open each file, and a year's results are thousands. A result
never changes, so it need cross the network only once. Deleting this copy loses nothing.
"""

import hashlib
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from game.classroom.storage.result_store import id_in_name
from game.system.disk import replace_file


class ResultCache:
    """One file here for each folder of results there, holding each of its files by name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, results_folder: str) -> dict[str, bytes]:
        return _load(self._path_for(results_folder))

    def save(self, results_folder: str, contents: Mapping[str, bytes]) -> None:
        with suppress(OSError):  # The files are then read from the class folder again next time.
            _save(self._path_for(results_folder), contents)

    def keep_only(self, results_folders: Collection[str]) -> None:
        """Drop the copies of folders that have gone."""
        wanted = {self._path_for(name) for name in results_folders}
        for path in set(self._folder.glob("*")) - wanted:
            with suppress(OSError):  # It is tried again at the next look.
                path.unlink()

    def forget(self, result_ids: Collection[str]) -> None:
        """Drop these results, or raise `OSError`."""
        for path in list(self._folder.glob("*")):
            contents = _load(path)
            kept = {
                name: each for name, each in contents.items() if id_in_name(name) not in result_ids
            }
            if not kept or kept != contents:
                _save(path, kept)

    def _path_for(self, results_folder: str) -> Path:
        return self._folder / hashlib.sha256(os.fsencode(results_folder)).hexdigest()[:16]


def _load(path: Path) -> dict[str, bytes]:
    try:
        return msgspec.msgpack.decode(path.read_bytes(), type=dict[str, bytes])
    except (OSError, msgspec.DecodeError):
        return {}  # There is no copy yet, or it is spoilt. Either way, a new one is made.


def _save(path: Path, contents: Mapping[str, bytes]) -> None:
    if contents:
        replace_file(path, msgspec.msgpack.encode(contents))
    else:
        path.unlink(missing_ok=True)
