"""Writes the teacher's files, in an order that is safe to cut short at any point."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from game.classroom.bin import Bin
from game.classroom.setup import Setup
from game.classroom.stamps import new_id
from game.classroom.storage.class_files import BIN_FILE, Files, bin_file_of, files_of
from game.classroom.storage.permissions import inherit_permissions
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.classroom.storage.versions import LOCK_FILE, VERSIONS_FOLDER, Versions
from game.levels.class_levels import LEVELS_FOLDER
from game.system.disk import make_folder, replace_file, write_through
from game.system.lock import locked


class FolderWriter:
    """A writer for one folder, which is `shared` if other logins use it too.

    Every draft starts in `versions`. A lost share that leaves an empty folder behind has no such
    place, so nothing can be written there by mistake. Every method can raise `OSError`.
    """

    def __init__(self, folder: Path, *, shared: bool) -> None:
        self._folder = folder
        self._shared = shared
        self._versions = Versions(folder)

    def make_folders(self, listing: set[str]) -> None:
        """Make the folders that the listing lacks."""
        for name in (RESULTS_FOLDER, VERSIONS_FOLDER):
            if name not in listing:
                self._make_folder(self._folder / name)

    def prove_writable(self) -> None:
        probe = self._folder / f"{new_id()}.tmp"
        try:
            write_through(probe, "xb", b"Number Arcade can write here.\n")
        finally:
            probe.unlink(missing_ok=True)

    @contextmanager
    def lock(self) -> Iterator[None]:
        path = self._versions.folder / LOCK_FILE
        with locked(path):
            if self._shared:
                inherit_permissions(path, others_write=True)
            yield

    def replace_files(self, found: Files, old_bin: Bin, setup: Setup) -> Files:
        """Replace those of the six files that have changed, and return all six.

        Whatever is in the bin counts as removed. So what is being removed goes into the bin first,
        and what is being brought back leaves it last. In between, nobody is in neither place.
        """
        on_disk = dict(found)
        newly_removed = [item for item in setup.bin.items if old_bin.by_id(item.id) is None]
        steps = [(BIN_FILE, bin_file_of(old_bin.with_items(newly_removed)))]
        steps += files_of(setup).items()
        for name, content in steps:
            if on_disk.get(name) != content:
                self._replace(self._folder / name, content)
                on_disk[name] = content
        return on_disk

    def add_levels(self, contents: Mapping[str, bytes]) -> None:
        """Write new level files. None is ever replaced."""
        folder = self._folder / LEVELS_FOLDER
        for name, content in contents.items():
            self._make_folder(folder)
            write_through(folder / name, "xb", content)
            self._share(folder / name)

    def keep_version(self, files: Files, change: str, now: datetime) -> None:
        """Keep a copy of these files, unless the newest version is one."""
        newest = [version.files for version in self._versions.read(most=1)]
        if files and files not in newest:
            self._replace(*self._versions.next_file(files, change, now))
            with suppress(PermissionError):  # Then there are a few more versions than usual.
                self._versions.drop_the_oldest()

    def set_aside(self, name: str) -> None:
        """Move a damaged file out of the way. Someone may still be able to mend it by hand."""
        (self._folder / name).rename(self._versions.folder / f"damaged-{new_id()[:8]}-{name}")

    def _replace(self, path: Path, content: bytes) -> None:
        replace_file(path, content, self._versions.folder, self._share)

    def _make_folder(self, path: Path) -> None:
        if make_folder(path, parents=False):
            self._share(path)

    def _share(self, path: Path) -> None:
        if self._shared:
            inherit_permissions(path)
