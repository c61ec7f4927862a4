"""The settings file, `number-arcade.toml`, beside the exe and in the user's data folder.

Technicians type it in Notepad, and a slip must not stop a child playing. So it is read a line
at a time: a bad line becomes a message, and the other lines still count.
"""

import json
import os
import re
import sys
import tomllib
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from platformdirs import user_data_path

from game.message import Message, message_of, plural_message
from game.rules.numbers import read_whole_number
from game.system.disk import replace_file
from game.system.errors import InputError, reason_for
from game.system.textfile import decode, read_limited
from game.system.tomlfile import Table, has_too_many_dots

FILE_NAME = "number-arcade.toml"

_FORMAT = 1
_MOST_LINES = 1_000
_KEY = re.compile(r"[\w -]+")
_QUOTED = re.compile(r"""["“”](.*?)["“”]\s*(?:#.*)?|['‘’](.*?)['‘’]\s*(?:#.*)?""")
_PLAIN = re.compile(rb"[\t\r\n -~]*")
_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}([_-][a-zA-Z0-9]+)?")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f]")
_NO_FOLDER = re.compile(r"""[\x00-\x1f"“”]|^['‘’]""")  # A quote here was never closed.


@dataclass(frozen=True)
class Settings:
    """What a technician or teacher has chosen for the lab's PCs."""

    class_dir: Path | None = None
    language: str | None = None
    """`None` follows the system."""
    kiosk: bool = False
    idle_minutes: int = 3
    reduced_motion: bool = False


def default_data_dir() -> Path:
    return user_data_path("number-arcade", appauthor=False)


def portable_folder() -> Path | None:
    """Return the exe's folder when this is the portable Windows build."""
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def load_settings(data_dir: Path) -> tuple[Settings, list[str]]:
    """Return the settings and any problems. The file beside the exe outranks the user's own."""
    values: dict[str, Any] = {}
    problems: list[str] = []
    for folder in filter(None, (data_dir, portable_folder())):
        path = folder / FILE_NAME
        try:
            lines = _read_lines(path)
        except InputError as error:
            problems.append(message_of(error))
            continue
        for number, line in enumerate(lines, start=1):
            try:
                values |= _read_line(path, number, line)
            except InputError as error:
                problems.append(message_of(error))
    return Settings(**values), problems


def save_settings(folder: Path, **changes: Path | str | int | None) -> None:
    """Change these keys of the folder's file, and keep its other lines. `None` removes a key."""
    path = folder / FILE_NAME
    lines = _read_lines(path) or [
        "# Number Arcade's settings.",
        f"format = {_FORMAT}",
    ]
    for key, value in changes.items():
        places = [index for index, line in enumerate(lines) if _key_of(line) == key]
        lines = [line for line in lines if _key_of(line) != key]
        if value is not None:
            place = places[0] if places else len(lines)
            lines.insert(place, f"{key} = {_as_toml(value, folder)}")
            _read_line(path, place + 1, lines[place])  # Never write what could not be read back.
    try:
        replace_file(path, "".join(f"{line}\r\n" for line in lines).encode("utf-8"))
    except OSError as error:
        raise InputError(
            Message("{path}: cannot be written: {reason}", path=path, reason=reason_for(error))
        ) from error
    except UnicodeError as error:
        raise InputError(
            Message("{path}: cannot hold a folder whose name is not Unicode", path=path)
        ) from error


def _read_lines(path: Path) -> list[str]:
    """Return the lines of a file that this release may read and change."""
    if not os.path.lexists(path):
        if os.path.lexists(f"{path}.txt"):
            raise InputError(
                Message(
                    "{path}.txt: Notepad added .txt to the name; rename it {file}",
                    path=path,
                    file=FILE_NAME,
                )
            )
        return []
    content = read_limited(path, 64_000, "64 kB")
    try:
        # `decode` takes 0.1 s and 27 MB to load, which every start of the game would pay.
        text = content.decode("ascii") if _PLAIN.fullmatch(content) else decode(content)
    except UnicodeError as error:
        raise InputError(
            Message("{path}: is not a text file; save it as UTF-8", path=path)
        ) from error
    lines = re.split(r"\r\n?|\n", text.rstrip()) if text.strip() else []
    if len(lines) > _MOST_LINES:
        raise InputError(
            plural_message(
                "{path}: has more than the limit of {count} line",
                "{path}: has more than the limit of {count} lines",
                _MOST_LINES,
                path=path,
            )
        )
    for line in lines:
        if _key_of(line) == "format":
            version = _flag_or_number(_value_of(line))
            if isinstance(version, int) and version > _FORMAT:
                raise InputError(
                    Message("{path}: needs a newer Number Arcade, so it is not used", path=path)
                )
    return lines


def _read_line(path: Path, number: int, line: str) -> dict[str, object]:
    """Return the one setting that a line makes, if any."""
    if not line.strip() or line.lstrip().startswith("#"):
        return {}
    key = _key_of(line)
    if key is None:
        raise InputError(
            Message(
                "{path}: line {line}: expected a setting such as kiosk = true",
                path=path,
                line=str(number),
            )
        )
    value = _value_of(line)
    if key not in ("class_dir", "language"):
        value = _flag_or_number(value)
    table = Table(path, {key: value}, asdict(Settings()) | {"format": _FORMAT})
    match key:
        case "format":
            table.whole(key, 1, _FORMAT)
            return {}
        case "idle_minutes":
            return {key: table.whole(key, 1, 240)}
        case "kiosk" | "reduced_motion":
            return {key: table.flag(key)}
    if value == "":
        return {}
    if key == "language":
        if not isinstance(value, str) or not _LANGUAGE.fullmatch(value):
            table.refuse(key, Message('a language code such as "fr"'))
        return {key: value.lower()}
    if not isinstance(value, str) or _NO_FOLDER.search(value):
        table.refuse(
            key, Message("a folder in quotes, such as {example}", example=r"'S:\Maths\2B'")
        )
    if os.name != "nt" and PureWindowsPath(value).drive and not value.startswith("/"):
        table.refuse(key, Message("a folder of this PC, which does not run Windows"))
    if re.fullmatch("[A-Za-z]:", value):
        value += "\\"  # To Windows, a bare "S:" is whichever folder was last used on that drive.
    return {key: path.parent.absolute() / value}


def _key_of(line: str) -> str | None:
    """Return the key that a line sets, if any. `Class-dir` and `class dir` mean `class_dir`."""
    before, equals_sign, _value = line.partition("=")
    key = before.strip().strip("\"'")
    if not equals_sign or not _KEY.fullmatch(key):
        return None
    return re.sub("[ -]", "_", key.lower())


def _value_of(line: str) -> object:
    """Read a value as TOML, or as its writer meant it where TOML would not."""
    written = line.partition("=")[2].strip()
    if has_too_many_dots(written):
        return written
    with suppress(ValueError, RecursionError):
        value = tomllib.loads(f"value = {written}")["value"]
        if not isinstance(value, str) or not _lost_backslashes(written, value):
            return value
    if quoted := _QUOTED.fullmatch(written):
        return quoted[1] or quoted[2] or ""
    return written.partition(" #")[0].strip()


def _flag_or_number(value: object) -> object:
    """Forgive `True`, `yes` and `"5"`."""
    if not isinstance(value, str):
        return value
    if (number := read_whole_number(value)) is not None:
        return number
    return {"true": True, "yes": True, "false": False, "no": False}.get(value.lower(), value)


def _lost_backslashes(written: str, value: str) -> bool:
    r"""In double quotes, TOML finds a tab in "C:\temp", and one backslash in "\\server"."""
    halved = written.startswith('"\\\\') and not value.startswith("\\\\")
    return halved or bool(_CONTROL_CHARACTER.search(value))


def _as_toml(value: Path | str | int, folder: Path) -> str:
    if isinstance(value, Path):
        # A class folder beside the exe moves with it, whatever drive letter a PC gives the stick.
        inside = value.absolute().is_relative_to(folder.absolute())
        value = str(value.absolute().relative_to(folder.absolute()) if inside else value.absolute())
    if isinstance(value, str) and "'" not in value and value.isprintable():
        return f"'{value}'"
    return json.dumps(value, ensure_ascii=False)
