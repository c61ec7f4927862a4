"""The one state that every scene, and the terminal, shares."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, TypeVar

from game.classroom.results import Game
from game.classroom.session import Session
from game.classroom.settings import Settings
from game.levels import EscapeLevel, GuessLevel, Level, QuizLevel, built_in_levels
from game.rules import GameName
from game.rules.escape import EscapeGame
from game.rules.guess import GuessGame, GuessSettings
from game.rules.names import clean_name, name_key
from game.rules.quiz import QuizGame
from game.rules.stopwatch import Stopwatch
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally

if TYPE_CHECKING:
    from game.classroom.desk import Desk  # Too slow to load for a child who will not use it.

Kind = TypeVar("Kind")

_HISTORY_GRACE_SECONDS = 0.1  # A history may still be loading. This is too short to be felt.


@dataclass
class RobotRun:
    """What the robot has been asked to play, and how far it has got."""

    settings: GuessSettings
    strategy: StrategyName
    games: int
    tally: Tally = field(default_factory=Tally)


@dataclass
class State:
    session: Session
    settings: Settings
    data_dir: Path
    rng: Random
    """For the games alone, so that a seed repeats them whatever is drawn."""
    decoration: Random = field(default_factory=Random)
    play_time: Stopwatch = field(default_factory=lambda: Stopwatch(time.monotonic))
    """The games' clock. A dialog stops it."""

    player: str = ""
    show_clock: bool = True
    notice: str = ""
    """Something for the title screen to say."""

    game_name: GameName = GameName.GUESS
    chosen_levels: dict[GameName, Level] = field(default_factory=dict)
    game: Game | None = None
    is_new_best: bool = False
    robot: RobotRun | None = None
    desk: "Desk | None" = None
    """Only the teacher's screen has one."""
    _levels: dict[GameName, list[Level]] = field(default_factory=dict)

    def set_player(self, name: str) -> None:
        self.player = clean_name(name)
        if self.player:
            self.session.follow(self.player)

    def namesakes(self, name: str) -> list[str]:
        """Return the labels of the pupils who share this given name, if there are several."""
        key, pupils = name_key(name), self.session.pupils
        labels = [pupil.label for pupil in pupils if name_key(pupil.name.given) == key]
        return labels if len(labels) > 1 and key not in map(name_key, labels) else []

    def forget_player(self) -> None:
        """Leave nothing of one child for the next."""
        self.player, self.notice, self.show_clock = "", "", True
        self.game = self.robot = None

    def levels(self, game: GameName) -> list[Level]:
        """Return all of a game's levels, whether or not the teacher offers them."""
        if game not in self._levels:
            self._levels[game] = built_in_levels(game)
        return self._levels[game]

    def offered_levels(self, game: GameName) -> list[Level]:
        offer = self.session.offer
        levels = self.levels(game) if offer.allows_game(game) else []
        return [level for level in levels if offer.allows_level(game, level.heading.name)]

    def open_on(self, level: Level) -> None:
        """Choose the level named on the command line, which may be a teacher's own."""
        if level not in self.levels(level.game):
            self.levels(level.game).append(level)
        self.game_name, self.chosen_levels[level.game] = level.game, level

    @property
    def level(self) -> Level:
        return self.chosen_levels.get(self.game_name) or self.levels(self.game_name)[0]

    @property
    def clock_is_shown(self) -> bool:
        return self.show_clock and not self.session.offer.hide_clock

    def begin_guess(self, settings: GuessSettings) -> GuessGame:
        self.game = GuessGame(settings, self.rng, self.play_time.elapsed)
        return self.game

    def begin_escape(self) -> EscapeGame:
        settings = expect(self.level, EscapeLevel).settings
        self.game = EscapeGame(settings, self.rng, self.play_time.elapsed)
        return self.game

    def begin_quiz(self) -> QuizGame:
        settings = expect(self.level, QuizLevel).settings
        planned = []
        if settings.practice:
            self.session.wait(_HISTORY_GRACE_SECONDS)
            progress = self.session.progress(self.player)
            planned = progress.plan_practice(settings.facts, settings.questions, self.rng)
        self.game = QuizGame(settings, self.rng, self.play_time.elapsed, planned)
        return self.game

    def guess_defaults(self) -> GuessSettings:
        return expect(self.level, GuessLevel).settings

    def save_if_over(self) -> None:
        """Call this once after each move, so that closing the window then loses nothing."""
        if self.game is None or not self.game.over:
            return
        level = self.level.heading.name
        before = self.session.progress(self.player).best(self.game_name, level)
        self.session.save(self.game, level, self.player)
        after = self.session.progress(self.player).best(self.game_name, level)
        self.is_new_best = before is not None and after is not None and after > before


def expect(value: object, kind: type[Kind]) -> Kind:
    """Return `value` as the kind that a scene needs, such as `expect(state.game, QuizGame)`."""
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__}, found {value!r}")
    return value
