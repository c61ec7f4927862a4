"""Level files: TOML in, checked and frozen settings out.

A key that a file leaves out takes its value from that game's `classic` level.
"""

from pathlib import Path

from game.errors import InputError
from game.levels import schema
from game.levels.model import EscapeLevel, GuessLevel, Heading, Level, QuizLevel
from game.resources import resource
from game.rules import GameName
from game.tomlfile import Table, nearest, read_toml

__all__ = [
    "DEFAULT",
    "EscapeLevel",
    "GuessLevel",
    "Level",
    "QuizLevel",
    "built_in_levels",
    "find_level",
    "level_names",
    "load_file",
]

DEFAULT = "classic"
_FORMAT = 1


def level_names(game: GameName) -> list[str]:
    """Return the names of a game's built-in levels, the default first."""
    names = (path.stem for path in resource("levels", game).glob("*.toml"))
    return sorted(names, key=lambda name: (name != DEFAULT, name != "practice", name))


def built_in_levels(game: GameName) -> list[Level]:
    return [load_file(_built_in_path(game, name), game) for name in level_names(game)]


def find_level(game: GameName, name_or_path: str = DEFAULT) -> Level:
    """Return a built-in level by its name, or a teacher's own by its path."""
    names = level_names(game)
    if name_or_path.lower() in names:
        return load_file(_built_in_path(game, name_or_path.lower()), game)
    path = Path(name_or_path)
    if path.suffix or len(path.parts) > 1 or (len(name_or_path) < 100 and path.is_file()):
        return load_file(path, game)
    raise InputError(
        f"{game} has no level {name_or_path!r}; did you mean {nearest(name_or_path, names)!r}? "
        f"Give one of {', '.join(names)}, or the path of a .toml file"
    )


def load_file(path: Path, game: GameName | None = None) -> Level:
    """Read and check a level file. With `game`, the file must be a level of that game."""
    values = read_toml(path)
    game = _game_of(path, values, game)
    own_heading = {"title": path.stem[: schema.LONGEST_TITLE], "objective": "Your teacher's level."}
    table = Table(path, values, read_toml(_built_in_path(game, DEFAULT)) | own_heading)
    heading = Heading(
        path.stem, table.text("title", schema.LONGEST_TITLE), table.text("objective", 80)
    )
    match game:
        case GameName.GUESS:
            return schema.guess_level(heading, table)
        case GameName.ESCAPE:
            return schema.escape_level(heading, table)
        case GameName.QUIZ:
            return schema.quiz_level(heading, table)


def _game_of(path: Path, values: dict[str, object], wanted: GameName | None) -> GameName:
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


def _built_in_path(game: GameName, name: str) -> Path:
    return resource("levels", game, f"{name}.toml")
