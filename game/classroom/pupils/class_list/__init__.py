"""Reads the pupils' names from a class list, as schools export them and as people type them.

Only names leave this package. Every other column is dropped as it is read.
"""

from pathlib import Path

from game.classroom.pupils.class_list.collect import ClassList, collect
from game.classroom.pupils.class_list.text import table_in_text
from game.classroom.pupils.class_list.workbook import table_in_workbook
from game.errors import InputError
from game.textfile import decode, read_limited

__all__ = ["ClassList", "read_file", "read_text"]

_MOST_BYTES = 10_000_000
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
}
_ADVICE = "save it as .xlsx or CSV, or copy the names and paste them"


def read_file(path: Path) -> ClassList:
    """Read a text, CSV, TSV or .xlsx file, or raise `InputError` with the cause."""
    content = read_limited(path, _MOST_BYTES, "10 MB")
    try:
        for start, description in _OTHER_FORMATS.items():
            if content.startswith(start):
                raise InputError(f"is {description}; {_ADVICE}")
        if content.startswith(_ZIP):
            return collect(table_in_workbook(content))
        return read_text(decode(content))
    except UnicodeError as error:
        raise InputError(f"{path}: is not text in a known encoding; {_ADVICE}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_text(text: str) -> ClassList:
    """Read a pasted list, or raise `InputError` with the cause."""
    if len(text) > _MOST_BYTES:
        raise InputError("the list is larger than the limit of 10 MB")
    if text.lstrip().lower().startswith(("<!doctype", "<html", "<?xml", "<table", "{", "[{")):
        raise InputError(f"this is a web page or program data, not a list; {_ADVICE}")
    return collect(table_in_text(text))
