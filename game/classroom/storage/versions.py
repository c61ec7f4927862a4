"""Copies of the teacher's files as they were after each of the last few changes."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from game.classroom.stamps import new_id
from game.classroom.storage.class_files import CARE_FILE, FILE_NAMES, Files, check_file
from game.classroom.storage.json_files import (
    Flaw,
    FlawedFileError,
    Moment,
    decode,
    encode,
    read_stored,
)
from game.message import Wording, with_wording, wording_of
from game.rules.names import clean_name

VERSIONS_FOLDER = "versions"
LOCK_FILE = "lock"
MOST_VERSIONS = 20

# A version is numbered, because two teachers' clocks may not agree on which came first.
_VERSION_NAME = re.compile(r"(\d{6})-.*\.json")
# Release 2.1 keeps versions too, without care.json. The name tells them apart with no file opened.
_WITH_CARE = "-care.json"


@dataclass(frozen=True)
class Version:
    """The teacher's files just after one change."""

    file_name: str
    saved: datetime
    change: str
    """What the desk said of the change, such as "Jo Lee is added."."""
    files: Files


class _StoredVersion(Struct, omit_defaults=True):
    """The keys of a version's file."""

    saved: Moment
    change: str
    files: dict[str, str]
    wording: Wording | None = None


class Versions:
    """The `versions` folder of a class folder. Every method can raise `OSError`."""

    def __init__(self, class_folder: Path) -> None:
        self.folder = class_folder / VERSIONS_FOLDER

    def paths(self) -> list[Path]:
        """Return the versions' files, the newest first."""
        paths = (path for path in self.folder.iterdir() if _VERSION_NAME.fullmatch(path.name))
        return sorted(paths, reverse=True)

    def read(self, most: int = MOST_VERSIONS) -> list[Version]:
        """Return the newest versions, the newest first."""
        versions = []
        for path in self.paths()[:most]:
            with suppress(FlawedFileError):  # A copy that cannot be used is simply not offered.
                versions.append(_read_version(path))
        return versions

    def next_file(self, files: Files, change: str, now: datetime) -> tuple[Path, bytes]:
        """Return the place and the bytes of a new version."""
        newest = self.paths()[:1]
        number = int(newest[0].name[:6]) + 1 if newest else 1
        # Latin-1 has one character for each byte, so any file comes back exactly as it was.
        texts = {name: content.decode("latin-1") for name, content in files.items()}
        content = encode("version", _StoredVersion(now, str(change), texts, wording_of(change)))
        return self.folder / f"{number:06}-{new_id()[:8]}{_WITH_CARE}", content

    def expected_files(self) -> set[str]:
        """Return the files that the folder must have, since a version is kept only after them."""
        paths = self.paths()
        if any(path.name.endswith(_WITH_CARE) for path in paths):
            return {*FILE_NAMES}
        return {*FILE_NAMES} - {CARE_FILE} if paths else set()

    def history(self) -> list[Version]:
        """Return a version for each change, the newest first, with care.json filled in.

        Release 2.1 neither copies that file nor changes it. So at any version of its making, the
        file was as the next copy that this release kept shows it.
        """
        history: list[Version] = []
        for version in self.read():
            if history and CARE_FILE in history[-1].files and CARE_FILE not in version.files:
                files = {**version.files, CARE_FILE: history[-1].files[CARE_FILE]}
                if files == history[-1].files:
                    history.pop()  # That copy was kept only to add care.json to this one.
                version = replace(version, files=files)
            history.append(version)
        return history

    def drop_the_oldest(self) -> None:
        for path in self.paths()[MOST_VERSIONS:]:
            path.unlink(missing_ok=True)

    def drop_all(self) -> None:
        """Delete every copy, and with them the names that they hold."""
        for path in self.folder.iterdir():
            if path.is_file() and path.name != LOCK_FILE:
                path.unlink()


def _read_version(path: Path) -> Version:
    stored = decode(path, read_stored(path), {"version": _StoredVersion})
    try:
        files = {
            name: stored.files[name].encode("latin-1") for name in stored.files.keys() & FILE_NAMES
        }
    except UnicodeError as error:
        raise FlawedFileError(path, Flaw.DAMAGED) from error
    for name, content in files.items():
        check_file(Path(name), content)
    change = with_wording(clean_name(stored.change), stored.wording)
    return Version(path.name, stored.saved, change, files)
