"""Reads a TOML file that a person wrote, and names the key when something in it is wrong."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from pathlib import Path
from typing import NoReturn, TypeVar

from game.message import Message, plural_message
from game.system.errors import InputError
from game.system.textfile import decode, read_limited

AnyEnum = TypeVar("AnyEnum", bound=StrEnum)

_MOST_BYTES = 256_000
_MOST_DOTS = 500
_LONGEST_QUOTED = 60
"""A message repeats no more than this of what was written."""
# Each pattern also matches when its closing quotes are missing, so nothing is searched twice.
_TEXT_OR_COMMENT = re.compile(
    "|".join(
        [
            r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)',  # Text over several lines.
            r"'{3}.*?(?:'{3,5}|\Z)",  # The same, in single quotes.
            r'"(?:\\.|[^"\\\n])*"?',  # Text on one line.
            r"'[^'\n]*'?",  # The same, in single quotes.
            r"#[^\n]*",  # A comment.
        ]
    ),
    re.DOTALL,
)


def read_toml(path: Path) -> dict[str, object]:
    """Read a person's file, in any encoding that Notepad offers."""
    return parse_toml(path, read_toml_bytes(path))


def read_own_toml(path: Path) -> dict[str, object]:
    """Read one of the game's own files. They are UTF-8, and detecting that would be slow."""
    return parse_toml(path, read_toml_bytes(path), lambda content: content.decode("utf-8-sig"))


def read_toml_bytes(path: Path) -> bytes:
    """Return a file's bytes, to be parsed later by `parse_toml`."""
    return read_limited(path, _MOST_BYTES, "256 kB")


def parse_toml(
    path: Path, content: bytes, to_text: Callable[[bytes], str] = decode
) -> dict[str, object]:
    """Return the values in a file's bytes. `path` is only for the message, if they are bad."""
    try:
        # Text copied from a web page or from Word has no-break spaces.
        text = to_text(content).replace("\u00a0", " ")
    except UnicodeError as error:
        raise InputError(
            Message("{path}: is not a text file; save it as UTF-8", path=path)
        ) from error
    if has_too_many_dots(text):
        raise InputError(
            plural_message(
                "{path}: has more than the limit of {count} dot in its keys",
                "{path}: has more than the limit of {count} dots in its keys",
                _MOST_DOTS,
                path=path,
            )
        )
    try:
        return tomllib.loads(text)
    except ValueError as error:
        written = repr(_line_at_fault(text, error))
        raise InputError(
            Message(
                "{path}: is not valid TOML: {problem}, in {text}; "
                "write a plain number, true or false in small letters, or text between straight "
                'quotes (")',
                path=path,
                problem=error,
                text=written,
            )
        ) from error
    except RecursionError as error:
        raise InputError(
            Message("{path}: is not valid TOML: it is nested too deeply", path=path)
        ) from error


def has_too_many_dots(text: str) -> bool:
    """Tell whether the keys of some TOML have so many parts that it must not be parsed.

    For the key `a.b.c`, `tomllib` also stores `a` and `a.b`. So twice the parts take four times
    the time and memory, and one long key can use all that a PC has.
    """
    return _TEXT_OR_COMMENT.sub("", text).count(".") > _MOST_DOTS


def _line_at_fault(text: str, error: ValueError) -> str:
    """Return the line that TOML's own message only numbers."""
    place = re.search(r"at line (\d+)", str(error))
    lines = text.split("\n") if place else text.rstrip().split("\n")
    number = int(place[1]) if place else len(lines)  # With no number, the fault is at the end.
    return lines[number - 1][:_LONGEST_QUOTED]


def nearest(word: str, known: Collection[str]) -> str:
    """Return the known word that is most like `word`."""
    import difflib  # It is seldom needed, so the start does not load it.

    return difflib.get_close_matches(word[:100].lower(), known, n=1, cutoff=0)[0]


class Table:
    """A TOML table whose values are checked as they are taken.

    `defaults` gives the value of each key that is left out, and so lists the known keys. `prefix`
    says where an inner table is, such as "room.2.", so that a message can give a key's full name.
    """

    def __init__(
        self,
        path: Path,
        values: Mapping[str, object],
        defaults: Mapping[str, object],
        prefix: str = "",
    ) -> None:
        self._path = path
        self._prefix = prefix
        self._defaults = defaults
        self._values = {**defaults, **values}
        for key in values:
            if key not in defaults:
                typed, suggestion = repr(prefix + key), repr(prefix + nearest(key, defaults))
                raise InputError(
                    Message(
                        "{path}: unknown key {key}; did you mean {nearest}?",
                        path=path,
                        key=typed,
                        nearest=suggestion,
                    )
                )

    def refuse(self, key: str, expected: str) -> NoReturn:
        """Raise `InputError` with what a key should have been, and what it was."""
        found = _as_written(self._values[key])
        # Translators: {expected} is such as "true or false". Keys and values of a level or settings
        # file, such as true, false, kiosk and smallest, always stay in English.
        self.complain(
            key, Message("expected {expected}, found {found}", expected=expected, found=found)
        )

    def complain(self, key: str, problem: str) -> NoReturn:
        """Raise `InputError` with the file, the key and the problem."""
        raise InputError(
            Message(
                "{path}: {key}: {problem}", path=self._path, key=self._prefix + key, problem=problem
            )
        )

    def raw(self, key: str) -> object:
        """Return a value unchecked, for the caller to check."""
        return self._values[key]

    def whole(self, key: str, least: int, most: int) -> int:
        """Return a whole number within these limits."""
        value = self._values[key]
        # `isinstance` would let `true` through, since Python counts it as the number 1.
        if type(value) is not int or not least <= value <= most:
            self.refuse(
                key, Message("a whole number from {least} to {most}", least=least, most=most)
            )
        return value

    def flag(self, key: str) -> bool:
        """Return true or false."""
        value = self._values[key]
        if not isinstance(value, bool):
            self.refuse(key, Message("true or false"))
        return value

    def text(self, key: str, longest: int) -> str:
        """Return one line of text: line breaks and runs of spaces become one space."""
        value = self._values[key]
        line = " ".join(value.split()) if isinstance(value, str) else ""
        if not 0 < len(line) <= longest:
            self.refuse(
                key,
                plural_message(
                    "text of 1 to {count} character, in quotes",
                    "text of 1 to {count} characters, in quotes",
                    longest,
                ),
            )
        return line

    def choice(self, key: str, choices: type[AnyEnum]) -> AnyEnum:
        """Return the member of an enum that the text names, in any letter case."""
        value = self._values[key]
        for choice in choices:
            if isinstance(value, str) and value.strip().lower() == choice:
                return choice
        listed = ", ".join(f'"{choice}"' for choice in choices)
        self.refuse(key, Message("one of {list}", list=listed))

    def table(self, key: str) -> "Table":
        """Return an inner table, such as `[boss]`."""
        values = self._values[key]
        defaults = self._defaults[key]
        if not isinstance(values, dict) or not isinstance(defaults, dict):
            self.refuse(key, Message("a table, headed [{key}]", key=self._prefix + key))
        return Table(self._path, values, defaults, f"{self._prefix}{key}.")


def _as_written(value: object) -> str:
    """Return a value as a message shows it: short, and in TOML's spelling."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 128:
        return Message("a huge number")  # `str` refuses a number with thousands of digits.
    if isinstance(value, dict):
        return Message("a table")
    if isinstance(value, list):
        return Message("a list of {count}", count=len(value))
    text = repr(value) if isinstance(value, str) else str(value)
    if len(text) > _LONGEST_QUOTED:
        return text[: _LONGEST_QUOTED - 3] + "..."
    return text
