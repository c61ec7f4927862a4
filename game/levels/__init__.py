"""Level files: TOML in, checked and frozen settings out.

A key that a file leaves out takes its value from that game's `classic` level.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from game.rules import GameName
from game.system.errors import InputError
from game.system.resources import resource
from game.system.tomlfile import Table, nearest, read_own_toml, read_toml

LevelSettings = TypeVar("LevelSettings")
"""What one game reads from a level file, such as `QuizSettings`."""

DEFAULT = "classic"
LONGEST_TITLE = 24

_FORMAT = 1


@dataclass(frozen=True)
class Level(Generic[LevelSettings]):
    game: GameName
    name: str
    """The file's name without `.toml`. Results are kept under it."""
    title: str
    objective: str
    settings: LevelSettings


@dataclass(frozen=True)
class Shelf(Generic[LevelSettings]):
    """One game's levels: those that it comes with, and any that a teacher has put beside them."""

    game: GameName
    read_settings: Callable[[Table], LevelSettings]
    own_names: tuple[str, ...] = (DEFAULT,)
    """The levels that it comes with, in the order shown."""
    only_on_the_map: frozenset[str] = frozenset()

    def read_all(self) -> tuple[list[Level[LevelSettings]], list[str]]:
        """Return the good levels, and what is wrong with each file that was skipped."""
        levels, problems = [], []
        for name in self.names():
            try:
                levels.append(self.load(self._path(name)))
            except InputError as error:
                problems.append(f"{error}; that level is skipped")
        return levels, problems

    def names(self) -> list[str]:
        present = {path.stem for path in resource("levels", self.game).glob("*.toml")}
        own = [name for name in self.own_names if name in present]
        return own + sorted(present - {*own}, key=str.casefold)

    def find(
        self, name_or_path: str = DEFAULT, others: Iterable[Level[LevelSettings]] = ()
    ) -> Level[LevelSettings]:
        """Return one of these or the `others` by its name, in any letter case, or a file's."""
        more = {level.name: level for level in others}
        names = [*self.names(), *more]
        spellings = {name.casefold(): name for name in names} | {name: name for name in names}
        if name := spellings.get(name_or_path) or spellings.get(name_or_path.casefold()):
            return more.get(name) or self.load(self._path(name))
        path = Path(name_or_path)
        if path.suffix or len(path.parts) > 1 or (len(name_or_path) < 100 and path.is_file()):
            return self.load(path)
        raise InputError(
            f"{self.game} has no level {name_or_path!r}; "
            f"did you mean {nearest(name_or_path, names)!r}? "
            f"Give one of {', '.join(names)}, or the path of a .toml file"
        )

    def load(self, path: Path) -> Level[LevelSettings]:
        """Read and check a level file, which must be for this game."""
        is_own = path.stem in self.own_names and path == self._path(path.stem)
        return self.make(path, read_own_toml(path) if is_own else read_toml(path))

    def make(self, path: Path, values: dict[str, object]) -> Level[LevelSettings]:
        game_of(path, values, wanted=self.game)
        heading = {"title": path.stem[:LONGEST_TITLE], "objective": "Your teacher's level."}
        table = Table(path, values, self._defaults | heading)
        title, objective = table.text("title", LONGEST_TITLE), table.text("objective", 80)
        return Level(self.game, path.stem, title, objective, self.read_settings(table))

    @cached_property
    def _defaults(self) -> dict[str, object]:
        return read_own_toml(self._path(DEFAULT))

    def _path(self, name: str) -> Path:
        return resource("levels", self.game, f"{name}.toml")


def game_of(path: Path, values: dict[str, object], wanted: GameName | None = None) -> GameName:
    """Check the two keys that decide how the rest of the file is read."""
    defaults = {"format": _FORMAT, "game": wanted}
    table = Table(path, {key: values[key] for key in defaults if key in values}, defaults)
    if table.whole("format", 1, 999) > _FORMAT:
        table.refuse("format", f"{_FORMAT}; this file needs a newer Number Arcade")
    if table.raw("game") is None:
        raise InputError(f'{path}: game: expected a line such as game = "quiz", found none')
    game = table.choice("game", GameName)
    if wanted not in (None, game):
        table.refuse("game", f'"{wanted}"')
    return game
