"""The child's side of the class's fight: it sends their dents, and knows how the fight stands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.classroom.setup import Setup
from game.classroom.siege.lookout import Lookout, Sighting
from game.classroom.stamps import Calendar
from game.classroom.storage.dent_store import Dent, DentQueue
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.storage.marked_folders import mark_of
from game.learning.progress import Progress
from game.learning.results import Result
from game.rules.sides import Side
from game.rules.siege import Standing
from game.system.jobs import Chore, Jobs

_FRESH_SECONDS = 20


class Shot(NamedTuple):
    """What a round did to the machine."""

    dents: int
    share_is_done: bool
    """The child can make no more dents this week."""


class Siege:
    """One PC's part in the fight. No method waits for a disk.

    A dent waits in a queue on this PC until the class folder has it, and then hits the machine of
    that week. The folder is looked at only while a screen is asking, so a game costs it nothing.
    """

    def __init__(self, jobs: Jobs, data_dir: Path, class_dir: Path | None, now: Calendar) -> None:
        self._jobs = jobs
        self._data_dir = data_dir
        self._root = class_dir or data_dir
        self._is_shared = class_dir is not None
        self._now = now
        self._queue = DentQueue(LocalCopy(data_dir, class_dir).last_seen)
        self._setup = Setup()
        self._knows_the_class = False
        self._waiting: set[Dent] = set()
        self._lookouts: dict[str, Lookout] = {}
        self._sightings: dict[str, Sighting] = {}
        self._wanted: set[str] = set()
        self._seconds = 0.0
        self._asked_at: dict[str, float] = {}
        self._unshown_shots: dict[Side, Shot] = {}
        self._sender = Chore(jobs, self._root, self._sending, self._note_sent)
        self._looker = Chore(jobs, self._root, self._looking, self._sightings.update)
        jobs.run(data_dir, self._queue.read, self._take_queued)

    def take_setup(self, setup: Setup, *, is_up_to_date: bool) -> None:
        """Take the teacher's files. Nothing is sent by an old copy, as classes may have changed."""
        if setup.roster is not self._setup.roster:
            self._asked_at.clear()
        self._setup = setup
        self._knows_the_class = is_up_to_date
        self._send()

    def update(self, dt: float) -> None:
        self._seconds += dt

    def class_of(self, pupil_id: str | None) -> str | None:
        """Return the id of the class that a player fights with, unless they have no fight."""
        school = self._setup.school
        if pupil_id is None and school.has_several:
            return None
        own = school.class_of(pupil_id or "")
        return own.id if self._setup.has_siege(own) else None

    def standing(self, pupil_id: str | None) -> Standing | None:
        """Return what is known of a player's fight. It is kept fresh while it is asked for."""
        class_id = self.class_of(pupil_id)
        if class_id is None or not self._knows_the_class:
            return None
        asked_at = self._asked_at.get(class_id)
        if asked_at is None or self._seconds - asked_at >= _FRESH_SECONDS:
            self._look_at(class_id)
        sighting = self._sightings.get(class_id)
        return sighting.standing if sighting else None

    def with_prizes(self, result: Result, progress: Progress) -> Result:
        """Note in a result any machine that the class has beaten, and its player has no hat for.

        The hat is then the child's own, whatever becomes of the class or of its dents.
        """
        sighting = self._last_sighting(result.pupil_id)
        if sighting is None or (sighting.members.labels and result.pupil_id is None):
            return result
        new = sighting.machines_beaten - progress.class_beat
        return replace(result, class_beat=tuple(sorted(new)))

    def add(self, result: Result, side: Side) -> None:
        """Dent the machine with a round's right answers."""
        roster = self._setup.roster
        class_id = self.class_of(result.pupil_id)
        self._unshown_shots.pop(side, None)
        # Until the class list has come, nobody can tell that a player is not on it.
        if not result.right or (class_id is None and self._knows_the_class):
            return
        dent = Dent(mark_of(roster.owner(result)), mark_of(result.id), result.right)
        sighting = self._last_sighting(result.pupil_id)
        if sighting and not result.given_up and (child := sighting.members.child_of(dent)):
            before = sighting.standing
            is_done = before.dents_of(child) + dent.right >= before.plan.share
            self._unshown_shots[side] = Shot(min(dent.right, before.room_for(child)), is_done)
        self._waiting.add(dent)
        self._jobs.run(self._data_dir, partial(self._queue.add, dent))
        self._send()

    def take_shot(self) -> Shot | None:
        """Return, once, what the last round did, if it had a shot. Two players make one shot."""
        shots = self._unshown_shots.values()
        self._unshown_shots = {}
        if not shots:
            return None
        return Shot(sum(shot.dents for shot in shots), all(shot.share_is_done for shot in shots))

    def _last_sighting(self, pupil_id: str | None) -> Sighting | None:
        class_id = self.class_of(pupil_id)
        return None if class_id is None else self._sightings.get(class_id)

    def _take_queued(self, dents: tuple[Dent, ...]) -> None:
        self._waiting.update(dents)
        self._send()

    def _send(self) -> None:
        if self._waiting and self._knows_the_class:
            self._sender.start()

    def _sending(self) -> Callable[[], tuple[set[Dent], dict[str, Sighting]]]:
        dents = set(self._waiting)
        setup = self._setup
        now = self._now()
        lookouts = {
            each.id: self._lookout(each.id)
            for each in setup.school.classes
            if setup.has_siege(each)
        }

        def send() -> tuple[set[Dent], dict[str, Sighting]]:
            sightings = {}
            for class_id, lookout in lookouts.items():
                members = lookout.members(setup)
                is_open = members.labels or not setup.school.has_several
                if own := [dent for dent in dents if is_open and members.child_of(dent)]:
                    sightings[class_id] = lookout.deliver(own, lookout.store.week_at(now), setup)
            return dents, sightings

        return send

    def _note_sent(self, sent: tuple[set[Dent], dict[str, Sighting]]) -> None:
        dents, sightings = sent
        self._waiting -= dents
        self._sightings.update(sightings)
        self._asked_at |= dict.fromkeys(sightings, self._seconds)
        for dent in dents:  # If this fails the dent is sent again, which changes nothing.
            self._jobs.run(self._data_dir, partial(self._queue.discard, dent))

    def _look_at(self, class_id: str) -> None:
        self._asked_at[class_id] = self._seconds
        self._wanted.add(class_id)
        self._looker.start()

    def _looking(self) -> Callable[[], dict[str, Sighting]]:
        lookouts = {class_id: self._lookout(class_id) for class_id in self._wanted}
        self._wanted = set()
        setup = self._setup
        now = self._now()
        return lambda: {
            class_id: lookout.look(lookout.store.week_at(now), setup)
            for class_id, lookout in lookouts.items()
        }

    def _lookout(self, class_id: str) -> Lookout:
        if class_id not in self._lookouts:
            self._lookouts[class_id] = Lookout(self._root, class_id, shared=self._is_shared)
        return self._lookouts[class_id]
