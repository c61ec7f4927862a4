"""The child's side of the classroom: saves results and loads progress, and never waits.

This PC's data folder and the class folder each have a thread of their own, so either can stall
or fail while the other goes on. Only `wait` and `close` ever block.
"""

import os
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.classroom.class_files import is_set_up, read_offer, read_roster
from game.classroom.courier import Courier
from game.classroom.documents import FlawedFileError
from game.classroom.home import Home
from game.classroom.memory import Memory
from game.classroom.offer import Offer
from game.classroom.progress import Progress
from game.classroom.pupil_names import name_tag
from game.classroom.results import Game, Result, result_of
from game.classroom.roster import Pupil
from game.classroom.store import ResultStore
from game.rules.escape import EscapeGame
from game.rules.names import clean_name, is_cheat


class SaveStatus(Enum):
    SAVED = auto()
    QUEUED = auto()
    """Some results are waiting on this PC for the class folder."""
    UNSAVED = auto()
    """Some results could be written nowhere, and last only while the game stays open."""


class Session:
    def __init__(self, data_dir: Path, class_dir: Path | None, retry_seconds: float = 30) -> None:
        self.offer = Offer()
        self._class_dir = class_dir
        self._home = Home(data_dir, class_dir)
        self._memory = Memory()
        self._class_seen = self._class_answered = self._closed = False
        self._adopting = threading.Lock()
        self._to_home = Courier(self._home.keep, retry_seconds)
        # The list is read before each delivery, as a pupil may have been removed since the last.
        self._to_class = Courier(self._write_to_class, retry_seconds, prepare=self._read_class)
        self.refresh()

    def save(self, game: Game, level: str, player: str) -> None:
        """Keep a finished game, unless it was a cheat's."""
        cheated = isinstance(game, EscapeGame) and game.cheated
        if cheated or is_cheat(player) or not clean_name(player):
            return
        pupil = self._memory.pupil_named(player)
        if pupil and name_tag(player) not in self._memory.roster.tags_of({pupil.id}):
            player = pupil.label  # No PC would look for Zoë's history under "Zoé".
        result = result_of(game, level, player, pupil.id if pupil else None)
        self._memory.remember([result])
        self._to_home.send([result])
        if self._class_dir:
            self._to_class.send([result])

    def follow(self, player: str) -> None:
        """Start loading this player's history."""
        self._memory.follow(player)
        self._load_history()

    def progress(self, player: str) -> Progress:
        """Return what is known of the player so far. It is cheap enough for every frame."""
        return self._memory.progress(player)

    @property
    def pupils(self) -> list[Pupil]:
        return self._memory.roster.pupils

    def refresh(self) -> None:
        """Start reading the class list and the offer again, and retry what is unsaved."""
        self._to_home.worker.submit(self._read_home)
        self._to_home.send()
        if self._class_dir:
            self._to_class.worker.submit(self._read_class)
            self._to_class.send()

    @property
    def status(self) -> SaveStatus:
        """Where the results stand. A write still under way is no failure until `close`."""
        nowhere = self._to_home.waiting_ids
        undelivered = self._to_class.waiting_ids
        if self._class_dir:
            nowhere &= undelivered
        if nowhere and (self._to_home.failing or self._closed):
            return SaveStatus.UNSAVED
        return SaveStatus.QUEUED if undelivered else SaveStatus.SAVED

    def wait(self, timeout: float) -> bool:
        """Tell whether all background work ended in time, be it in success or in failure."""
        deadline = time.monotonic() + timeout
        workers = (self._to_home.worker, self._to_class.worker)
        # Each hands the other jobs, so both must be idle with nothing handed over in between.
        while True:
            submitted = [worker.submitted for worker in workers]
            if not all(worker.wait(deadline - time.monotonic()) for worker in workers):
                return False
            if submitted == [worker.submitted for worker in workers]:
                return True

    def close(self, timeout: float = 2.0) -> None:
        """Give unsaved results a last try. What stays queued is sent the next time."""
        if self._closed:
            return
        self._to_home.send()
        self._to_class.send()
        self.wait(timeout)
        self._closed = True
        self._to_home.worker.stop()
        self._to_class.worker.stop()

    def _load_history(self) -> None:
        self._to_home.worker.submit(self._read_home_history)
        self._to_class.worker.submit(self._read_class_history)

    def _read_history(self, store: ResultStore) -> None:
        reading = store.read(self._memory.followed_tags(), known=self._memory)
        self._memory.remember(reading.results.values())

    def _adopt(self, folder: Path) -> bool:
        """Take up a folder's class list and offer, and tell whether they are the class's own."""
        roster, offer = self._memory.roster, self.offer
        sound = False
        # The teacher's screen explains a flawed file. A child plays on with the last good one.
        with suppress(FlawedFileError):
            offer = read_offer(folder)
        with suppress(FlawedFileError):
            roster, sound = read_roster(folder), True
        # Asked last, because the files of a share that has just gone away look merely missing.
        if not self._in_reach(folder):
            return False
        with self._adopting:
            if self._class_answered and folder != self._class_dir:
                return False  # The stand-in was slower to load than the real thing.
            self.offer = offer
            if sound:
                self._memory.set_roster(roster, mid_lesson=self._class_answered)
                self._class_answered = folder == self._class_dir
        self._load_history()
        return sound and folder == self._class_dir

    def _in_reach(self, folder: Path) -> bool:
        if folder == self._class_dir:
            if is_set_up(folder):
                self._note_class_seen()
                return True
            if self._class_seen or self._home.has_seen_class():
                return False  # A share that drops can leave its empty mount point behind.
        return os.path.isdir(folder)  # noqa: PTH112 (`Path.is_dir` can raise)

    # The data folder's thread runs these.

    def _read_home(self) -> None:
        self._adopt(self._home.stand_in)
        if queued := self._home.queued():
            self._to_class.send(queued)

    def _read_home_history(self) -> None:
        self._read_history(self._home.results)

    def _take_off_queue(self, result: Result) -> None:
        with suppress(OSError):  # Then it is sent again, which changes nothing.
            self._home.take_off_queue(result)

    def _mark_class_seen(self) -> None:
        with suppress(OSError):  # Then only this run remembers.
            self._home.note_class_seen()

    def _mirror_class(self) -> None:
        with suppress(OSError):  # The next refresh tries again.
            self._home.mirror(self._memory.roster, self.offer)

    # The class folder's thread runs these.

    def _note_class_seen(self) -> None:
        if not self._class_seen:
            self._class_seen = True
            self._to_home.worker.submit(self._mark_class_seen)

    def _write_to_class(self, result: Result) -> None:
        if self._class_dir and not self._memory.roster.was_removed(result):
            if not self._in_reach(self._class_dir):
                raise FileNotFoundError(self._class_dir)
            ResultStore(self._class_dir, shared=True).add(result)
            self._note_class_seen()
        self._to_home.worker.submit(partial(self._take_off_queue, result))

    def _read_class(self) -> None:
        if self._class_dir and self._adopt(self._class_dir):
            self._to_home.worker.submit(self._mirror_class)

    def _read_class_history(self) -> None:
        if self._class_dir:
            self._read_history(ResultStore(self._class_dir))
