"""The one state that every scene, and text mode, shares."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from game.classroom.sync.session import Session
from game.learning.prizes import Prize, Slot, prizes_won, worn
from game.learning.progress import Progress
from game.learning.results import Outcome
from game.levels import Level, Shelf
from game.levels.class_levels import LevelFile, levels_in
from game.rules import GameName
from game.rules.names import clean_name, name_key
from game.rules.quiz import QuizSettings
from game.rules.stopwatch import Stopwatch
from game.system.jobs import Jobs
from game.system.settings import Settings
from game.wording.language import ENGLISH, use_language

_HARDLY_BEGUN_SECONDS = 20
_HISTORY_GRACE_SECONDS = 0.1  # This is too short to be felt.


class Ending(Protocol):
    @property
    def over(self) -> bool: ...


Rules = TypeVar("Rules", bound=Ending)
LevelSettings = TypeVar("LevelSettings")


@dataclass
class Play(Generic[Rules, LevelSettings]):
    """One go at a game. Each of the game's scenes is given it."""

    rules: Rules
    level: Level[LevelSettings]
    outcome: Callable[[Rules], Outcome | None]
    """Returns what to keep of it, or `None` if it does not count."""
    saved: bool = False
    is_new_best: bool = False


@dataclass
class State:
    jobs: Jobs
    session: Session
    settings: Settings
    data_dir: Path
    rng: Random
    """For the games alone, so that a seed repeats them whatever is drawn."""
    decoration: Random = field(default_factory=Random)
    play_time: Stopwatch = field(default_factory=lambda: Stopwatch(time.monotonic))
    """The games' clock. It stops under a dialog, and while the player is in another window."""
    held_keys: set[int] = field(default_factory=set)
    """The keys that are down now, such as `pygame.K_LEFT`."""

    player: str = ""
    show_clock: bool = True
    notice: str = ""
    """Something for the first screen to say."""
    play: Play[Any, Any] | None = None
    named_level: Level[Any] | None = None
    """The level given on the command line. It is on offer whatever the teacher has ticked."""
    named_sums: Level[QuizSettings] | None = None
    """The Quiz level that the command line gave for a game to take its sums from."""
    student_file: Path | None = None
    """The strategy that the command line gave for the robot."""
    planet: Level[QuizSettings] | None = None
    """The planet that is being flown to, if the game was started from the star map."""
    new_prizes: list[Prize] = field(default_factory=list)
    """Those that are won and not yet shown."""
    chosen_levels: dict[GameName, Level[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._first_settings = self.settings
        self._levels: dict[GameName, list[Level[Any]]] = {}
        self._reading_ahead = False
        self._level_files: tuple[LevelFile, ...] = ()
        self._class_levels: dict[GameName, list[Level[Any]]] = {}

    def set_player(self, name: str) -> None:
        if name_key(name) != name_key(self.player):
            self.new_prizes = []
        self.player = clean_name(name)
        self.session.follow(self.player)

    def namesakes(self, name: str) -> list[str]:
        """Return the labels of the pupils who share this name, if there are several."""
        key, school = name_key(name), self.session.setup.school
        pupils = [
            p for p in self.session.pupils if key in map(name_key, (p.name.given, p.full_name))
        ]
        labels = [pupil.label for pupil in pupils]
        # In one class, "Sam" is the Sam with that label. Another class's Sam cannot know that.
        in_one_class = len({school.class_of(pupil.id).id for pupil in pupils}) == 1
        is_settled = in_one_class and key in map(name_key, labels)
        return labels if len(labels) > 1 and not is_settled else []

    def forget_player(self) -> None:
        """Leave nothing of one child for the next."""
        self.give_up()
        self.set_player("")
        self.notice, self.show_clock, self.play, self.chosen_levels = "", True, None, {}
        self.settings = self._first_settings
        use_language(self.settings.language or ENGLISH)

    @property
    def progress(self) -> Progress:
        return self.session.progress

    @property
    def wearing(self) -> dict[Slot, str]:
        return worn(self.progress, unopened=tuple(self.new_prizes))

    def loaded_progress(self) -> Progress:
        """Give a history that is still loading a moment, before a game is planned from it."""
        self.jobs.wait(_HISTORY_GRACE_SECONDS)
        return self.progress

    @property
    def clock_is_shown(self) -> bool:
        return self.show_clock and not self.session.offer.hide_clock

    def levels(self, shelf: Shelf[LevelSettings]) -> list[Level[LevelSettings]]:
        """Return all of a game's levels, whether or not the teacher offers them."""
        if shelf.game not in self._levels:
            self._keep_levels(shelf.game, shelf.read_all())
        levels, named = self._levels[shelf.game] + self.class_levels(shelf), self.named_level
        is_extra = named and named.game is shelf.game and named not in levels
        return [*levels, named] if named and is_extra else levels

    def class_levels(self, shelf: Shelf[LevelSettings]) -> list[Level[LevelSettings]]:
        """Return the class folder's levels. The teacher's screen explains any that are flawed."""
        if self._level_files != self.session.setup.levels:
            self._level_files, self._class_levels = self.session.setup.levels, {}
        if self._level_files and shelf.game not in self._class_levels:
            self._class_levels[shelf.game], _problems = levels_in(self._level_files, shelf)
        return self._class_levels.get(shelf.game, [])

    @property
    def work_to_do(self) -> list[str]:
        """The Quiz levels that the teacher has set, and that the player has not yet finished."""
        done = self.progress.work_done
        return [work.level for work in self.session.work if work.id not in done]

    def own_level(self, shelf: Shelf[LevelSettings], name: str) -> Level[LevelSettings]:
        """Return a level that the game comes with."""
        found = (level for level in self._levels.get(shelf.game, ()) if level.name == name)
        return next(found, None) or shelf.find(name)

    def read_levels_ahead(self, shelves: Iterable[Shelf[Any]]) -> None:
        """Start reading the level files, so that opening a game does not have to."""
        for shelf in () if self._reading_ahead else shelves:
            self.jobs.run("levels", shelf.read_all, partial(self._keep_levels, shelf.game))
        self._reading_ahead = True

    def _keep_levels(self, game: GameName, read: tuple[list[Level[Any]], list[str]]) -> None:
        if game not in self._levels:
            self._levels[game], problems = read
            for problem in problems:
                print(f"number-arcade: {problem}", file=sys.stderr)

    def offered_levels(self, shelf: Shelf[LevelSettings]) -> list[Level[LevelSettings]]:
        offer = self.session.offer
        return [
            level
            for level in self.levels(shelf)
            if level == self.named_level or offer.allows_level(level.game, level.name)
        ]

    def begin(
        self, rules: Rules, level: Level[LevelSettings], outcome: Callable[[Rules], Outcome | None]
    ) -> Play[Rules, LevelSettings]:
        play = self.play = Play(rules, level, outcome)
        return play

    def give_up(self) -> None:
        """Keep a game that is left before its end as unfinished, unless it had hardly begun."""
        play = self.play
        if play is None or play.saved or play.rules.over:
            return
        play.saved, outcome = True, play.outcome(play.rules)
        if outcome and (outcome.answers or outcome.seconds >= _HARDLY_BEGUN_SECONDS):
            unfinished = replace(outcome, given_up=True, stars=0, won=None)
            self.session.save(play.level.game, play.level.name, unfinished)

    def save_finished_game(self) -> None:
        """Save the game if it has just ended. The scene manager and the terminal see to this."""
        play = self.play
        if play is None or play.saved or not play.rules.over:
            return
        play.saved = True
        if outcome := play.outcome(play.rules):
            game, level = play.level.game, play.level.name
            before = self.progress.best(game, level, outcome.span)
            had = prizes_won(self.progress)
            self.session.save(game, level, outcome)
            self.new_prizes += [each for each in prizes_won(self.progress) if each not in had]
            after = self.progress.best(game, level, outcome.span)
            play.is_new_best = before is not None and after is not None and after > before
