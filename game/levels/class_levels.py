"""The level files in a class folder's `levels`, which reach every PC."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.learning.first_flight import FIRST_FLIGHT
from game.levels import FORMAT, LONGEST_TITLE, Level, LevelSettings, Shelf, game_of
from game.levels.sums import MOST_QUESTIONS
from game.message import Message, message_of
from game.rules.names import clean_name
from game.rules.questions import Question, has_an_operation, read_question
from game.rules.translatable import N_
from game.system.errors import InputError
from game.system.tomlfile import parse_toml, read_toml_bytes

LEVELS_FOLDER = "levels"
# Translators: the title of a planet of sums that the teacher has typed, and not named.
UNTITLED_SUMS = N_("Our sums")
"""It is stored in English, so that each child and each teacher sees it in their own language."""

_RESERVED_NAMES = (FIRST_FLIGHT, "missed-sums")
"""These levels have no file, but results are kept under their names."""
_FEWEST_QUESTIONS = 5

_LIST_MARK = re.compile(r"\s*(?:\d+[.)]|(?P<dash>[-–—−])|[*•])\s+")
# A comma before three digits is the one in 1,000, so it parts no sums.
_COMMA = r",(?!\d{3}(?!\d))"
_BETWEEN_SUMS = re.compile(rf"[\n\r\t;]|(?<!\d){_COMMA}|,(?!\d)")
_LONG_BLANK = re.compile("_{2,}")


@dataclass(frozen=True)
class LevelFile:
    """A file as it was read, so that nothing more need be asked of a folder that may stall."""

    path: Path
    content: bytes
    values: dict[str, object]
    problem: str = ""
    """Why it could not be read, if it could not."""


def read_level_files(folder: Path) -> tuple[LevelFile, ...]:
    """Read every level file of a class folder, whichever game it is for."""
    files = []
    for path in sorted((folder / LEVELS_FOLDER).rglob("*")):
        if path.name.lower().endswith(".toml.txt"):
            files.append(
                LevelFile(
                    path, b"", {}, Message("{path}: Notepad added .txt; rename it", path=path)
                )
            )
        elif path.suffix.lower() == ".toml" and not path.name.startswith("."):
            try:
                files.append(level_file(path, read_toml_bytes(path)))
            except InputError as error:
                files.append(LevelFile(path, b"", {}, message_of(error)))
    return tuple(files)


@lru_cache(200)  # Every PC reads the folder again and again.
def level_file(path: Path, content: bytes) -> LevelFile:
    """Parse a file's bytes, or raise `InputError` if they are not TOML."""
    return LevelFile(path, content, parse_toml(path, content))


def levels_in(
    files: Iterable[LevelFile], shelf: Shelf[LevelSettings]
) -> tuple[list[Level[LevelSettings]], list[str]]:
    """Return one game's good levels, and what is wrong with each file that was skipped."""
    levels = []
    problems: list[str] = []
    taken = {name.casefold() for name in (*shelf.names(), *_RESERVED_NAMES)}
    for file in files:
        name = file.path.stem.casefold()
        try:
            if file.problem:
                raise InputError(file.problem)
            if game_of(file.path, file.values) is not shelf.game:
                continue
            if name in taken:
                raise InputError(
                    Message("{path}: another level has that name; rename the file", path=file.path)
                )
            levels.append(shelf.make(file.path, file.values))
            taken.add(name)
        except InputError as error:
            problems.append(Message("{problem}; that level is skipped", problem=error))
    return levels, problems


def every_level(
    files: Iterable[LevelFile], shelf: Shelf[LevelSettings]
) -> tuple[list[Level[LevelSettings]], list[str]]:
    """Return a game's own levels and then the class's, with what is wrong with any."""
    own_levels, own_problems = shelf.read_all()
    class_levels, class_problems = levels_in(files, shelf)
    return own_levels + class_levels, class_problems + own_problems


def split_sums(text: str) -> list[str]:
    """Read sums as a teacher types or pastes them, or raise `InputError` with the bad one."""
    questions = []
    for typed in _pieces(_without_list_marks(text)):
        piece = clean_name(typed)
        if not piece:
            continue
        try:
            questions.append(_read_typed(piece).short)
        except ValueError as error:
            raise InputError(
                Message('"{text}" cannot be asked: {problem}', text=piece[:60], problem=error)
            ) from error
    return list(dict.fromkeys(questions))


def _pieces(text: str) -> list[str]:
    """Cut text into sums. A comma between digits parts `7x7,7x8`, but not `3,5 + 1`."""
    pieces = []
    for stretch in _BETWEEN_SUMS.split(text):
        first, *others = re.split(_COMMA, stretch)
        pieces.append(first)
        for place, part in enumerate(others):
            if has_an_operation(pieces[-1]) and any(map(has_an_operation, others[place:])):
                pieces.append(part)
            else:
                pieces[-1] += f",{part}"
    return pieces


def _without_list_marks(text: str) -> str:
    """Take off the numbers or bullets. A dash that could be a minus is a bullet only in a list."""
    lines = [line for line in text.splitlines() if line.strip()]
    marks = [_LIST_MARK.match(line) for line in lines]
    is_a_list = len(lines) > 1 and all(marks)
    unmarked = []
    for line, mark in zip(lines, marks, strict=True):
        rest = line[mark.end() :] if mark else line
        if mark and mark["dash"] and not is_a_list and _starts_with_a_sum(f"-{rest}"):
            raise InputError(
                Message(
                    '"{text}" could mean two things: put the minus against its number, or leave '
                    "the dash out",
                    text=line.strip()[:60],
                )
            )
        unmarked.append(rest)
    return "\n".join(unmarked)


def _starts_with_a_sum(line: str) -> bool:
    try:
        _read_typed(_pieces(line)[0])
    except ValueError:
        return False
    return True


def _read_typed(typed: str) -> Question:
    # A pasted sum has the same invisible marks as a pasted name.
    return read_question(_LONG_BLANK.sub("_", clean_name(typed)))


def count_below_zero(sums: Iterable[str]) -> int:
    """Count those of `split_sums`'s sums that have a negative number or answer."""
    return sum(read_question(each).fact.is_below_zero for each in sums)


def sums_level_text(title: str, sums: list[str]) -> str:
    """Return a level file that asks each sum once, or as many as a round can hold."""
    values = {
        # Older releases can play any other list, and say of this one that it needs a newer one.
        "format": FORMAT if count_below_zero(sums) else 1,
        "game": "quiz",
        "title": clean_name(title)[:LONGEST_TITLE],
        "questions": min(max(len(sums), _FEWEST_QUESTIONS), MOST_QUESTIONS),
        "retype": True,
        "sums": sums,
    }
    # JSON writes numbers, text and lists just as TOML does.
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items()]
    return "".join(lines)
