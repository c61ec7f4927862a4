"""The child's side of the classroom: saves results and loads progress, and never waits.

The data folder and the class folder each have a lane of jobs, so either can stall or fail while
the other goes on. Whatever fails is tried again at the next `refresh`.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from game.classroom import stamps
from game.classroom.offer import Offer
from game.classroom.pupils.names import name_tag
from game.classroom.pupils.roster import Pupil
from game.classroom.school import Work
from game.classroom.storage.class_files import Setup
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.storage.result_store import Reading, ResultStore
from game.classroom.sync.class_link import ClassFiles, ClassLink, read_class_files
from game.classroom.sync.history import History
from game.classroom.sync.outbox import Outbox
from game.classroom.sync.status import SaveStatus
from game.learning.progress import Progress
from game.learning.results import Outcome, Outfit, Record, Result, sums_level
from game.rules import GameName
from game.rules.names import clean_name, is_cheat, name_key
from game.system.jobs import Chore, Jobs

REFRESH_SECONDS = 20

_MOST_RECENT = 30


class Session:
    def __init__(
        self, data_dir: Path, class_dir: Path | None, jobs: Jobs, now: stamps.Calendar = stamps.now
    ) -> None:
        self.setup = Setup()
        self._data_dir, self._jobs, self._now = data_dir, jobs, now
        self._history = History(jobs, now)
        self._recent: list[Record] = []
        self._local = local = LocalCopy(data_dir, class_dir)
        self._since_refresh = 0.0
        self._mid_lesson = self._class_answered = self._seen_noted = self._closed = False
        self._mirrored: object = None
        self._to_local = Outbox(jobs, data_dir, local.keep)
        self._to_class: Outbox | None = None
        self._readers = [
            Chore(jobs, data_dir, lambda: partial(read_class_files, local.last_seen), self._on_copy)
        ]
        self._history_readers = [self._history_reader(data_dir)]
        if class_dir:
            link = ClassLink(class_dir, local)
            self._to_class = Outbox(jobs, class_dir, link.deliver, self._on_delivery)
            self._readers.append(Chore(jobs, class_dir, lambda: link.read, self._on_class_files))
            self._history_readers.append(self._history_reader(class_dir))
        self._queue_reader = Chore(jobs, data_dir, lambda: local.queued, self._send_to_class)
        self._mirror = Chore(jobs, data_dir, self._mirror_work, self._on_mirrored)
        self.refresh()
        recent = partial(local.results.latest_of_each_name, _MOST_RECENT)
        jobs.run(data_dir, recent, lambda records: self._recent.extend(records))

    def save(self, game: GameName, level: str, outcome: Outcome) -> None:
        """Keep the player's game."""
        work = tuple(each.id for each in self.work if each.level == sums_level(game, level))
        level = clean_name(level)
        self._keep(Result.of(outcome, game=game, level=level, work=work, **self._signature()))

    def wear(self, slot: str, sprite: str) -> None:
        """Keep the player's choice of prize for one slot."""
        last = self.progress.outfit
        number, wearing = (last.number + 1, last.wearing) if last else (1, {})
        self._keep(Outfit(number=number, wearing=wearing | {slot: sprite}, **self._signature()))

    def follow(self, player: str) -> None:
        """Say who is playing, and start loading their history."""
        self._history.follow(player)
        self._history.count_speed(self.offer.counts_speed)
        self._load_history()

    @property
    def progress(self) -> Progress:
        """What is known of the player so far."""
        return self._history.progress

    @property
    def offer(self) -> Offer:
        """The games and levels that the player's class may play."""
        return self.setup.school.offer_for(self._pupil_id, self.setup.offer)

    @property
    def work(self) -> list[Work]:
        """What the teacher has set the player, done or not."""
        return self.setup.school.work_for(self._pupil_id)

    @property
    def _pupil_id(self) -> str | None:
        return self._history.pupil.id if self._history.pupil else None

    @property
    def today(self) -> date:
        return self._now().date()

    def recent_names(self) -> list[str]:
        """Return the names that have played on this PC, the latest first."""
        roster, names = self._history.roster, {}
        for record in self._recent:
            pupil = roster.by_id(roster.owner(record))
            from_another_class = record.pupil_id and not pupil
            if not (from_another_class or roster.is_deleted(record)):
                name = pupil.label if pupil else record.player
                names[name_key(name)] = name
        return list(names.values())

    @property
    def pupils(self) -> list[Pupil]:
        return self._history.roster.pupils

    def update(self, dt: float) -> None:
        """Let time pass, so that a PC left alone still follows the teacher."""
        self._since_refresh += dt
        if self._since_refresh >= REFRESH_SECONDS:
            self.refresh()

    def refresh(self) -> None:
        """Start reading what the teacher has set again, and retry what is unsaved."""
        self._since_refresh = 0
        for reader in self._readers:
            reader.start()
        self._queue_reader.start()
        self._retry()

    @property
    def status(self) -> SaveStatus:
        undelivered = set(self._to_class.waiting) if self._to_class else set()
        on_no_disk = set(self._to_local.waiting)
        if self._to_class:
            on_no_disk &= undelivered
        if on_no_disk:
            hopeless = self._closed or on_no_disk & self._to_local.failed_ids
            return SaveStatus.UNSAVED if hopeless else SaveStatus.SAVING
        return SaveStatus.QUEUED if undelivered else SaveStatus.SAVED

    def close(self, timeout: float = 2.0) -> None:
        """Give unsaved results a last try. What stays queued is sent the next time."""
        if not self._closed:
            self._jobs.apply_finished()
            self._retry()
            self._jobs.wait(timeout)
            self._closed = True

    def _signature(self) -> dict[str, Any]:
        player, pupil = self._history.player, self._history.pupil
        if pupil and name_tag(player) not in self._history.player_tags():
            player = pupil.label  # No PC would look for Zoë's history under "Zoé".
        return {
            "id": stamps.new_id(),
            "player": clean_name(player),
            "pupil_id": self._pupil_id,
            "finished": self._now(),
        }

    def _keep(self, record: Record) -> None:
        if record.player and not is_cheat(record.player):
            self._history.add(record)
            self._recent = [record, *self._recent][:_MOST_RECENT]
            self._to_local.send([record])
            self._send_to_class([record])

    def _retry(self) -> None:
        self._to_local.send()
        self._send_to_class([])

    def _send_to_class(self, results: list[Record]) -> None:
        if self._to_class and (results or self._to_class.waiting):
            self._to_class.send(results)

    def _on_delivery(self, result: Record) -> None:
        self._note_class_seen()
        # If this fails the result is sent again, which changes nothing.
        self._jobs.run(self._data_dir, partial(self._local.take_off_queue, result))

    def _on_copy(self, files: ClassFiles) -> None:
        if not self._class_answered:  # The copy can be slower to load than the real thing.
            self._adopt(files)
            self._mid_lesson = self._to_class is None

    def _on_class_files(self, files: ClassFiles) -> None:
        self._adopt(files)
        if files.is_set_up:
            self._note_class_seen()
        if files.roster:
            self._mid_lesson = self._class_answered = True
            if self.setup != self._mirrored:
                self._mirror.start()

    def _adopt(self, files: ClassFiles) -> None:
        """Take up what the teacher has set. For a flawed file, keep the last good one."""
        last = self.setup
        roster, offer = files.roster or last.roster, files.offer or last.offer
        self.setup = Setup(roster, offer, files.school or last.school, files.levels)
        self._history.set_roster(roster, mid_lesson=self._mid_lesson)
        self._history.count_speed(self.offer.counts_speed)
        self._load_history()

    def _note_class_seen(self) -> None:
        if not self._seen_noted:
            self._seen_noted = True
            self._jobs.run(self._data_dir, self._local.note_class_seen)

    def _mirror_work(self) -> Callable[[], object]:
        local, setup = self._local, self.setup

        def mirror() -> object:
            local.mirror(setup)
            return setup

        return mirror

    def _on_mirrored(self, mirrored: object) -> None:
        self._mirrored = mirrored

    def _load_history(self) -> None:
        for reader in self._history_readers:
            reader.start()

    def _history_reader(self, folder: Path) -> Chore[Reading]:
        history, store = self._history, ResultStore(folder)
        return Chore(
            self._jobs,
            folder,
            lambda: partial(store.read, history.player_tags(), known=set(history.records)),
            lambda reading: history.remember(reading.results.values()),
        )
