"""Reads the teacher's files from a folder, and says what else it found there."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from game.classroom.storage.class_files import FILE_NAMES, OFFER_FILE, PUPILS_FILE, check_file
from game.classroom.storage.json_files import Flaw, FlawedFileError, read_stored
from game.classroom.storage.result_store import RESULTS_FOLDER

Stamp = tuple[int, int, int]
"""A file's time, size and number on the disk. Replacing the file changes it."""

# Such as "pupils (Jo's conflicted copy).json" from Dropbox, or "pupils-LAB7.json" from OneDrive.
_CONFLICT_COPY = re.compile(r"([a-z]+)[ .(_-].*\.json")


@dataclass
class FolderContents:
    """What one look at a folder found. A file that was never there is in none of these."""

    listing: set[str]
    """The name of everything at the top of the folder."""
    files: dict[str, bytes] = field(default_factory=dict)
    flaws: dict[str, Flaw] = field(default_factory=dict)

    @property
    def is_set_up(self) -> bool:
        """Whether the folder holds anything of a class's."""
        return not self.listing.isdisjoint((RESULTS_FOLDER, PUPILS_FILE, OFFER_FILE))

    @property
    def conflict_copies(self) -> dict[str, str]:
        """For each of the teacher's files that a syncing program has doubled, the copy's name."""
        copies = {}
        for name in sorted(self.listing):
            match = _CONFLICT_COPY.fullmatch(name)
            if match and f"{match[1]}.json" in FILE_NAMES:
                copies[f"{match[1]}.json"] = name
        return copies


class FolderReader:
    """A reader for one folder, which opens a file again only when it has been replaced."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._last_read: dict[str, tuple[Stamp, bytes]] = {}

    def listing(self) -> set[str]:
        """Return the name of everything in the folder, or raise `OSError`."""
        return {path.name for path in self._folder.iterdir()}

    def is_set_up(self) -> bool:
        """Tell whether the folder is there, and holds anything of a class's."""
        try:
            return FolderContents(self.listing()).is_set_up
        except OSError:
            return False

    def read(self) -> FolderContents:
        """Return what the folder holds, or raise `OSError` if it cannot be opened."""
        found = FolderContents(self.listing())
        for name in FILE_NAMES:
            try:
                found.files[name] = self._read_file(name)
            except FlawedFileError as error:
                # "Not found" is believed only if the listing agrees.
                if error.flaw is not Flaw.MISSING or name in found.listing:
                    found.flaws[name] = error.flaw
        return found

    def _read_file(self, name: str) -> bytes:
        path = self._folder / name
        stamp = _stamp_of(path)
        last_stamp, content = self._last_read.get(name, (None, b""))
        if stamp is None or stamp != last_stamp:
            content = read_stored(path)
            check_file(path, content)
            if stamp:
                self._last_read[name] = stamp, content
        return content


def _stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None  # Opening the file will show what is wrong.
    return status.st_mtime_ns, status.st_size, status.st_ino
