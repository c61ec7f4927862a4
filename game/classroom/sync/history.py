"""What a running game knows about its players so far. It has no disk."""

from collections.abc import Iterable

from game.classroom.pupils.names import name_tag
from game.classroom.pupils.roster import Pupil, Roster
from game.classroom.stamps import Calendar
from game.learning.progress import Progress
from game.learning.results import Result, in_order_played
from game.rules.names import name_key


class History:
    def __init__(self, now: Calendar) -> None:
        self.roster = Roster({})
        self.results: dict[str, Result] = {}
        self._now = now
        self._player = ""
        self._pupil_id: str | None = None
        self._progress: dict[str, Progress] = {}

    def follow(self, player: str) -> None:
        """Say who is playing now."""
        pupil = self.roster.find(player)
        self._player, self._pupil_id = player, pupil.id if pupil else None
        self._progress.clear()

    def set_roster(self, roster: Roster, *, mid_lesson: bool) -> None:
        """Take a new class list. An edit `mid_lesson` does not change who is playing."""
        if roster is self.roster:
            return
        self.roster = roster
        if not (mid_lesson and roster.by_id(self._pupil_id)):
            self.follow(self._player)
        self._progress.clear()

    def remember(self, results: Iterable[Result]) -> None:
        for result in results:
            self.results[result.id] = result
            self._progress.clear()

    def pupil_named(self, player: str) -> Pupil | None:
        if name_key(player) == name_key(self._player):
            return self.roster.by_id(self._pupil_id)
        return self.roster.find(player)

    def player_tags(self) -> set[str]:
        """Return the name tags under which the current player's results are filed."""
        return self.roster.tags_of({self._pupil_id}) if self._pupil_id else {name_tag(self._player)}

    def progress(self, player: str) -> Progress:
        if player not in self._progress:
            pupil, roster = self.pupil_named(player), self.roster
            owner = pupil.id if pupil else name_tag(player)
            own = (
                result
                for result in self.results.values()
                if roster.owner(result) == owner and not roster.is_deleted(result)
            )
            self._progress[player] = Progress(in_order_played(own, self._now()))
        return self._progress[player]
