"""The level files in a class folder's `levels`, which reach every PC."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.learning.first_flight import FIRST_FLIGHT
from game.levels import LONGEST_TITLE, Level, LevelSettings, Shelf, game_of
from game.rules.names import clean_name
from game.rules.questions import read_question
from game.system.errors import InputError
from game.system.tomlfile import parse_toml, read_toml_bytes

LEVELS_FOLDER = "levels"

_MOST_QUESTIONS = 25


@dataclass(frozen=True)
class LevelFile:
    """A file as it was read, so that nothing more need be asked of a folder that may stall."""

    path: Path
    content: bytes
    values: dict[str, object]
    problem: str = ""


def read_level_files(folder: Path) -> tuple[LevelFile, ...]:
    files = []
    for path in sorted((folder / LEVELS_FOLDER).rglob("*")):
        if path.name.lower().endswith(".toml.txt"):
            files.append(LevelFile(path, b"", {}, f"{path}: Notepad added .txt; rename it"))
        elif path.suffix.lower() == ".toml" and not path.name.startswith("."):
            try:
                files.append(level_file(path, read_toml_bytes(path)))
            except InputError as error:
                files.append(LevelFile(path, b"", {}, str(error)))
    return tuple(files)


@lru_cache(200)  # Every PC reads the folder again and again.
def level_file(path: Path, content: bytes) -> LevelFile:
    return LevelFile(path, content, parse_toml(path, content))


def levels_in(
    files: Iterable[LevelFile], shelf: Shelf[LevelSettings]
) -> tuple[list[Level[LevelSettings]], list[str]]:
    """Return one game's good levels, and what is wrong with each file that was skipped."""
    levels, problems = [], []
    taken = {name.casefold() for name in (*shelf.names(), FIRST_FLIGHT, "missed-sums")}
    for file in files:
        try:
            if file.problem:
                raise InputError(file.problem)
            if game_of(file.path, file.values) is shelf.game:
                if file.path.stem.casefold() in taken:
                    raise InputError(f"{file.path}: another level has that name; rename the file")
                levels.append(shelf.make(file.path, file.values))
                taken.add(file.path.stem.casefold())
        except InputError as error:
            problems.append(f"{error}; that level is skipped")
    return levels, problems


def every_level(
    files: Iterable[LevelFile], shelf: Shelf[LevelSettings]
) -> tuple[list[Level[LevelSettings]], list[str]]:
    """Return a game's own levels and then the class's, with what is wrong with any."""
    (own, problems), (shared, more_problems) = shelf.read_all(), levels_in(files, shelf)
    return own + shared, more_problems + problems


def split_sums(text: str) -> list[str]:
    """Read sums as a teacher types or pastes them, or raise `InputError` with the bad one."""
    unnumbered = re.sub(r"(?m)^\s*(?:\d+[.)]|[-*•])\s+", "", text)
    # A comma before three digits is the one in 1,000.
    pieces = re.split(r"[\n\r\t;]|,(?!\d{3}(?!\d))", unnumbered)
    questions = []
    for piece in filter(None, map(clean_name, pieces)):
        try:
            questions.append(read_question(re.sub("_{2,}", "_", piece)).short)
        except ValueError as error:
            raise InputError(f'"{piece[:60]}" cannot be asked: {error}') from error
    return list(dict.fromkeys(questions))


def sums_level_text(title: str, sums: list[str]) -> str:
    """Return a level file that asks each sum once, or as many as a round can hold."""
    values = {
        "format": 1,
        "game": "quiz",
        "title": clean_name(title)[:LONGEST_TITLE],
        "questions": min(max(len(sums), 5), _MOST_QUESTIONS),
        "retype": True,
        "sums": sums,
    }
    return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in values.items())
