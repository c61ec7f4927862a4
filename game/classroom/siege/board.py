"""Finds what the board shows, from the class folder alone. It waits for the disk."""

from collections import Counter
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.classroom.school import SchoolClass
from game.classroom.setup import Setup
from game.classroom.siege.lookout import SEVERAL_CHILDREN, Lookout, Sighting
from game.classroom.stamps import Calendar
from game.classroom.storage.class_files import setup_from
from game.classroom.storage.dent_store import Dent, mark_of
from game.classroom.storage.folder_reader import FolderReader
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Record
from game.rules.siege import Standing

_VOTERS = 9
"""The week is the one in which most of the last few children have played."""


class Pilot(NamedTuple):
    """One child on the board. The rocket and the hat are as their latest dent names them."""

    mark: str
    name: str
    rocket: str = ""
    hat: str = ""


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
        self._own_week: date | None = None
        self._rounds_seen: set[str] = set()
        self._changed_at: dict[date, int] = {}
        self._votes: dict[str, date] = {}
        """For each child who has played since the board was opened, their week. The latest last."""
        self._signed: dict[str, Record] = {}
        self._cups: dict[tuple[date, bool], dict[str, int]] = {}

    def look(self) -> BoardView:
        setup = self._read_setup()
        own = setup.school.by_id(self._class_id)
        if own is None:
            raise ClassGoneError
        sighting = self._lookout.look(self._week(), setup)
        standing = sighting.standing
        moment = standing.week, standing.is_beaten
        if moment not in self._cups:
            self._cups[moment] = self._lookout.store.cup_counts()
        name = "" if own.name == SchoolClass.name else own.name
        is_on = setup.has_siege(own)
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
        """Go by this PC's clock, unless the children are plainly playing in another week."""
        own_week = self._lookout.week_on(self._now().date())
        is_first_look = own_week != self._own_week
        for dent, week in self._new_dents():
            self._votes.pop(dent.child, None)
            self._votes[dent.child] = week
        if is_first_look:  # What was there already may be from any day.
            self._own_week = own_week
            self._votes = {}
            self._lookout.store.tidy(own_week)
        votes = Counter(list(self._votes.values())[-_VOTERS:])
        for week, count in votes.most_common(1):
            if count >= SEVERAL_CHILDREN and count > votes[own_week]:
                return week
        return own_week

    def _new_dents(self) -> list[tuple[Dent, date]]:
        """Return the dents that have come since the last look, in whichever week."""
        store = self._lookout.store
        new = []
        for week in store.weeks():
            changed_at = store.changed_at(week)
            if changed_at != self._changed_at.get(week):
                dents = store.read(week).dents
                new += [(dent, week) for dent in dents if dent.round not in self._rounds_seen]
                self._rounds_seen.update(dent.round for dent in dents)
                self._changed_at[week] = changed_at
        return new

    def _pilots(self, sighting: Sighting) -> tuple[Pilot, ...]:
        members = sighting.members
        last_week = self._lookout.week_before(sighting.standing.week).dents
        latest = {}
        for dents in (last_week, sighting.dents):
            for dent in sorted(dents, key=lambda dent: dent.number):
                if child := members.child_of(dent):
                    latest[child] = dent
        names = members.labels or self._typed_names(set(latest))
        pilots = {mark: Pilot(mark, name) for mark, name in names.items()}
        for mark in pilots.keys() & latest.keys():
            pilots[mark] = pilots[mark]._replace(rocket=latest[mark].rocket, hat=latest[mark].hat)
        return tuple(sorted(pilots.values()))

    def _typed_names(self, marks: set[str]) -> dict[str, str]:
        """Return the names of children who are on no list. A dent has none, but a result has."""
        if marks - self._signed.keys():
            for tag in self._results.tags():
                mark = mark_of(tag)
                if mark in marks - self._signed.keys() and (record := self._results.latest(tag)):
                    self._signed[mark] = record
        return {mark: self._signed[mark].player for mark in marks & self._signed.keys()}
