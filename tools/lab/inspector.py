"""What must hold, however much goes wrong. The inspector sees the share itself, with no outage.

1. A desk changes only the pupils and classes that its teacher clicked on.
2. No pupil ever vanishes: each is in a class or in the bin.
3. No result file is deleted, except one that a teacher was shown and deleted for good.
4. A game is with the child who played it, and stays there unless a teacher moves it. So is each
   part of a game for two.
5. Once the bin is emptied back, every saved game is in its class's report exactly once.
6. A child's settings, in a class or in the bin, change only when a teacher changes them. So do the
   passwords and the signs.
"""

import csv
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.classroom.report.records import Records
from game.classroom.setup import Setup
from game.classroom.stamps import Calendar
from game.classroom.storage.class_files import FILE_NAMES, setup_from
from game.classroom.storage.result_file import read_record
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.classroom.teacher.changes.removing import bring_back
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.report_files import Order, write_report
from game.classroom.teacher.results import FolderResults
from game.learning.results import Result
from tools.lab.machines import Played
from tools.lab.mishaps import conflict_copy_of
from tools.lab.teacher import NEW, Decisions, Intent, whole_bin

_IN_THE_BIN = "in the bin"


class _Place(NamedTuple):
    """What a pupil is called, and where they are."""

    name: str
    class_id: str


class Inspector:
    """Compares the class folder with how it last was, and raises `AssertionError` at a fault."""

    def __init__(self, folder: Path, games: dict[str, Played], decisions: Decisions) -> None:
        self._folder = folder
        self._games = games
        self._decisions = decisions
        self._setup = self._read_setup()
        self._results: dict[str, Result] = {}
        self._given_names: dict[str, str] = {}

    def check(self, intent: Intent) -> None:
        """Check what has happened since the last check, which only `intent` can have caused."""
        before = self._setup
        self._setup = self._read_setup()
        self._check_pupils(_places(before), _places(self._setup), intent)
        if intent.is_going_back:
            for game in self._games.values():
                if game.goes_by_name:
                    game.owner = None  # Going back undoes joins, as it is meant to.
        else:
            self._check_classes(before, intent)
            self._check_arrangements(before, intent)
        self._check_result_files()
        for result in self._results.values():
            self._check_owner(result)

    def check_reports(self, home: Path, now: Calendar) -> int:
        """Bring everything back from the bin, and return how many games had to be reported."""
        folder = ClassFolder(home, self._folder, now)
        results = FolderResults(folder)
        while items := whole_bin(results, view := _first_class(folder)):
            folder.change(partial(bring_back, items[-1], view.own))
            self.check(Intent({items[-1].class_id, *items[-1].pupil_ids}))

        snapshot = folder.read()
        everyone = _rows_of(results.of_every_class(snapshot), home / "report")
        by_class = {
            own.id: _rows_of(results.of_class(snapshot, own), home / "report")
            for own in snapshot.setup.school.classes
        }
        deleted = {each.level for each in self._deleted_results()}
        owed = [game for game in self._games.values() if game.was_reported_saved]
        owed = [game for game in owed if game.level not in deleted]
        moved = snapshot.setup.roster.moved
        moved_to = {each.level: moved.get(each.id) for each in self._results.values()}
        for game in owed:
            assert len(everyone[game.level]) == 1, f"{game} is under {everyone[game.level]}"
            pupil = snapshot.setup.roster.by_id(moved_to[game.level] or game.owner)
            if pupil:
                own = snapshot.setup.school.class_of(pupil.id)
                for rows in (everyone, by_class[own.id]):
                    assert rows[game.level] == [pupil.full_name], f"{game} is {rows[game.level]}'s"
        return len(owed)

    def _deleted_results(self) -> Iterator[Result]:
        for record in self._decisions.deleted_files.values():
            if isinstance(record, Result) and self._setup.roster.is_deleted(record):
                yield record

    def _read_setup(self) -> Setup:
        files = {}
        for name in FILE_NAMES:
            # While a file is renamed, its copy is the truth.
            for path in (conflict_copy_of(self._folder / name), self._folder / name):
                with suppress(FileNotFoundError):
                    files[name] = path.read_bytes()
        return setup_from(files)

    def _check_pupils(
        self, before: dict[str, _Place], after: dict[str, _Place], intent: Intent
    ) -> None:
        for pupil_id, place in before.items():
            assert pupil_id in after, f"{place.name} has vanished"
            went_with_their_class = place.class_id in intent.whole_classes
            # An import takes "Sam Lee" for the class's plain "Sam", and its preview says so.
            was_imported = intent.new_pupils.get(after[pupil_id].name) == place.class_id
            was_meant = pupil_id in intent.ids or went_with_their_class or was_imported
            if not (intent.is_going_back or was_meant):
                assert after[pupil_id] == place, f"nobody made {place} into {after[pupil_id]}"
        for pupil_id in after.keys() - before.keys():
            place = after[pupil_id]
            if not (intent.is_going_back or intent.whole_classes or pupil_id in intent.ids):
                assert intent.new_pupils.get(place.name) == place.class_id, f"nobody added {place}"
        # The first name seen counts. A deleted pupil's late games come back under any nickname.
        for pupil in self._setup.roster.pupils:
            self._given_names.setdefault(pupil.id, pupil.name.given)
        for leaver in self._setup.bin.leavers:
            if leaver.name:
                self._given_names.setdefault(leaver.id, leaver.name.given)

    def _check_classes(self, before: Setup, intent: Intent) -> None:
        for old in before.school.classes:
            new = self._setup.school.by_id(old.id)
            # A nameless class gives way to a new one once it is empty, which may be in this turn.
            is_placeholder = old.is_unused and before.roster.names.keys() <= intent.ids
            if old.id not in intent.ids and not is_placeholder:
                assert new, f"nobody removed {old.name}"
                assert new.name == old.name, f"nobody renamed {old.name}"
                assert new.work == old.work, f"nobody changed the work of {old.name}"
                assert new.groups == old.groups, f"nobody changed the groups of {old.name}"
        for new in self._setup.school.classes:
            if before.school.by_id(new.id) is None and not new.is_unused:
                is_wanted = intent.whole_classes or {NEW, new.id} & intent.ids
                assert is_wanted, f"nobody added {new.name}"

    def _check_arrangements(self, before: Setup, intent: Intent) -> None:
        old = before.arrangements
        new = self._setup.arrangements
        deleted = {leaver.id for leaver in self._setup.bin.leavers if leaver.name is None}
        everyone = {*old.pupils, *new.pupils}
        changed = {key for key in everyone if old.care_for(key) != new.care_for(key)}
        changed |= old.picture_classes ^ new.picture_classes
        changed |= {name for name in ("pin", "signs") if getattr(old, name) != getattr(new, name)}
        unmeant = changed - intent.arranges - deleted
        assert not unmeant, f"nobody changed the settings of {unmeant}"

    def _check_result_files(self) -> None:
        root = self._folder / RESULTS_FOLDER
        paths = {f"{path.parent.name}/{path.name}": path for path in root.glob("*/*.json")}
        for name in self._results.keys() - paths.keys():
            assert name in self._decisions.deleted_files, f"{name} was deleted, and not for good"
            del self._results[name]
        for name in paths.keys() - self._results.keys():
            result = read_record(paths[name])
            assert isinstance(result, Result)
            assert result.for_two == self._games[result.level].for_two, f"{name} is misread"
            self._results[name] = result

    def _check_owner(self, result: Result) -> None:
        game = self._games[result.level]
        roster = self._setup.roster
        if roster.is_deleted(result):
            return
        if result.id in self._setup.bin.by_result:
            assert result.id in self._decisions.removed, f"nobody removed {game}"

        owner = roster.owner(result)
        if result.id in roster.moved:
            assert (result.id, owner) in self._decisions.moves, f"nobody moved {game} to {owner}"
        elif game.owner:
            assert owner == game.owner, f"{game} has gone to {owner}"
        elif owner in self._given_names:
            has_the_name = game.typed_name.split()[0] == self._given_names[owner]
            was_given_it = (game.typed_name, owner) in self._decisions.joins
            assert has_the_name or was_given_it, f"{game} has gone to {owner}"
            # With no id and a wrong date, nothing can tell one Sam's game from the next Sam's.
            if game.has_true_date:
                game.owner = owner


def _places(setup: Setup) -> dict[str, _Place]:
    places = {}
    for leaver in setup.bin.leavers:
        places[leaver.id] = _Place(leaver.name.full_name if leaver.name else "", _IN_THE_BIN)
    for pupil in setup.roster.pupils:
        places[pupil.id] = _Place(pupil.full_name, setup.school.class_of(pupil.id).id)
    return places


def _first_class(folder: ClassFolder) -> ClassView:
    snapshot = folder.read()
    return ClassView(snapshot, snapshot.setup.school.classes[0])


def _rows_of(records: Records, out_dir: Path) -> defaultdict[str, list[str]]:
    """Write the real report, and return the players that results.csv has for each game."""
    write_report(records, out_dir, Order())
    players = defaultdict(list)
    with (out_dir / "results.csv").open(encoding="utf-8-sig", newline="") as sheet:
        for row in csv.DictReader(sheet):
            players[row["level"]].append(row["player"])
    return players
