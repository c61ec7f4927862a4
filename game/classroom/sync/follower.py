"""Keeps up with what the teacher has set, and keeps a copy for when the class folder is away.

One rule covers outages, damage and conflict copies alike: a file that cannot be read this time
stays as it was last time. The teacher's desk is where the trouble is explained.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.classroom.setup import Setup
from game.classroom.storage.class_files import Files, setup_from
from game.classroom.storage.folder_reader import FolderReader
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.sync.class_link import ClassLink
from game.levels.class_levels import LevelFile, read_level_files
from game.system.jobs import Chore, Jobs

_Read = tuple[Files, tuple[LevelFile, ...]]


class Follower:
    """The teacher's files, as well as this PC knows them.

    `on_read` is called after each reading. It is told whether the one before was up to date too,
    in which case any difference is an edit that the teacher has made during the lesson.
    """

    def __init__(
        self,
        jobs: Jobs,
        data_dir: Path,
        local: LocalCopy,
        link: ClassLink | None,
        on_read: Callable[[bool], object],
    ) -> None:
        self.setup = Setup()
        self._local = local
        self._link = link
        self._on_read = on_read
        self._copy_reader = FolderReader(local.last_seen)
        self._from_copy: Files = {}
        self._from_class: Files = {}
        self._levels: tuple[LevelFile, ...] = ()
        self._class_has_answered = False
        self.is_up_to_date = False
        self._copied: Setup | None = None

        self._readers = [Chore(jobs, data_dir, lambda: self._read_copy, self._take_copy)]
        if link:
            read_class = partial(_read_class, link)
            self._readers.append(Chore(jobs, link.folder, lambda: read_class, self._take_class))
        self._assembler = Chore(jobs, self, self._assembling, self._take_setup)
        self._copier = Chore(jobs, data_dir, self._copying, self._note_copied)

    def refresh(self) -> None:
        for reader in self._readers:
            reader.start()

    def _read_copy(self) -> _Read:
        files: Files = {}
        with suppress(FileNotFoundError, NotADirectoryError):  # There is no copy yet.
            files = self._copy_reader.read().files
        return files, read_level_files(self._local.last_seen)

    def _take_copy(self, read: _Read) -> None:
        files, levels = read
        self._from_copy = {**self._from_copy, **files}
        if not self._class_has_answered:  # The copy can be slower to load than the real thing.
            self._levels = levels
        self._assembler.start()

    def _take_class(self, read: _Read) -> None:
        files, self._levels = read
        self._from_class = {**self._from_class, **files}
        self._class_has_answered = True
        self._assembler.start()

    def _assembling(self) -> Callable[[], tuple[Setup, bool]]:
        """A whole school's roster takes too long to make between two frames, so that is a job."""
        files = {**self._from_copy, **self._from_class}
        levels = self._levels
        is_up_to_date = self._class_has_answered or self._link is None
        return lambda: (setup_from(files, levels), is_up_to_date)

    def _take_setup(self, assembled: tuple[Setup, bool]) -> None:
        was_up_to_date = self.is_up_to_date
        self.setup, self.is_up_to_date = assembled
        self._on_read(was_up_to_date)
        if self._link and self.is_up_to_date and self.setup != self._copied:
            self._copier.start()

    def _copying(self) -> Callable[[], Setup]:
        local = self._local
        files = self._from_class
        setup = self.setup

        def copy() -> Setup:
            local.copy_files(files)
            local.copy_levels(setup.levels)
            local.forget_deleted(setup)
            return setup

        return copy

    def _note_copied(self, setup: Setup) -> None:
        self._copied = setup


def _read_class(link: ClassLink) -> _Read:
    # The levels come first, because those of a share that has just gone look merely withdrawn.
    levels = read_level_files(link.folder)
    return link.read().files, levels
