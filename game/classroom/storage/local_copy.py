"""This login's data folder: its own copy of each result, and what it keeps for a class folder.

Every method waits for the disk, and those that write raise `OSError`.
"""

import hashlib
import os
from pathlib import Path

from game.classroom.storage.class_files import Setup, write_offer, write_roster, write_school
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Record
from game.levels.class_levels import LEVELS_FOLDER
from game.system.disk import make_folder, replace_files


class LocalCopy:
    def __init__(self, data_dir: Path, class_dir: Path | None) -> None:
        self.results = ResultStore(data_dir)
        self.last_seen = data_dir / "classes" / _folder_tag(class_dir) if class_dir else data_dir
        """The folder with what the teacher has set up, for when the class folder is away."""
        self._queue = ResultStore(self.last_seen) if class_dir else None
        self._seen_mark = self.last_seen / "seen"

    def keep(self, result: Record) -> None:
        make_folder(self.last_seen)
        if self._queue:
            self._queue.add(result)  # First, so that whatever this PC has will reach the class.
        self.results.add(result)

    def queued(self) -> list[Record]:
        return list(self._queue.read().results.values()) if self._queue else []

    def take_off_queue(self, result: Record) -> None:
        if self._queue:
            self._queue.discard(result)

    def note_class_seen(self) -> None:
        make_folder(self.last_seen)
        self._seen_mark.touch()

    def has_seen_class(self) -> bool:
        """Tell whether this login has ever found the class folder set up."""
        return os.path.exists(self._seen_mark)  # noqa: PTH110 (`Path.exists` can raise)

    def mirror(self, setup: Setup) -> None:
        """Copy what the teacher has set up, and delete the results that the teacher has deleted."""
        roster = setup.roster
        write_roster(self.last_seen, roster)
        write_offer(self.last_seen, setup.offer)
        write_school(self.last_seen, setup.school)
        # Two games may have a level of one name, so each file gets a folder of its own.
        folder = self.last_seen / LEVELS_FOLDER
        good = enumerate(file for file in setup.levels if not file.problem)
        copies = {folder / str(number) / file.path.name: file.content for number, file in good}
        replace_files(copies)
        for withdrawn in {*folder.glob("*/*")} - copies.keys():
            withdrawn.unlink()
        self.results.delete_ids(roster.corrections.deleted_results)
        self.results.delete(roster.tags_of(set(roster.removal_dates)), roster.is_deleted)


def _folder_tag(folder: Path) -> str:
    """Tell class folders apart without asking them, as they may be out of reach."""
    spelling = os.path.normcase(os.path.normpath(folder.absolute()))
    return hashlib.sha256(os.fsencode(spelling)).hexdigest()[:16]
