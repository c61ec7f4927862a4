"""The one door for every change to the teacher's files.

Two teachers may share a folder, over a network that comes and goes. So each change takes the same
four steps, in `ClassFolder.change`:

1. Wait for the lock, so that two desks take turns.
2. Read the files afresh. One that was there and now is not is an outage, never an empty class.
3. Apply the change to what was read, not to what the screen showed.
4. Replace the files at once, and then keep a copy to go back to.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.classroom import stamps
from game.classroom.setup import Setup
from game.classroom.storage.class_files import FILE_NAMES, NO_CARE, Files, setup_from
from game.classroom.storage.folder_reader import FolderContents, FolderReader
from game.classroom.storage.folder_writer import FolderWriter
from game.classroom.storage.json_files import Flaw
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.classroom.storage.versions import VERSIONS_FOLDER, Version, Versions
from game.classroom.teacher import file_errors
from game.classroom.teacher.changes.draft import Change, Draft
from game.classroom.teacher.changes.going_back import go_back
from game.classroom.teacher.file_errors import FolderAwayError, opening, writing
from game.levels.class_levels import read_level_files
from game.message import Message, sentences
from game.system.disk import make_folder
from game.system.errors import InputError, reason_for


@dataclass(frozen=True)
class Snapshot:
    """What a class folder held at one moment, and what the teacher should be told of it."""

    setup: Setup = field(default_factory=Setup)
    warnings: tuple[str, ...] = ()
    flaws: dict[str, Flaw] = field(default_factory=dict)
    """The teacher's files that could not be used, by name."""


class ClassFolder:
    """A class folder or, when there is none, this login's data folder.

    Every method waits for the disk, and raises `InputError` with the cause when it cannot go on.
    """

    def __init__(
        self, data_dir: Path, class_dir: Path | None, now: stamps.Calendar = stamps.now
    ) -> None:
        self.path = class_dir or data_dir
        self.local = LocalCopy(data_dir, class_dir)
        self.now = now
        self._is_shared = class_dir is not None
        self._reader = FolderReader(self.path)
        self._writer = FolderWriter(self.path, shared=self._is_shared)
        self._versions = Versions(self.path)
        self._was_set_up = False
        self._files_seen: set[str] = set()

    def read(self) -> Snapshot:
        """Return what is set up. Refuse unless every one of the teacher's files can be used."""
        snapshot = self.read_despite_damage()
        self._refuse_flaws(snapshot.flaws)
        return snapshot

    def read_despite_damage(self) -> Snapshot:
        """Count a damaged file as empty. That is good enough for a report, which names it."""
        levels = read_level_files(self.path)
        found = self._look()
        self._refuse_missing(found)
        warnings = tuple(
            file_errors.conflict_warning(name, copy_name)
            for name, copy_name in found.conflict_copies.items()
        )
        return Snapshot(setup_from(found.files, levels), warnings, found.flaws)

    def change(self, change: Change) -> str:
        """Make one change, and return what to tell the teacher."""
        return self._change(change, self._sound_files)

    def versions(self) -> list[Version]:
        """Return the versions that the teacher can go back to, the newest first."""
        if VERSIONS_FOLDER not in self._look().listing:
            return []
        with opening(self.path):
            return self._versions.history()

    def go_back_to(self, version: Version, latest_seen: Version) -> str:
        """Undo every change since a version, unless there is one that the teacher has not seen."""

        def change(draft: Draft) -> str:
            if self._versions.history()[:1] != [latest_seen]:
                raise InputError(
                    Message("another desk has just made a change; look at the list again")
                )
            return go_back(version, draft)

        return self.change(change)

    def mend(self) -> str:
        """Replace each lost or damaged file. This is the one change that works without them."""
        return self._change(
            lambda _draft: Message("The files are whole again."), self._mended_files
        )

    def set_up(self, *, even_if_it_was_emptied: bool = False) -> None:
        """Make this a class folder, unless it is one, and prove that it can be written."""
        was_emptied = self.was_emptied()
        if was_emptied and not even_if_it_was_emptied:
            raise FolderAwayError(self.path)
        with writing(self.path):
            if was_emptied or not self._has_been_set_up():
                make_folder(self.path)
                self._files_seen.clear()
            self._writer.make_folders(self._reader.listing())
            self._writer.prove_writable()
        if was_emptied:
            # Each PC keeps its copy of the old list until it finds a new one, so write that.
            self.change(lambda _draft: Message("The class folder is started afresh."))

    def was_emptied(self) -> bool:
        """Tell whether this login has seen a class here, and there is none now."""
        return not self._reader.is_set_up() and self._has_been_set_up()

    def check_present(self) -> None:
        """Refuse if the share has gone, since its results would only look few."""
        self._look()

    def has_results(self) -> bool:
        return RESULTS_FOLDER in self._look().listing

    def _change(self, change: Change, choose_files: Callable[[FolderContents], Files]) -> str:
        with writing(self.path), self._turn():
            levels = read_level_files(self.path)
            # From here to the write nothing is slow, since an older release takes no lock.
            found = self._look()
            before = setup_from(choose_files(found), levels)
            draft = Draft(before, self.now())
            message = change(draft)
            draft.forget_deleted_pupils()
            self._writer.add_levels(draft.new_levels)
            files = self._writer.replace_files(found.files, before.bin, draft.setup)
            self._files_seen.update(files)
            if not draft.keeps_versions:
                self._versions.drop_all()
            try:
                if draft.keeps_versions and found.files and not found.flaws:
                    as_found = {**NO_CARE, **found.files}
                    elsewhere = Message("Changes that were made elsewhere.")
                    self._writer.keep_version(as_found, elsewhere, draft.now)
                self._writer.keep_version(files, message, draft.now)
            except OSError as error:
                no_copy = Message(
                    "No copy could be kept to go back to: {reason}.", reason=reason_for(error)
                )
                message = sentences(message, no_copy)
        return message

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Hold the lock. The folder is looked at first, so that none is made on a lost share."""
        if not self._is_shared:
            make_folder(self.path)
        self._writer.make_folders(self._look().listing)
        with self._writer.lock():
            yield

    def _look(self) -> FolderContents:
        """Read the folder, and count as missing any file that ought to be there."""
        if not self._is_shared and not self.path.exists():
            return FolderContents(set())  # Nothing has been saved on this PC yet.
        with opening(self.path):
            found = self._reader.read()
            absent = {*FILE_NAMES} - found.files.keys() - found.flaws.keys()
            expected = self._files_seen | found.conflict_copies.keys()
            if absent and VERSIONS_FOLDER in found.listing:
                expected |= self._versions.expected_files()
        if found.is_set_up:
            self._note_set_up()
        elif self._has_been_set_up():
            raise FolderAwayError(self.path)
        found.flaws |= dict.fromkeys(sorted(absent & expected), Flaw.MISSING)
        self._files_seen.update(found.files)
        return found

    def _has_been_set_up(self) -> bool:
        return self._was_set_up or (self._is_shared and self.local.has_seen_class())

    def _note_set_up(self) -> None:
        if self._is_shared and not self._was_set_up:
            with suppress(OSError):  # Then only this run remembers it.
                self.local.note_class_seen()
        self._was_set_up = True

    def _sound_files(self, found: FolderContents) -> Files:
        self._refuse_missing(found)
        self._refuse_flaws(found.flaws)
        return found.files

    def _mended_files(self, found: FolderContents) -> Files:
        """Fill the place of each lost or damaged file from the newest version that has it."""
        versions = self._versions.read()
        if not versions:
            raise InputError(Message("there is no earlier version to mend the files from"))
        for name, flaw in found.flaws.items():
            if flaw in (Flaw.DAMAGED, Flaw.FOREIGN):
                self._writer.set_aside(name)
            elif flaw is not Flaw.MISSING or name in found.listing:
                raise file_errors.flawed_file(self.path / name, flaw)
            elif name in found.conflict_copies:  # The copy may be newer than any version.
                raise file_errors.renamed_file(self.path / name, found.conflict_copies[name])
        files = dict(found.files)
        for version in versions:
            files = {**version.files, **files}
        return files

    def _refuse_missing(self, found: FolderContents) -> None:
        for name, flaw in found.flaws.items():
            if flaw is Flaw.MISSING:
                copy_name = found.conflict_copies.get(name)
                if copy_name and name not in found.listing:
                    raise file_errors.renamed_file(self.path / name, copy_name)
                raise file_errors.flawed_file(self.path / name, flaw)

    def _refuse_flaws(self, flaws: dict[str, Flaw]) -> None:
        for name, flaw in flaws.items():
            raise file_errors.flawed_file(self.path / name, flaw)
