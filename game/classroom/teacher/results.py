"""Finds the results that the teacher has asked about, and opens as few others as it can.

Results are filed under the tag of the name that they were played as. The roster knows every name
that a pupil has had, so one class's results are in a few known folders. A folder that is no
pupil's holds a visitor's games, and any class may want those.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from game.classroom.pupils.roster import Roster
from game.classroom.report.records import Identity, Period, Player, Records, by_name, make_player
from game.classroom.school import SchoolClass
from game.classroom.setup import Setup
from game.classroom.storage.flare_store import Flare, read_flares
from game.classroom.storage.json_files import Flaw
from game.classroom.storage.result_reader import ResultReader
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.classroom.teacher.class_folder import ClassFolder, Snapshot
from game.classroom.teacher.file_errors import opening
from game.learning.results import Record
from game.message import Message
from game.rules.names import clean_name
from game.system.errors import InputError

EVERY_DAY = Period()


@dataclass
class Found:
    """What some folders of results held."""

    files: dict[str, Record] = field(default_factory=dict)
    """By their path within `results`. Two files may be copies of one record."""
    skipped: dict[str, Flaw] = field(default_factory=dict)
    """By their path within the class folder."""

    def by_owner(self, setup: Setup) -> defaultdict[str, list[Record]]:
        """Sort the records by whose they are, once each, and leave out what is in the bin."""
        owned = defaultdict(list)
        for record in {record.id: record for record in self.files.values()}.values():
            owner = setup.roster.owner(record)
            if owner not in setup.roster.leavers and not setup.is_struck_off(record):
                owned[owner].append(record)
        return owned


class FolderResults:
    """The results in one class folder. Only one thread at a time may use it."""

    def __init__(self, folder: ClassFolder) -> None:
        self._folder = folder
        self._reader = ResultReader(folder.path, folder.local.result_cache)
        self._cleared_for: Roster | None = None

    def of_class(
        self, snapshot: Snapshot, shown: SchoolClass, period: Period = EVERY_DAY
    ) -> Records:
        """Return the pupils of one class, and any visitors."""
        setup = snapshot.setup
        own = setup.school.by_id(shown.id)
        if own is None:
            raise InputError(
                Message(
                    "{class_name} has been removed; choose another under Classes",
                    class_name=shown.title,
                )
            )
        pupil_ids = {pupil.id for pupil in setup.pupils_of(own.id)}
        folders = self._folders_in_use(setup, pupil_ids)
        self._reader.remember_only(folders)
        found = self.read(folders)
        title = own.title if setup.school.is_named else self._folder_name
        players = self._players(found, setup, pupil_ids, period)
        return self._records(title, snapshot, period, players, found.skipped)

    def visitors(self, setup: Setup, shown: SchoolClass) -> list[Player]:
        """Return those who have results here, and are on no class's list."""
        pupil_ids = {pupil.id for pupil in setup.pupils_of(shown.id)}
        tags = setup.roster.tags_of(pupil_ids) | setup.roster.index.shared_tags
        return self._players(self.read(self.folders_of(setup, tags)), setup, (), EVERY_DAY)

    def of_pupil(self, setup: Setup, pupil_id: str) -> list[Record]:
        return self.read(self._folders_in_use(setup, {pupil_id})).by_owner(setup)[pupil_id]

    def of_every_class(self, snapshot: Snapshot, period: Period = EVERY_DAY) -> Records:
        """Return everyone. With several classes, only one player is in memory at a time."""
        setup = snapshot.setup
        if not setup.school.has_several:
            return self.of_class(snapshot, setup.school.classes[0], period)

        # A first pass learns which folders hold whose games. The second then goes by name.
        folders_by_owner: defaultdict[str, set[str]] = defaultdict(set)
        skipped: dict[str, Flaw] = {}
        for folder in self._all_folders(setup):
            found = self._read_and_forget({folder})
            skipped |= found.skipped
            for owner in found.by_owner(setup):
                folders_by_owner[owner].add(folder)

        def load(key: str) -> Player | None:
            found = self._read_and_forget(folders_by_owner[key])
            skipped.update(found.skipped)
            return make_player(key, found.by_owner(setup)[key], setup, period, self._folder.now())

        # A visitor's name is in their games, and a pupil's is on the roster.
        visitors = map(load, folders_by_owner.keys() - setup.roster.names.keys())
        everyone = [visitor.identity for visitor in visitors if visitor]
        everyone += [Identity(pupil.full_name, True, pupil.id) for pupil in setup.roster.pupils]
        keys = [player.key for player in sorted(everyone, key=by_name)]

        def one_at_a_time() -> Iterator[Player]:
            yield from filter(None, map(load, keys))
            self._folder.check_present()

        return self._records(self._folder_name, snapshot, period, one_at_a_time(), skipped)

    def flares(self) -> list[Flare]:
        with opening(self._folder.path):
            return read_flares(self._folder.path)

    def folders_of(self, setup: Setup, tags: Collection[str]) -> set[str]:
        """Return the folders with these tags, and those that are no pupil's."""
        pupils_tags = setup.roster.tags_claimed_by(setup.roster.names)
        return {
            each for each in self._all_folders(setup) if each in tags or each not in pupils_tags
        }

    def read(self, folders: Collection[str]) -> Found:
        """Read some folders. Refuse if the share went meanwhile, since they would look empty."""
        found = self._read(folders)
        self._folder.check_present()
        return found

    def _read(self, folders: Collection[str]) -> Found:
        found = Found()
        for folder in sorted(folders):
            reading = self._reader.read(folder)
            found.files |= reading.records
            for path, flaw in sorted(reading.skipped.items()):
                found.skipped[clean_name(f"{RESULTS_FOLDER}/{path}")] = flaw
        return found

    def _read_and_forget(self, folders: Collection[str]) -> Found:
        found = self._read(folders)
        self._reader.remember_only(set())
        return found

    def _all_folders(self, setup: Setup) -> set[str]:
        if setup.roster is not self._cleared_for:
            with suppress(OSError):  # A file is open in Excel. It is tried again at the next look.
                self._folder.local.forget_deleted(setup)
                self._cleared_for = setup.roster
        if not self._folder.has_results():
            return set()
        with opening(self._folder.path):
            return self._reader.folders()

    def _folders_in_use(self, setup: Setup, pupil_ids: Collection[str]) -> set[str]:
        """Return these pupils' folders, and those that may be a visitor's."""
        tags = setup.roster.tags_of(pupil_ids)
        folders = self.folders_of(setup, tags)
        return folders - self._left_by_removed_classes(setup, folders - tags)

    def _left_by_removed_classes(self, setup: Setup, folders: set[str]) -> set[str]:
        """Return the folders of classes in the bin, but not one that a visitor has used since."""
        left = set()
        for item in setup.bin.restorable:
            if item.school_class:
                for folder in folders & setup.roster.tags_of(item.pupil_ids):
                    with opening(self._folder.path):
                        if not self._reader.has_changed_since(folder, item.removed):
                            left.add(folder)
        return left

    def _players(
        self, found: Found, setup: Setup, pupil_ids: Collection[str], period: Period
    ) -> list[Player]:
        """Return these pupils and every visitor, in the order of their names."""
        owned = found.by_owner(setup)
        visitors = owned.keys() - setup.roster.names.keys()
        now = self._folder.now()
        players = (
            make_player(key, owned[key], setup, period, now) for key in (*pupil_ids, *visitors)
        )
        return sorted(filter(None, players), key=by_name)

    def _records(
        self,
        title: str,
        snapshot: Snapshot,
        period: Period,
        players: list[Player] | Iterator[Player],
        skipped: dict[str, Flaw],
    ) -> Records:
        skipped |= snapshot.flaws
        now = self._folder.now()
        return Records(title, now, period, snapshot.setup, players, skipped, snapshot.warnings)

    @property
    def _folder_name(self) -> str:
        return clean_name(self._folder.path.absolute().name)
