"""Reads results for the teacher, who needs thousands of them and must know of any that failed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from game.classroom.storage.dent_store import BARON_FOLDER
from game.classroom.storage.flare_store import FLARES_FOLDER
from game.classroom.storage.json_files import Flaw, FlawedFileError, read_stored
from game.classroom.storage.result_cache import ResultCache
from game.classroom.storage.result_file import decode_record
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.learning.results import Record

LOOSE_FILES = ""
"""Stands for the files that someone has copied straight into `results`, in no folder."""

_LEFT_BY_FILE_MANAGERS = ("thumbs.db", "desktop.ini", ".ds_store")


@dataclass
class Reading:
    """What one folder of results held. Each key is a file's path within `results`."""

    records: dict[str, Record] = field(default_factory=dict)
    skipped: dict[str, Flaw] = field(default_factory=dict)


class ResultReader:
    """A reader of one folder inside `results` at a time, which opens no good file twice.

    It looks for each file in its own memory, then in this PC's cache, and only then on the share.
    """

    def __init__(self, root: Path, cache: ResultCache | None) -> None:
        self.path = root / RESULTS_FOLDER
        self._cache = cache
        self._remembered: dict[str, dict[str, Record]] = {}

    def folders(self) -> set[str]:
        """Return the names that `read` takes, or raise `OSError`. Most are the tags of names."""
        with os.scandir(self.path) as entries:
            names = {entry.name for entry in entries if entry.is_dir(follow_symlinks=False)}
        names -= {BARON_FOLDER, FLARES_FOLDER}
        names.add(LOOSE_FILES)
        if self._cache:
            self._cache.keep_only(names)
        return names

    def has_changed_since(self, folder: str, moment: datetime) -> bool:
        """Tell whether a file has been added to a folder since then, or raise `OSError`."""
        return (self.path / folder).stat().st_mtime > moment.timestamp()

    def read(self, folder: str) -> Reading:
        reading = Reading()
        remembered = self._remembered.get(folder, {})
        new_files = []
        for name in self._json_files(folder, reading.skipped):
            if name in remembered:
                reading.records[name] = remembered[name]
            else:
                new_files.append(name)
        if new_files or len(reading.records) != len(remembered):
            self._read_new_files(folder, new_files, reading)
        self._remembered[folder] = reading.records
        return reading

    def remember_only(self, folders: set[str]) -> None:
        """Free the memory that the other folders' results take."""
        self._remembered = {
            folder: records for folder, records in self._remembered.items() if folder in folders
        }

    def _read_new_files(self, folder: str, names: list[str], reading: Reading) -> None:
        cached = self._cache.load(folder) if self._cache else {}
        good_files = {name: cached[name] for name in reading.records if name in cached}
        for name in names:
            path = self.path / name
            try:
                content = cached.get(name) or read_stored(path)
                reading.records[name] = decode_record(path, content)
            except FlawedFileError as error:
                reading.skipped[name] = error.flaw
            else:
                if name.isascii():  # Ours all are, and another name may not be storable as text.
                    good_files[name] = content
        if self._cache and good_files != cached:
            self._cache.save(folder, good_files)

    def _json_files(self, folder: str, skipped: dict[str, Flaw]) -> Iterator[str]:
        try:
            with os.scandir(self.path / folder) as listing:
                entries = list(listing)
        except OSError:
            skipped[folder] = Flaw.UNREADABLE
            return
        for entry in entries:
            name = f"{folder}/{entry.name}" if folder else entry.name
            if entry.is_dir(follow_symlinks=False):
                if folder != LOOSE_FILES:
                    yield from self._json_files(name, skipped)
            elif name.endswith(".json") and entry.is_file():
                yield name
            elif entry.name.lower() not in _LEFT_BY_FILE_MANAGERS:
                skipped[name] = Flaw.FOREIGN
