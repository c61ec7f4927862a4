"""The dents in the Baron's machines, as they are stored.

Each is an empty folder, whose name says all that there is to say. That is odd, but it suits a
class folder: making a folder happens all at once, one listing reads a whole week, and older
releases, which report any strange file in `results`, pass over a folder without a word.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from game.classroom.storage.folder_clock import FolderClock, clear_probes
from game.classroom.storage.marked_folders import MARK, MARK_LENGTH, make_inside, mark_of, names_in
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.rules.siege import MACHINES, ONE_WEEK, Plan, machine_of, week_of
from game.system.disk import make_folder

BARON_FOLDER = "baron-1"
"""The number is the version of all that is inside it."""

_CUPS_FOLDER = "cups"
_LATEST_WEEKS_KEPT = 3

_DENT = re.compile(rf"{MARK}_{MARK}_(\d{{1,6}})")
_PLAN = re.compile(r"plan_([1-9]\d{0,3})_([1-9]\d{0,3})")
_WEEK = re.compile(r"[12]\d{3}-\d\d-\d\d")


class Dent(NamedTuple):
    """The right answers of one round."""

    child: str
    """The mark of the pupil's id or, if they are on no list, of their name's tag."""
    round: str
    """The mark of the result's id."""
    right: int

    @property
    def folder_name(self) -> str:
        return "_".join(map(str, self))


class Week(NamedTuple):
    """What one week's folder holds."""

    dents: tuple[Dent, ...] = ()
    plan: Plan | None = None
    """If two PCs have each fixed a plan at the same moment, this is the gentler."""


class DentStore:
    """One class's dents and cups, in the `results` of `root`. Any method can raise `OSError`."""

    def __init__(self, root: Path, class_id: str, *, shared: bool) -> None:
        self._results = root / RESULTS_FOLDER
        self._path = self._results / BARON_FOLDER / mark_of(class_id)
        self._shared = shared
        self._clock = FolderClock(self._results / BARON_FOLDER)

    def week_at(self, now: datetime) -> date:
        """Return this week. In a class folder that is by the folder's clock, and not this PC's."""
        return self._clock.week(now) if self._shared else week_of(now.date())

    def read(self, week: date) -> Week:
        names = self._names_in(self._path / week.isoformat())
        plans = [Plan(*map(int, found.groups())) for found in map(_PLAN.fullmatch, names) if found]
        return Week(_dents_named(names), min(plans, default=None))

    def weeks(self) -> list[date]:
        """Return the weeks that have a folder, the earliest first."""
        return _weeks_named(self._names_in(self._path))

    def add(self, week: date, dent: Dent) -> None:
        """Note a dent. Doing so again changes nothing. A week's first clears old weeks away."""
        folder = self._path / week.isoformat()
        opens_the_week = not folder.is_dir()
        self._make(folder / dent.folder_name)
        if opens_the_week:
            self.tidy(week)

    def fix_plan(self, week: date, plan: Plan) -> None:
        self._make(self._path / week.isoformat() / f"plan_{plan.aim}_{plan.crew}")

    def add_cup(self, week: date) -> None:
        self._make(self._cups_for(machine_of(week)) / week.isoformat())

    def has_cup(self, week: date) -> bool:
        return (self._cups_for(machine_of(week)) / week.isoformat()).is_dir()

    def machines_beaten(self) -> set[str]:
        """Return those that have ever fallen. It costs the same however many cups there are."""
        return {machine for machine in MACHINES if self._cups_for(machine).is_dir()}

    def cup_counts(self) -> dict[str, int]:
        return {
            machine: len(_weeks_named(self._names_in(self._cups_for(machine))))
            for machine in MACHINES
        }

    def tidy(self, week: date) -> None:
        with suppress(OSError):  # Children may not be allowed to delete. Then the desk does it.
            _tidy(self._path, week)

    def _cups_for(self, machine: str) -> Path:
        return self._path / _CUPS_FOLDER / machine

    def _names_in(self, folder: Path) -> list[str]:
        names = names_in(folder)
        if not names and self._shared:
            self._results.stat()  # A lost share must not pass for a week with no play.
        return names

    def _make(self, folder: Path) -> None:
        make_inside(self._results, folder, shared=self._shared)


class DentQueue:
    """The dents that this login has made, and not yet got into the class folder."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / BARON_FOLDER

    def read(self) -> tuple[Dent, ...]:
        return _dents_named(names_in(self._path))

    def add(self, dent: Dent) -> None:
        make_folder(self._path / dent.folder_name)

    def discard(self, dent: Dent) -> None:
        with suppress(FileNotFoundError):
            (self._path / dent.folder_name).rmdir()


def tidy_every_class(root: Path, now: datetime) -> None:
    """Clear away the weeks that are over, or raise `OSError`."""
    folder = root / RESULTS_FOLDER / BARON_FOLDER
    clock = FolderClock(folder)
    for class_folder in _class_folders(root):
        _tidy(class_folder, clock.week(now))
    clear_probes(folder)


def delete_dents(root: Path, unwanted: Callable[[Dent], bool]) -> None:
    """Delete these dents from every week of every class, or raise `OSError`."""
    for class_folder in _class_folders(root):
        for week in _weeks_named(names_in(class_folder)):
            folder = class_folder / week.isoformat()
            for name in names_in(folder):
                if any(map(unwanted, _dents_named([name]))):
                    (folder / name).rmdir()


def _tidy(class_folder: Path, week: date) -> None:
    """Delete the weeks that are far from this one, and that the class has plainly left.

    In a synced folder `week` may be wrong, and a few wrong PCs may have made the latest folders.
    So a week goes only when over half as many children have played in one of those.
    """
    folders = {
        each: class_folder / each.isoformat() for each in _weeks_named(names_in(class_folder))
    }
    by_last_change = sorted(folders, key=lambda each: folders[each].stat().st_mtime_ns)
    latest = by_last_change[-_LATEST_WEEKS_KEPT:]
    for each in by_last_change[:-_LATEST_WEEKS_KEPT]:
        if abs(each - week) > ONE_WEEK:
            half = _children_in(folders[each]) / 2
            if any(_children_in(folders[later]) > half for later in latest):
                _delete_week(folders[each])


def _children_in(folder: Path) -> int:
    return len({dent.child for dent in _dents_named(names_in(folder))})


def _delete_week(folder: Path) -> None:
    """Delete empty folders only. A file that someone has put there is not ours to delete."""
    entries = list(folder.iterdir())
    ours = [path for path in entries if _DENT.fullmatch(path.name) or _PLAN.fullmatch(path.name)]
    for path in ours:
        path.rmdir()
    if ours == entries:
        folder.rmdir()


def _class_folders(root: Path) -> list[Path]:
    folder = root / RESULTS_FOLDER / BARON_FOLDER
    return [folder / name for name in names_in(folder) if len(name) == MARK_LENGTH]


def _dents_named(names: list[str]) -> tuple[Dent, ...]:
    """Return a dent for each round. A name of any other shape is someone else's."""
    by_round = {}
    for found in filter(None, map(_DENT.fullmatch, sorted(names))):
        child, round_mark, right = found.groups()
        by_round[round_mark] = Dent(child, round_mark, int(right))
    return tuple(by_round.values())


def _weeks_named(names: list[str]) -> list[date]:
    weeks = []
    for name in filter(_WEEK.fullmatch, names):
        with suppress(ValueError):  # It only looks like a date.
            weeks.append(date.fromisoformat(name))
    return sorted(weeks)
