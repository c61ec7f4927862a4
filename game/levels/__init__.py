"""Levels: small TOML files that change a game's numbers and words without changing its code.

This package shows how to check input once, at the edge of a program. A file is either refused with
its cause or turned into frozen settings, so the rules never meet a bad value. A key that a file
leaves out takes its value from that game's `classic` level.

Start at `Shelf.make`. Then `sums.py` reads one game's keys, and `class_levels.py` adds a teacher's
own files.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from game.message import Message
from game.rules import GameName
from game.system.errors import InputError
from game.system.resources import resource
from game.system.tomlfile import Table, nearest, read_own_toml, read_toml

LevelSettings = TypeVar("LevelSettings")
"""What one game reads from a level file, such as `QuizSettings`."""

DEFAULT = "classic"
LONGEST_TITLE = 24

FORMAT = 2
"""Format 2 added the Quiz's `kinds` and `widen`, and sums below zero."""
_LONGEST_OBJECTIVE = 80
_LONGEST_BARE_FILE_NAME = 99
"""The system would raise an error if asked about a far longer one."""


@dataclass(frozen=True)
class Level(Generic[LevelSettings]):
    """One level of one game, as read from its file."""

    game: GameName
    name: str
    """The file's name without `.toml`. Results are kept under it."""
    title: str
    objective: str
    """One sentence that tells the child what to do."""
    settings: LevelSettings


@dataclass(frozen=True)
class Shelf(Generic[LevelSettings]):
    """One game's levels: those that it comes with, and any that a teacher has put beside them."""

    game: GameName
    read_settings: Callable[[Table], LevelSettings]
    """The game's own function, which checks the keys that only it knows."""
    own_names: tuple[str, ...] = (DEFAULT,)
    """The levels that it comes with, in the order shown."""
    only_on_the_map: frozenset[str] = frozenset()
    """The levels that the instructions screen leaves out."""
    left_out: Mapping[str, object] = field(default_factory=dict, hash=False)
    """Defaults that are not `classic`'s, so that older files keep their meaning when it changes."""

    def read_all(self) -> tuple[list[Level[LevelSettings]], list[str]]:
        """Return the good levels, and what is wrong with each file that was skipped."""
        levels = []
        problems: list[str] = []
        for name in self.names():
            try:
                levels.append(self.load(self._path(name)))
            except InputError as error:
                problems.append(Message("{problem}; that level is skipped", problem=error))
        return levels, problems

    def names(self) -> list[str]:
        """Return the name of each level file: the game's own first, and then any others."""
        present = {path.stem for path in resource("levels", self.game).glob("*.toml")}
        own = [name for name in self.own_names if name in present]
        return own + sorted(present.difference(own), key=str.casefold)

    def find(
        self, name_or_path: str = DEFAULT, others: Iterable[Level[LevelSettings]] = ()
    ) -> Level[LevelSettings]:
        """Return the level with this name, on the shelf or among `others`, or in this file."""
        others_by_name = {level.name: level for level in others}
        names = [*self.names(), *others_by_name]
        name = _in_any_case(name_or_path, names)
        if name in others_by_name:
            return others_by_name[name]
        if name is not None:
            return self.load(self._path(name))
        if _is_meant_as_a_path(name_or_path):
            return self.load(Path(name_or_path))
        raise InputError(
            f"{self.game} has no level {name_or_path!r}; "
            f"did you mean {nearest(name_or_path, names)!r}? "
            f"Give one of {', '.join(names)}, or the path of a .toml file"
        )

    def load(self, path: Path) -> Level[LevelSettings]:
        """Read and check a level file, which must be for this game."""
        is_own = path.stem in self.own_names and path == self._path(path.stem)
        values = read_own_toml(path) if is_own else read_toml(path)
        return self.make(path, values)

    def make(self, path: Path, values: dict[str, object]) -> Level[LevelSettings]:
        """Check the values that were read from a file, and return its level."""
        game_of(path, values, wanted=self.game)
        # These two are not taken from `classic`, or every level would be called Classic.
        heading = {"title": path.stem[:LONGEST_TITLE], "objective": "Your teacher's level."}
        table = Table(path, values, self._defaults | heading)
        return Level(
            game=self.game,
            name=path.stem,
            title=table.text("title", LONGEST_TITLE),
            objective=table.text("objective", _LONGEST_OBJECTIVE),
            settings=self.read_settings(table),
        )

    @cached_property
    def _defaults(self) -> dict[str, object]:
        return {**read_own_toml(self._path(DEFAULT)), **self.left_out}

    def _path(self, name: str) -> Path:
        return resource("levels", self.game, f"{name}.toml")


def game_of(path: Path, values: dict[str, object], wanted: GameName | None = None) -> GameName:
    """Return a file's game, after checking the two keys that decide how the rest is read."""
    defaults = {"format": FORMAT, "game": wanted}
    table = Table(path, {key: values[key] for key in defaults if key in values}, defaults)
    if table.whole("format", 1, 999) > FORMAT:
        table.refuse(
            "format", Message("up to {most}; this file needs a newer Number Arcade", most=FORMAT)
        )
    if table.raw("game") is None:
        raise InputError(
            Message('{path}: game: expected a line such as game = "quiz", found none', path=path)
        )
    game = table.choice("game", GameName)
    if wanted is not None and game is not wanted:
        table.refuse("game", f'"{wanted}"')
    return game


def _in_any_case(typed: str, names: list[str]) -> str | None:
    """Return the name that was typed, whatever its letter case. An exact match comes first."""
    for spelling in (typed, typed.casefold()):
        if spelling in names:
            return spelling
    return {name.casefold(): name for name in names}.get(typed.casefold())


def _is_meant_as_a_path(text: str) -> bool:
    path = Path(text)
    if path.suffix or len(path.parts) > 1:
        return True
    return len(text) <= _LONGEST_BARE_FILE_NAME and path.is_file()
