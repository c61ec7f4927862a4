"""What a running game knows about its players so far. Any thread may use it; it has no disk."""

import threading
from collections.abc import Iterable

from game.classroom.progress import Progress
from game.classroom.pupil_names import name_tag
from game.classroom.results import Result
from game.classroom.roster import Pupil, Roster
from game.rules.names import name_key


class Memory:
    def __init__(self) -> None:
        self.roster = Roster({})
        self._results: dict[str, Result] = {}
        self._followed = ""
        self._followed_id: str | None = None
        self._progress: dict[str, Progress] = {}
        self._lock = threading.RLock()

    def __contains__(self, result_id: object) -> bool:
        return result_id in self._results

    def follow(self, player: str) -> None:
        with self._lock:
            pupil = self.roster.find(player)
            self._followed, self._followed_id = player, pupil.id if pupil else None
            self._progress.clear()

    def set_roster(self, roster: Roster, *, mid_lesson: bool) -> None:
        """Take a new class list. An edit `mid_lesson` does not change who is playing."""
        with self._lock:
            self.roster = roster
            if not (mid_lesson and roster.by_id(self._followed_id)):
                self.follow(self._followed)
            self._progress.clear()

    def remember(self, results: Iterable[Result]) -> None:
        with self._lock:
            self._results |= {result.id: result for result in results}
            self._progress.clear()

    def pupil_named(self, player: str) -> Pupil | None:
        with self._lock:
            if name_key(player) == name_key(self._followed):
                return self.roster.by_id(self._followed_id)
            return self.roster.find(player)

    def followed_tags(self) -> set[str]:
        """Return the name tags under which the current player's history is filed."""
        with self._lock:
            pupil = self.pupil_named(self._followed)
            return self.roster.tags_of({pupil.id}) if pupil else {name_tag(self._followed)}

    def progress(self, player: str) -> Progress:
        with self._lock:
            if player not in self._progress:
                self._progress[player] = Progress(self._results_of(player))
            return self._progress[player]

    def _results_of(self, player: str) -> list[Result]:
        results = self._results.values()
        if pupil := self.pupil_named(player):
            return [result for result in results if self.roster.owner_id(result) == pupil.id]
        key = name_key(player)
        return [
            result
            for result in results
            if self.roster.owner_id(result) is None and name_key(result.player) == key
        ]
