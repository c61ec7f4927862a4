"""Reads the pupils' names from a class list, as schools export them and as people type them.

It shows how to read untidy input: work in small steps, say what is in doubt, and refuse what is
unclear. Nothing but names is ever kept. Read the steps in this order:

1. `load`, below, cuts a list into a `Sheet` of cells, and `table.py` finds its headings.
2. `collect.py` goes down the sheet. It asks `layout.py` where each name is, `skipping.py` who is
   no pupil, and `remarks.py` what to tell the teacher.
"""

from pathlib import Path

from game.classroom.pupils.class_list.advice import CHOOSE_ENCODING
from game.classroom.pupils.class_list.collect import ClassList, collect
from game.classroom.pupils.class_list.table import Choices, Sheet, choose_sheet
from game.classroom.pupils.class_list.text import sheet_in_text
from game.classroom.pupils.class_list.web_table import is_web_table, sheets_in_tags
from game.message import Message
from game.system.errors import InputError
from game.system.textfile import decode, is_binary, read_limited

__all__ = ["Choices", "ClassList", "Sheet", "collect", "load"]

_MOST_BYTES = 10_000_000

# A file's first few bytes say what it is, whatever its name ends with.
_STARTS_OF_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_STARTS_OF_DOCUMENTS = (b"%PDF", b"{\\rtf")
_STARTS_OF_PAGES_AND_DATA = ("<!doctype", "<html", "<?xml", "<table", "mime-version:", "{", "[{")


def load(source: Path | str, choices: Choices) -> Sheet:
    """Return the cells of a file or of pasted text, or raise `InputError` with the cause."""
    if isinstance(source, str):
        sheet = _load_text(source, choices)
        if _is_empty(sheet):
            raise InputError(Message("the list is empty"))
        return sheet
    sheet = _load_file(source, choices)
    if _is_empty(sheet):
        raise InputError(Message("{path}: the file is empty", path=source))
    return sheet


def _is_empty(sheet: Sheet) -> bool:
    """Tell whether there is nothing to show, and no other sheet to turn to."""
    return not sheet.rows and not sheet.sheet_names


def _load_file(source: Path, choices: Choices) -> Sheet:
    content = read_limited(source, _MOST_BYTES, "10 MB")
    try:
        return _load_bytes(content, choices)
    except UnicodeError as error:
        if is_binary(content) and not choices.encoding:
            # It has no cause, since the preview offers other encodings after a `UnicodeError`.
            raise InputError(
                Message(
                    "{path}: is damaged, or is not a class list; "
                    "save it as .xlsx or CSV, or copy the names and paste them",
                    path=source,
                )
            ) from None
        if choices.encoding:
            problem = Message(
                "{path}: is not text in {encoding}; {advice}",
                path=source,
                encoding=choices.encoding,
                advice=CHOOSE_ENCODING,
            )
        else:
            problem = Message(
                "{path}: is not text in a known encoding; {advice}",
                path=source,
                advice=CHOOSE_ENCODING,
            )
        raise InputError(problem) from error
    except InputError as error:
        raise InputError(Message("{path}: {problem}", path=source, problem=error)) from error


def _load_bytes(content: bytes, choices: Choices) -> Sheet:
    if content.startswith(_STARTS_OF_DOCUMENTS):
        raise InputError(
            Message(
                "is a PDF or a rich-text document; "
                "save it as .xlsx or CSV, or copy the names and paste them",
            )
        )
    if content.startswith(_STARTS_OF_WORKBOOKS):
        from game.classroom.pupils.class_list.workbook import sheets_in_workbook  # Slow to load.

        return choose_sheet(sheets_in_workbook(content), choices.sheet)
    if choices.encoding:
        return _load_text(content.decode(choices.encoding), choices)
    sheet = _load_text(decode(content), choices)
    if not _is_unicode(content):
        sheet.remarks.append(
            Message(
                "The file is read as Western (Windows-1252). If letters are wrong, {advice}.",
                advice=CHOOSE_ENCODING,
            )
        )
    return sheet


def _is_unicode(content: bytes) -> bool:
    """Tell whether text is UTF-16, which has zero bytes, or UTF-8."""
    return b"\0" in content or "\N{REPLACEMENT CHARACTER}" not in content.decode(errors="replace")


def _load_text(text: str, choices: Choices) -> Sheet:
    if len(text) > _MOST_BYTES:
        raise InputError(Message("the list is larger than the limit of 10 MB"))
    if is_web_table(text):
        return choose_sheet(sheets_in_tags(text), choices.sheet)
    if text.lstrip().lower().startswith(_STARTS_OF_PAGES_AND_DATA):
        raise InputError(
            Message(
                "this is a web page or program data, not a list; "
                "save it as .xlsx or CSV, or copy the names and paste them",
            )
        )
    return sheet_in_text(text)
