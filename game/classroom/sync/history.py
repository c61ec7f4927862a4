"""What a running game knows about its player. It has no disk."""

from collections.abc import Callable, Iterable

from game.classroom.pupils.names import name_tag
from game.classroom.pupils.roster import Pupil, Roster
from game.classroom.stamps import Calendar
from game.learning.progress import Progress
from game.learning.results import Record, in_order_played
from game.system.jobs import Chore, Jobs

_Sum = tuple[str, int, Progress]
"""Whose progress was added up, from how many records, and the progress."""


class History:
    """Years of results take too long to add up between two frames, so that is a job."""

    def __init__(self, jobs: Jobs, now: Calendar) -> None:
        self.roster = Roster({})
        self.records: dict[str, Record] = {}
        self.player = ""
        self.pupil: Pupil | None = None
        self.progress = Progress()
        self._now, self._timed = now, True
        self._adder = Chore(jobs, "progress", self._adding_up, self._take_sum)

    def follow(self, player: str) -> None:
        """Say who is playing now."""
        before = self._owner
        self.player, self.pupil = player, self.roster.find(player)
        if self._owner != before:
            self.progress = Progress(timed=self._timed)
            self._adder.start()

    def set_roster(self, roster: Roster, *, mid_lesson: bool) -> None:
        """Take a new class list. An edit `mid_lesson` does not change who is playing."""
        if roster == self.roster:
            return
        self.roster = roster
        same_pupil = roster.by_id(self.pupil.id) if mid_lesson and self.pupil else None
        self.pupil = same_pupil or roster.find(self.player)
        self._adder.start()

    def count_speed(self, timed: bool) -> None:
        if timed != self._timed:
            self._timed = timed
            self._adder.start()

    def add(self, record: Record) -> None:
        """Take what the player has just done."""
        self.records[record.id] = record
        self.progress.add(record)

    def remember(self, records: Iterable[Record]) -> None:
        """Take what was found on a disk."""
        if found := {record.id: record for record in records if record.id not in self.records}:
            self.records |= found
            self._adder.start()

    def player_tags(self) -> set[str]:
        """Return the name tags under which the player's results are filed."""
        return self.roster.tags_of({self._owner}) if self.pupil else {self._owner}

    @property
    def _owner(self) -> str:
        return self.pupil.id if self.pupil else name_tag(self.player)

    def _adding_up(self) -> Callable[[], _Sum]:
        records, roster, owner = list(self.records.values()), self.roster, self._owner
        now, timed = self._now(), self._timed

        def add_up() -> _Sum:
            own = in_order_played(_belonging_to(owner, records, roster), now)
            return owner, len(records), Progress(own, timed)

        return add_up

    def _take_sum(self, added_up: _Sum) -> None:
        owner, count, progress = added_up
        if owner == self._owner:
            self.progress = progress
            newer = list(self.records.values())[count:]
            for record in _belonging_to(owner, newer[-10:], self.roster):  # Any more start a job.
                progress.add(record)


def _belonging_to(owner: str, records: Iterable[Record], roster: Roster) -> list[Record]:
    return [each for each in records if roster.owner(each) == owner and not roster.is_deleted(each)]
