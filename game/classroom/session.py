"""The child's side of the classroom: saves results and loads progress, and never waits.

This PC's data folder and the class folder each have a thread of their own, so either can stall
or fail while the other goes on. Only `wait` and `close` ever block.
"""

import hashlib
import os
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.classroom.class_files import read_offer, read_roster, write_offer, write_roster
from game.classroom.courier import Courier
from game.classroom.documents import FlawedFileError
from game.classroom.memory import Memory
from game.classroom.offer import Offer
from game.classroom.progress import Progress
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
        self._data_dir, self._class_dir = data_dir, class_dir
        # Holds the queue for the class folder, and the last class list and offer seen there.
        self._stand_in = data_dir / "classes" / _folder_tag(class_dir) if class_dir else data_dir
        self._memory = Memory()
        self._class_answered = self._closed = False
        self._adopting = threading.Lock()
        self._home = Courier(self._write_at_home, retry_seconds)
        self._class = Courier(self._write_to_class, retry_seconds)
        self.refresh()

    def save(self, game: Game, level: str, player: str) -> None:
        """Keep a finished game, unless it was a cheat's."""
        cheated = isinstance(game, EscapeGame) and game.cheated
        if cheated or is_cheat(player) or not clean_name(player):
            return
        pupil = self._memory.pupil_named(player)
        result = result_of(game, level, player, pupil.id if pupil else None)
        self._memory.remember([result])
        self._home.send([result])
        if self._class_dir:
            self._class.send([result])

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
        self._home.worker.submit(self._read_stand_in)
        self._home.send()
        if self._class_dir:
            self._class.worker.submit(self._read_class)
            self._class.send()

    @property
    def status(self) -> SaveStatus:
        """Where the results stand. A write still under way is no failure until `close`."""
        nowhere = self._home.waiting_ids
        undelivered = self._class.waiting_ids
        if self._class_dir:
            nowhere &= undelivered
        if nowhere and (self._home.failing or self._closed):
            return SaveStatus.UNSAVED
        return SaveStatus.QUEUED if undelivered else SaveStatus.SAVED

    def wait(self, timeout: float) -> bool:
        """Tell whether all background work ended in time, be it in success or in failure."""
        deadline = time.monotonic() + timeout
        workers = (self._home.worker, self._class.worker)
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
        self._home.send()
        self._class.send()
        self.wait(timeout)
        self._closed = True
        self._home.worker.stop()
        self._class.worker.stop()

    def _load_history(self) -> None:
        self._home.worker.submit(self._read_home_history)
        self._class.worker.submit(self._read_class_history)

    def _read_history(self, folder: Path) -> None:
        reading = ResultStore(folder).read(self._memory.followed_tags(), known=self._memory)
        self._memory.remember(reading.results.values())

    def _adopt(self, folder: Path) -> None:
        """Take up a folder's class list and offer. A flawed file leaves the last good one."""
        roster, offer = None, None
        with suppress(FlawedFileError):
            roster = read_roster(folder)
        with suppress(FlawedFileError):
            offer = read_offer(folder)
        with self._adopting:
            if self._class_answered and folder != self._class_dir:
                return  # This PC's copy was slower to load than the real thing.
            self._class_answered = folder == self._class_dir and roster is not None
            if roster:
                self._memory.set_roster(roster)
            self.offer = offer or self.offer
        self._load_history()

    # The data folder's thread runs these.

    def _write_at_home(self, result: Result) -> None:
        self._stand_in.mkdir(parents=True, exist_ok=True)
        if self._class_dir:
            # The queue comes first, so that whatever this PC has kept will reach the class.
            ResultStore(self._stand_in).add(result)
        ResultStore(self._data_dir).add(result)

    def _read_stand_in(self) -> None:
        self._adopt(self._stand_in)
        if self._class_dir:
            self._class.send(ResultStore(self._stand_in).read().results.values())

    def _read_home_history(self) -> None:
        self._read_history(self._data_dir)

    def _take_off_queue(self, result: Result) -> None:
        with suppress(OSError):  # Then it is sent again, which changes nothing.
            ResultStore(self._stand_in).discard(result)

    def _mirror_class(self) -> None:
        roster = self._memory.roster
        with suppress(OSError):  # The next refresh tries again.
            write_roster(self._stand_in, roster)
            write_offer(self._stand_in, self.offer)
            removed = roster.tags_of(roster.removed_ids)
            ResultStore(self._data_dir).delete(removed, roster.was_removed)

    # The class folder's thread runs these.

    def _write_to_class(self, result: Result) -> None:
        if not self._class_answered:
            self._read_class()  # The pupil may have been removed while the folder was away.
        if self._class_dir and not self._memory.roster.was_removed(result):
            ResultStore(self._class_dir).add(result)
        self._home.worker.submit(partial(self._take_off_queue, result))

    def _read_class(self) -> None:
        if self._class_dir and os.path.isdir(self._class_dir):  # noqa: PTH112 (never raises)
            self._adopt(self._class_dir)
            if self._class_answered:
                self._home.worker.submit(self._mirror_class)

    def _read_class_history(self) -> None:
        if self._class_dir:
            self._read_history(self._class_dir)


def _folder_tag(folder: Path) -> str:
    """Tell class folders apart without asking them, as they may be out of reach."""
    spelling = os.path.normcase(os.path.normpath(folder.absolute()))
    return hashlib.sha256(os.fsencode(spelling)).hexdigest()[:16]
