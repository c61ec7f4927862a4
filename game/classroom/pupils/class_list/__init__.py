"""Reads the pupils' names from a class list, as schools export them and as people type them.

`load` cuts a list into cells, and `collect` finds the names. Nothing else is ever kept.
"""

from pathlib import Path

from game.classroom.pupils.class_list.collect import ClassList, collect
from game.classroom.pupils.class_list.table import Choices, Sheet
from game.classroom.pupils.class_list.text import table_in_text
from game.system.errors import InputError
from game.system.textfile import decode, read_limited

__all__ = ["Choices", "ClassList", "Sheet", "collect", "load"]

_MOST_BYTES = 10_000_000
_ADVICE = "save it as .xlsx or CSV, or copy the names and paste them"
_ENCODING = "choose its encoding in the preview, or with --encoding, such as cp1250 or cp1251"


def load(source: Path | str, choices: Choices) -> Sheet:
    """Return the cells of a file or of pasted text, or raise `InputError` with the cause."""
    if isinstance(source, str):
        if len(source) > _MOST_BYTES:
            raise InputError("the list is larger than the limit of 10 MB")
        if source.lstrip().lower().startswith(("<!doctype", "<html", "<?xml", "<table", "{", "[{")):
            raise InputError(f"this is a web page or program data, not a list; {_ADVICE}")
        return table_in_text(source)
    content = read_limited(source, _MOST_BYTES, "10 MB")
    try:
        if content.startswith((b"%PDF", b"{\\rtf")):
            raise InputError(f"is a PDF or a rich-text document; {_ADVICE}")
        if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            from game.classroom.pupils.class_list.workbook import table_in_workbook  # Slow to load.

            return table_in_workbook(content, choices.sheet)
        text = content.decode(choices.encoding) if choices.encoding else decode(content)
        sheet = load(text, choices)
    except UnicodeError as error:
        encoding = choices.encoding or "a known encoding"
        raise InputError(f"{source}: is not text in {encoding}; {_ENCODING}") from error
    except InputError as error:
        raise InputError(f"{source}: {error}") from error
    if not choices.encoding and 0 not in content and "\ufffd" in content.decode(errors="replace"):
        remark = f"The file is read as Western (Windows-1252). If letters are wrong, {_ENCODING}."
        sheet.remarks.append(remark)
    return sheet
