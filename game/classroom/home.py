"""This PC's data folder: its own copy of each result, and what it keeps for a class folder.

Every method waits for the disk, and those that write raise `OSError`.
"""

import hashlib
import os
from pathlib import Path

from game.classroom.class_files import write_offer, write_roster
from game.classroom.offer import Offer
from game.classroom.results import Result
from game.classroom.roster import Roster
from game.classroom.store import ResultStore


class Home:
    def __init__(self, data_dir: Path, class_dir: Path | None) -> None:
        self.results = ResultStore(data_dir)
        self.stand_in = data_dir / "classes" / _folder_tag(class_dir) if class_dir else data_dir
        """Has the class list and the offer, as last seen, for when the class folder is away."""
        self._queue = ResultStore(self.stand_in) if class_dir else None
        self._mirrored: object = None
        self._seen_mark = self.stand_in / "seen"

    def keep(self, result: Result) -> None:
        self.stand_in.mkdir(parents=True, exist_ok=True)
        if self._queue:
            self._queue.add(result)  # First, so that whatever this PC has will reach the class.
        self.results.add(result)

    def queued(self) -> list[Result]:
        return list(self._queue.read().results.values()) if self._queue else []

    def take_off_queue(self, result: Result) -> None:
        if self._queue:
            self._queue.discard(result)

    def note_class_seen(self) -> None:
        self.stand_in.mkdir(parents=True, exist_ok=True)
        self._seen_mark.touch()

    def has_seen_class(self) -> bool:
        """Tell whether this login has ever found the class folder set up."""
        return os.path.exists(self._seen_mark)  # noqa: PTH110 (`Path.exists` can raise)

    def mirror(self, roster: Roster, offer: Offer) -> None:
        """Copy the class's list and offer, and delete the results of pupils who were removed."""
        state = roster.names, roster.former_names, offer
        if state == self._mirrored:
            return
        write_roster(self.stand_in, roster)
        write_offer(self.stand_in, offer)
        self.results.delete(roster.tags_of(roster.removed_ids), roster.was_removed)
        self._mirrored = state


def _folder_tag(folder: Path) -> str:
    """Tell class folders apart without asking them, as they may be out of reach."""
    spelling = os.path.normcase(os.path.normpath(folder.absolute()))
    return hashlib.sha256(os.fsencode(spelling)).hexdigest()[:16]
