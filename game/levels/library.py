"""The levels that can be played on this PC, wherever they come from."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.levels import Level, LevelSettings, Shelf
from game.levels.class_levels import LevelFile, levels_in
from game.rules import GameName
from game.rules.quiz import QuizSettings
from game.system.jobs import Jobs

_Levels = list[Level[Any]]


class Library:
    """Every game's levels: its own, the class folder's, and any named on the command line.

    Screens ask for them in every frame, so each file is read and checked only once.
    """

    def __init__(self, class_files: Callable[[], tuple[LevelFile, ...]]) -> None:
        """`class_files` returns the class folder's level files as they were last read."""
        self.named_level: Level[Any] | None = None
        """The level given with `--level`. It is on offer whatever the teacher has ticked."""
        self.named_sums: dict[GameName, Level[QuizSettings]] = {}
        """The Quiz level given with `--sums`, under the game that it was given for."""
        self._class_files = class_files
        self._own_levels: dict[GameName, _Levels] = {}
        self._class_levels: dict[GameName, _Levels] = {}
        self._class_levels_are_from: tuple[LevelFile, ...] = ()
        self._is_reading_ahead = False

    def levels(self, shelf: Shelf[LevelSettings]) -> list[Level[LevelSettings]]:
        """Return all of a game's levels, whether or not the teacher offers them."""
        if shelf.game not in self._own_levels:
            self._keep(shelf.game, shelf.read_all())
        levels = self._own_levels[shelf.game] + self._from_the_class(shelf)
        named = self.named_level
        if named and named.game is shelf.game and named not in levels:
            levels.append(named)
        return levels

    def has_read(self, shelf: Shelf[Any]) -> bool:
        """Tell whether `levels` can answer without opening a file."""
        return shelf.game in self._own_levels

    def own_level(self, shelf: Shelf[LevelSettings], name: str) -> Level[LevelSettings]:
        """Return a level that the game comes with, without reading all the others."""
        for level in self._own_levels.get(shelf.game, []):
            if level.name == name:
                return level
        return shelf.find(name)

    def read_ahead(self, shelves: Iterable[Shelf[Any]], jobs: Jobs) -> None:
        """Start reading the level files, so that opening a game does not have to."""
        if self._is_reading_ahead:
            return
        self._is_reading_ahead = True
        for shelf in shelves:
            jobs.run("levels", shelf.read_all, partial(self._keep, shelf.game))

    def _keep(self, game: GameName, levels_and_problems: tuple[_Levels, list[str]]) -> None:
        if game in self._own_levels:
            return  # A screen needed them before the job that reads ahead had finished.
        levels, problems = levels_and_problems
        self._own_levels[game] = levels
        for problem in problems:
            print(f"number-arcade: {problem}", file=sys.stderr)

    def _from_the_class(self, shelf: Shelf[LevelSettings]) -> list[Level[LevelSettings]]:
        """Return the class folder's levels. The teacher's screen explains any that are flawed."""
        files = self._class_files()
        if files != self._class_levels_are_from:
            self._class_levels_are_from = files
            self._class_levels = {}
        if files and shelf.game not in self._class_levels:
            levels, _problems = levels_in(files, shelf)
            self._class_levels[shelf.game] = levels
        return self._class_levels.get(shelf.game, [])
