"""Finds what the board shows, from the class folder alone. It waits for the disk."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.classroom.school import SchoolClass
from game.classroom.setup import Setup
from game.classroom.siege.lookout import Lookout, Sighting
from game.classroom.stamps import Calendar
from game.classroom.storage.class_files import setup_from
from game.classroom.storage.folder_reader import FolderReader
from game.classroom.storage.marked_folders import mark_of
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Record
from game.rules.siege import Standing, week_of


class Pilot(NamedTuple):
    """One child on the board."""

    mark: str
    name: str


class BoardView(NamedTuple):
    """All that the board shows at one moment."""

    class_name: str
    """It is empty if the teacher has not named the class."""
    is_on: bool
    standing: Standing
    pilots: tuple[Pilot, ...]
    cups: dict[str, int]
    """How often each machine has been beaten."""


class ClassGoneError(OSError):
    """The class that the board was showing is not in the folder any more."""


class BoardWatch:
    """The board's eye on one class. One thread at a time may use it, and it can raise `OSError`."""

    def __init__(self, root: Path, class_id: str, now: Calendar, *, shared: bool) -> None:
        self._class_id = class_id
        self._now = now
        self._shared = shared
        self._reader = FolderReader(root)
        self._results = ResultStore(root)
        self._lookout = Lookout(root, class_id, shared=shared)
        self._files: dict[str, bytes] = {}
        self._tidied_in: date | None = None
        self._signed: dict[str, Record] = {}
        self._cups: dict[tuple[date, bool], dict[str, int]] = {}

    def look(self) -> BoardView:
        setup = self._read_setup()
        own = setup.school.by_id(self._class_id)
        if own is None:
            raise ClassGoneError
        is_on = setup.has_siege(own)
        # Asking the folder for the time writes to it, which a fight that is turned off must not.
        week = self._week() if is_on else week_of(self._now().date())
        sighting = self._lookout.look(week, setup)
        standing = sighting.standing
        moment = standing.week, standing.is_beaten
        if moment not in self._cups:
            self._cups[moment] = self._lookout.store.cup_counts()
        name = "" if own.name == SchoolClass.name else own.name
        return BoardView(name, is_on, standing, self._pilots(sighting), self._cups[moment])

    def _read_setup(self) -> Setup:
        """Return the teacher's files. One that cannot be read stays as it was last time."""
        try:
            self._files |= self._reader.read().files
        except FileNotFoundError:
            if self._shared:  # A data folder is missing only because nobody has played yet.
                raise
        return setup_from(self._files)

    def _week(self) -> date:
        store = self._lookout.store
        week = store.week_at(self._now())
        if week != self._tidied_in:
            self._tidied_in = week
            store.tidy(week)
        return week

    def _pilots(self, sighting: Sighting) -> tuple[Pilot, ...]:
        members = sighting.members
        dents = (*self._lookout.week_before(sighting.standing.week).dents, *sighting.dents)
        names = members.labels or self._typed_names(set(members.right_answers(dents)))
        return tuple(sorted(Pilot(mark, name) for mark, name in names.items()))

    def _typed_names(self, marks: set[str]) -> dict[str, str]:
        """Return the names of children who are on no list. A dent has none, but a result has."""
        if marks - self._signed.keys():
            for tag in self._results.tags():
                mark = mark_of(tag)
                if mark in marks - self._signed.keys() and (record := self._results.latest(tag)):
                    self._signed[mark] = record
        return {mark: self._signed[mark].player for mark in marks & self._signed.keys()}
