"""A child's way to the class folder, which may be on a network that comes and goes."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.classroom.offer import Offer
from game.classroom.pupils.roster import Roster
from game.classroom.school import School
from game.classroom.storage.class_files import is_set_up, read_offer, read_roster, read_school
from game.classroom.storage.json_files import FlawedFileError
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Record
from game.levels.class_levels import LevelFile, read_level_files


class ClassFiles(NamedTuple):
    """What the teacher has set. A flawed file gives `None`: the teacher's screen explains it."""

    roster: Roster | None
    offer: Offer | None
    school: School | None
    levels: tuple[LevelFile, ...]
    is_set_up: bool


def read_class_files(folder: Path) -> ClassFiles:
    roster = offer = school = None
    with suppress(FlawedFileError):
        roster = read_roster(folder)
    with suppress(FlawedFileError):
        offer = read_offer(folder)
    with suppress(FlawedFileError):
        school = read_school(folder)
    levels = read_level_files(folder)
    # Asked last, because the files of a share that has just gone away look merely missing.
    return ClassFiles(roster, offer, school, levels, is_set_up(folder))


class ClassLink:
    """Only jobs in the class folder's lane use it. Out of reach, it raises `OSError`."""

    def __init__(self, folder: Path, local: LocalCopy) -> None:
        self._folder, self._local = folder, local
        self._seen_set_up = False

    def read(self) -> ClassFiles:
        files = read_class_files(self._folder)
        self._check_present(files.is_set_up)
        if not (files.offer and files.school):  # Or the last good copy would be written over.
            last = read_class_files(self._local.last_seen)
            return files._replace(
                offer=files.offer or last.offer, school=files.school or last.school
            )
        return files

    def deliver(self, result: Record) -> None:
        roster = None
        with suppress(FlawedFileError):
            roster = read_roster(self._folder)
        self._check_present(is_set_up(self._folder))
        if not (roster and roster.is_deleted(result)):
            ResultStore(self._folder, shared=True).add(result)
            self._seen_set_up = True

    def _check_present(self, found_set_up: bool) -> None:
        if found_set_up:
            self._seen_set_up = True
        elif self._is_away():
            raise FileNotFoundError(self._folder)

    def _is_away(self) -> bool:
        """A share that drops can leave an empty folder behind, which is not the class's."""
        was_set_up = self._seen_set_up or self._local.has_seen_class()
        return was_set_up or not os.path.isdir(self._folder)  # noqa: PTH112 (`Path`'s can raise)
