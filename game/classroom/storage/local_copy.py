"""This login's data folder: its own copy of each result, and what it keeps for a class folder.

Every method waits for the disk, and those that write raise `OSError`.
"""

import hashlib
import os
from pathlib import Path

from game.classroom.setup import Setup
from game.classroom.storage.class_files import Files
from game.classroom.storage.report_folder import delete_report
from game.classroom.storage.result_cache import ResultCache
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Record
from game.levels.class_levels import LEVELS_FOLDER, LevelFile
from game.system.disk import make_folder, replace_file


class LocalCopy:
    """One login's data folder, as it is used with one class folder or with none."""

    def __init__(self, data_dir: Path, class_dir: Path | None) -> None:
        self.results = ResultStore(data_dir)
        self.report_folder = data_dir / "report"
        self.last_seen = data_dir / "classes" / _folder_tag(class_dir) if class_dir else data_dir
        """The folder with what the teacher has set up, for when the class folder is away."""
        self.result_cache = ResultCache(self.last_seen / "cache") if class_dir else None
        self._queue = ResultStore(self.last_seen) if class_dir else None
        self._seen_mark = self.last_seen / "seen"
        self._deletions_mark = self.last_seen / "deletions"

    # Results.

    def keep(self, result: Record) -> None:
        make_folder(self.last_seen)
        # The queue comes first, so that whatever this PC has will reach the class.
        for store in filter(None, (self._queue, self.results)):
            store.create()
            store.add(result)

    def queued(self) -> list[Record]:
        return self._queue.read() if self._queue else []

    def take_off_queue(self, result: Record) -> None:
        if self._queue:
            self._queue.discard(result)

    # The class folder.

    def note_class_seen(self) -> None:
        make_folder(self.last_seen)
        self._seen_mark.touch()

    def has_seen_class(self) -> bool:
        """Tell whether this login has ever found the class folder set up."""
        return os.path.exists(self._seen_mark)  # noqa: PTH110 (`Path.exists` can raise)

    def copy_files(self, files: Files) -> None:
        """Keep these of the teacher's files."""
        for name, content in files.items():
            _write_if_different(self.last_seen / name, content)

    def copy_levels(self, levels: tuple[LevelFile, ...]) -> None:
        """Keep the teacher's levels, and drop any that the teacher has withdrawn."""
        folder = self.last_seen / LEVELS_FOLDER
        withdrawn = set(folder.glob("*/*"))
        for number, level in enumerate(file for file in levels if not file.problem):
            # Two games may have a level of one name, so each file gets a folder of its own.
            path = folder / str(number) / level.path.name
            _write_if_different(path, level.content)
            withdrawn.discard(path)
        for path in withdrawn:
            path.unlink()

    def forget_deleted(self, setup: Setup) -> None:
        """Delete this login's copies of all that the teacher has deleted for good.

        The queue is left alone. A game in there is nowhere else yet, so nobody chose to delete it.
        """
        roster = setup.roster
        deleted_results = roster.corrections.deleted_results
        deleted_pupils = {leaver.id for leaver in roster.leavers.values() if leaver.name is None}
        self.results.delete_ids(deleted_results)
        self.results.delete(roster.tags_of(roster.removal_dates), roster.is_deleted)

        # The report and the cache need clearing only once for each deletion.
        deletions = f"{len(deleted_pupils)} pupils, {len(deleted_results)} results".encode()
        if (deleted_pupils or deleted_results) and _read_if_there(
            self._deletions_mark
        ) != deletions:
            if self._queue:
                tags = roster.tags_of(deleted_pupils)
                self.results.delete(tags, lambda result: result.pupil_id in deleted_pupils)
            if self.result_cache:
                self.result_cache.forget(deleted_results)
            delete_report(self.report_folder)
            replace_file(self._deletions_mark, deletions)


def _read_if_there(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _write_if_different(path: Path, content: bytes) -> None:
    if _read_if_there(path) != content:
        replace_file(path, content)


def _folder_tag(folder: Path) -> str:
    """Tell class folders apart without asking them, as they may be out of reach."""
    spelling = os.path.normcase(os.path.normpath(folder.absolute()))
    return hashlib.sha256(os.fsencode(spelling)).hexdigest()[:16]
