"""Who is playing, and all that they have played before."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.classroom.pupils.names import name_tag
from game.classroom.pupils.pupil import Pupil
from game.classroom.setup import Setup
from game.classroom.stamps import Calendar
from game.classroom.storage.result_store import ResultStore
from game.learning.progress import Progress
from game.learning.results import Record, in_order_played
from game.system.jobs import Chore, Jobs

_MOST_ADDED_IN_A_FRAME = 10


class _Total(NamedTuple):
    """One player's progress, as a job added it up."""

    owner: str
    record_count: int
    progress: Progress


class History:
    """The records that this run has seen, and the player's progress.

    Years of results take too long to add up between two frames, so that is a job.
    """

    def __init__(self, jobs: Jobs, folders: list[Path], now: Calendar) -> None:
        self.player = ""
        self.pupil: Pupil | None = None
        self.progress = Progress()
        self._setup = Setup()
        self._records: dict[str, Record] = {}
        self._now = now
        self._timed = True
        self._adder = Chore(jobs, "progress", self._adding_up, self._take_total)
        self._loaders = [
            Chore(jobs, folder, partial(self._loading, ResultStore(folder)), self._remember)
            for folder in folders
        ]

    def follow(self, player: str) -> None:
        """Say who is playing now."""
        before = self._owner
        self.player = player
        self.pupil = self._setup.roster.find(player)
        if self._owner != before:
            self.progress = Progress(timed=self._timed)
            self._adder.start()

    def take_setup(self, setup: Setup, *, is_an_edit: bool) -> None:
        """Take a new class list. An edit to the same list does not change who is playing."""
        roster = setup.roster
        if roster is self._setup.roster:
            return
        self._setup = setup
        if not (is_an_edit and self.pupil):
            self.pupil = roster.find(self.player)
        elif self.pupil.id not in roster.leavers:  # One who is removed by mistake plays on.
            self.pupil = roster.by_id(self.pupil.id) or roster.find(self.player)
        self._adder.start()

    def count_speed(self, timed: bool) -> None:
        if timed != self._timed:
            self._timed = timed
            self._adder.start()

    def load(self) -> None:
        """Start looking for any records of the player's that have not been seen yet."""
        for loader in self._loaders:
            loader.start()

    @property
    def is_loading(self) -> bool:
        """Whether `progress` may still lack some of what the player did on other PCs."""
        return self._adder.is_running or any(loader.is_running for loader in self._loaders)

    def add(self, record: Record) -> None:
        """Take what the player has just done."""
        self.note(record)
        self.progress.add(record)

    def note(self, record: Record) -> None:
        """Take what another child has just done, since they may play from this side next."""
        self._records[record.id] = record

    @property
    def pupil_id(self) -> str | None:
        return self.pupil.id if self.pupil else None

    def answers_to(self, name: str) -> bool:
        """Tell whether every release would look for this pupil's games under a name."""
        return name_tag(name) in self._setup.roster.tags_claimed_by({self._owner})

    def _player_tags(self) -> set[str]:
        """Return the name tags under which the player's results are filed."""
        return self._setup.roster.tags_of({self._owner}) if self.pupil else {self._owner}

    @property
    def _owner(self) -> str:
        return self.pupil.id if self.pupil else name_tag(self.player)

    def _loading(self, store: ResultStore) -> Callable[[], list[Record]]:
        return partial(store.read, self._player_tags(), known=set(self._records))

    def _remember(self, records: list[Record]) -> None:
        if new := {record.id: record for record in records if record.id not in self._records}:
            self._records |= new
            self._adder.start()

    def _adding_up(self) -> Callable[[], _Total]:
        records = list(self._records.values())
        setup = self._setup
        owner = self._owner
        now = self._now()
        timed = self._timed

        def add_up() -> _Total:
            own = in_order_played(_belonging_to(owner, records, setup), now)
            return _Total(owner, len(records), Progress(own, timed))

        return add_up

    def _take_total(self, total: _Total) -> None:
        if total.owner != self._owner:
            return
        self.progress = total.progress
        # The player may have finished a game while the job ran. If many records have come, they
        # are from a disk, and `_remember` has asked for another job.
        newer = list(self._records.values())[total.record_count :]
        for record in _belonging_to(total.owner, newer[-_MOST_ADDED_IN_A_FRAME:], self._setup):
            self.progress.add(record)


def _belonging_to(owner: str, records: Iterable[Record], setup: Setup) -> list[Record]:
    return [
        record
        for record in records
        if setup.roster.owner(record) == owner and not setup.is_struck_off(record)
    ]
