"""The child's side of the classroom: saves results and loads progress, and never waits."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from game.classroom import stamps
from game.classroom.care import Care
from game.classroom.offer import Offer
from game.classroom.pupils.pupil import Pupil
from game.classroom.school import Work
from game.classroom.setup import Setup
from game.classroom.siege.siege import Siege
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.sync.class_link import ClassLink
from game.classroom.sync.flare_gun import FlareGun
from game.classroom.sync.follower import Follower
from game.classroom.sync.history import History
from game.classroom.sync.saver import Saver
from game.classroom.sync.status import SaveStatus
from game.learning.progress import Progress
from game.learning.results import LanguageChoice, Outcome, Outfit, Record, Result, sums_level
from game.rules import GameName
from game.rules.names import clean_name, is_cheat, name_key
from game.rules.sides import Side
from game.rules.siege import Standing
from game.system.jobs import Jobs
from game.system.signs import Signs, use_signs

REFRESH_SECONDS = 20

_MOST_RECENT = 30


class Session:
    """One run of the game on one PC: who is playing, what they may play, and their progress.

    A child alone is on the left. In a game for two, the friend on the right has a history too.
    """

    def __init__(
        self, data_dir: Path, class_dir: Path | None, jobs: Jobs, now: stamps.Calendar = stamps.now
    ) -> None:
        local = LocalCopy(data_dir, class_dir)
        link = ClassLink(class_dir, local) if class_dir else None
        self._saver = Saver(jobs, data_dir, local, link)
        self._follower = Follower(jobs, data_dir, local, link, self._take_setup)
        folders = [data_dir, class_dir] if class_dir else [data_dir]
        self._histories = [History(jobs, folders, now) for _side in Side]
        self._flare_guns = [FlareGun(jobs, class_dir) for _side in Side] if class_dir else []
        self.siege = Siege(jobs, data_dir, class_dir, now)
        self.now = now
        self._recent: list[Record] = []
        self._signs = Signs()
        self._early_language: str | None = None
        self._since_refresh = 0.0
        self.refresh()
        recent = partial(local.results.latest_of_each_name, _MOST_RECENT)
        jobs.run(data_dir, recent, lambda records: self._recent.extend(records))

    def save(
        self,
        game: GameName,
        level: str,
        outcome: Outcome,
        side: Side = Side.LEFT,
        result_id: str = "",
    ) -> None:
        """Keep a player's game. Set work is done alone, so a game for two is never that."""
        set_work = [] if outcome.for_two else self.work
        work = tuple(each.id for each in set_work if each.level == sums_level(game, level))
        level = clean_name(level)
        signature = self._signature(side, result_id)
        result = Result.of(outcome, game=game, level=level, work=work, **signature)
        self._keep(self.siege.with_prizes(result, self.progress_of(side)), side)

    def watch(
        self, game: GameName, level: str, outcome: Outcome, side: Side, result_id: str
    ) -> None:
        """Look at a game under way, and tell the teacher if its player is stuck."""
        signature = self._signature(side, result_id)
        so_far = Result.of(outcome, game=game, level=clean_name(level), **signature)
        is_kept = so_far.player and not is_cheat(so_far.player)
        if self._flare_guns and is_kept and not self.setup.bin_item_with(so_far):
            self._flare_guns[side].watch(so_far, self.setup.roster.owner(so_far))

    def wear(self, slot: str, sprite: str) -> None:
        """Keep the player's choice of prize for one slot."""
        last = self.progress.outfit
        number = last.number + 1 if last else 1
        wearing = last.wearing if last else {}
        signature = self._signature(Side.LEFT)
        self._keep(Outfit(number=number, wearing=wearing | {slot: sprite}, **signature), Side.LEFT)

    def keep_language(self, code: str) -> None:
        """Keep the player's choice of language, so that it follows them to any PC."""
        number = 1 + max((choice.number for choice in self.progress.language_choices), default=0)
        choice = LanguageChoice(code, number, replaces=self.care_of(Side.LEFT).language_stamp)
        signature = self._signature(Side.LEFT)
        self._keep(Outfit(number=0, wearing={}, language=choice, **signature), Side.LEFT)
        self._early_language = code if self._histories[Side.LEFT].is_loading else None

    def _confirm_an_early_language(self) -> None:
        """Keep a choice again if it was made before older ones had loaded, and they outrank it."""
        code = self._early_language
        if code and not self._histories[Side.LEFT].is_loading:
            self._early_language = None
            if self.own_language != code:
                self.keep_language(code)

    def follow(self, player: str, side: Side = Side.LEFT) -> None:
        """Say who is playing, and start loading their history."""
        if side is Side.LEFT and not self.is_one_child(player, self._histories[side].player):
            self._early_language = None
        self._histories[side].follow(player)
        self._load(side)

    def is_one_child(self, name: str, other: str) -> bool:
        """Tell whether two names, such as "Mia" and "mia jones", would share one record."""
        find = self.setup.roster.find
        pupil = find(name)
        return pupil == find(other) if pupil else name_key(name) == name_key(other)

    @property
    def progress(self) -> Progress:
        """What is known of the player so far."""
        return self.progress_of(Side.LEFT)

    def progress_of(self, side: Side) -> Progress:
        return self._histories[side].progress

    @property
    def offer(self) -> Offer:
        """The games and levels that the player's class may play."""
        return self.offer_to(Side.LEFT)

    def offer_to(self, side: Side) -> Offer:
        return self.setup.school.offer_for(self._histories[side].pupil_id, self.setup.offer)

    def care_of(self, side: Side) -> Care:
        """Return the settings that the teacher has given to the child on one side."""
        return self.setup.care_for(self._histories[side].pupil_id)

    @property
    def own_language(self) -> str | None:
        """The code that the player or their teacher has chosen for them, if either has."""
        kept = self.care_of(Side.LEFT).language_after(self.progress.language_choices)
        return self._early_language or kept

    @property
    def work(self) -> list[Work]:
        """What the teacher has set the player, done or not."""
        return self.setup.school.work_for(self._histories[Side.LEFT].pupil_id)

    @property
    def pupil_id(self) -> str | None:
        return self._histories[Side.LEFT].pupil_id

    def class_standing(self) -> Standing | None:
        """Return how the player's class is doing against the Baron, if it has a fight."""
        return self.siege.standing(self.pupil_id)

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def setup(self) -> Setup:
        """All that the teacher has set, as far as this PC knows."""
        return self._follower.setup

    @property
    def is_up_to_date(self) -> bool:
        """Whether `setup` has come from the class folder, and not only from this PC's copy."""
        return self._follower.is_up_to_date

    @property
    def pupils(self) -> list[Pupil]:
        return self.setup.roster.pupils

    @property
    def status(self) -> SaveStatus:
        return self._saver.status

    def recent_names(self) -> list[str]:
        """Return the names that have played on this PC, the latest first."""
        roster = self.setup.roster
        names = {}
        for record in self._recent:
            pupil = roster.by_id(roster.owner(record))
            is_from_another_list = record.pupil_id and not pupil
            is_removed = self.setup.bin_item_with(record) or roster.is_deleted(record)
            if not (is_from_another_list or is_removed):
                name = pupil.label if pupil else record.player
                names[name_key(name)] = name
        return list(names.values())

    def update(self, dt: float) -> None:
        """Let time pass, so that a PC left alone still follows the teacher."""
        self.siege.update(dt)
        self._confirm_an_early_language()
        self._since_refresh += dt
        if self._since_refresh >= REFRESH_SECONDS:
            self.refresh()

    def refresh(self) -> None:
        """Start reading what the teacher has set again, and retry what is unsaved."""
        self._since_refresh = 0
        self._follower.refresh()
        self._saver.retry()

    def close(self, timeout: float = 2.0) -> None:
        """Give unsaved results a last try. What stays queued is sent the next time."""
        self._saver.close(timeout)

    def _signature(self, side: Side, record_id: str = "") -> dict[str, Any]:
        history = self._histories[side]
        player = history.player
        pupil = history.pupil
        if pupil and not history.answers_to(player):
            player = pupil.label  # No PC would look for Zoë's history under "Zoé".
        return {
            "id": record_id or stamps.new_id(),
            "player": clean_name(player),
            "pupil_id": history.pupil_id,
            "finished": self.now(),
        }

    def _keep(self, record: Record, side: Side) -> None:
        if record.player and not is_cheat(record.player):
            self._histories[side].add(record)
            self._histories[side.other].note(record)
            self._recent = [record, *self._recent][:_MOST_RECENT]
            self._saver.save(record)
            if isinstance(record, Result):
                self.siege.add(record, side)

    def _take_setup(self, is_an_edit: bool) -> None:
        self.siege.take_setup(self.setup, is_up_to_date=self.is_up_to_date)
        if self.setup.signs != self._signs:
            self._signs = self.setup.signs
            use_signs(self._signs)
        for side in Side:
            self._histories[side].take_setup(self.setup, is_an_edit=is_an_edit)
            self._load(side)

    def _load(self, side: Side) -> None:
        history = self._histories[side]
        history.count_speed(self.setup.counts_speed_of(history.pupil_id))
        if history.player:
            history.load()
