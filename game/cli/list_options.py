"""The options of `class import` that say how to read a class list that was read wrongly."""

import codecs
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING, NamedTuple

from game.rules.names import name_key
from game.system.errors import InputError

if TYPE_CHECKING:
    from game.classroom.pupils.class_list import ClassList, Sheet

_ROWS_WITH_HEADINGS = 50
_LAST_LINE = 100_000
# Such as "12", "2-9", or "2-" for line 2 and all after it.
_SPAN = re.compile(r"(?P<first>\d{1,5})(?: *(?P<dash>-) *(?P<last>\d{0,5}))?")


class _Column(NamedTuple):
    """A column that was named in an option."""

    place: int
    heading_line: int
    """It is 0 if the column was given by its number."""


def add_list_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("if the list is read wrongly").add_argument
    add("--encoding", type=_encoding, default="", metavar="NAME", help="such as cp1250")
    add("--sheet", default="", metavar="NAME", help="which sheet of a workbook")
    add("--columns", metavar="A,B", help="the name's columns, given name first: headings or 2,1")
    add("--rows", type=_lines, metavar="2-9,12", help="take exactly these lines")
    add("--keep", action="append", metavar="COLUMN=A,B", help="take only rows with these values")


def read_list(options: Namespace) -> "ClassList":
    try:
        found = _read_list(options)
    except InputError as error:
        raise InputError(_with_flags(str(error))) from error
    return found._replace(remarks=[_with_flags(remark) for remark in found.remarks])


def _with_flags(message: str) -> str:
    """Put the options in place of the desk's buttons, wherever a message gives advice."""
    from game.classroom.pupils.class_list import advice

    by_flag = {
        advice.PICK_COLUMNS: "pick the columns that hold the name with --columns",
        advice.PICK_SHEET: "pick one with --sheet",
        advice.CHOOSE_ENCODING: "choose its encoding with --encoding, such as cp1250 or cp1251",
        advice.KEEP_VALUES: "choose those to keep with --keep",
    }
    for by_button, words in by_flag.items():
        message = message.replace(by_button, words)
    return message


def _read_list(options: Namespace) -> "ClassList":
    from game.classroom.pupils.class_list import Choices, collect, load

    choices = Choices(options.encoding, options.sheet, lines=options.rows)
    sheet = load(options.file, choices)
    try:
        columns = [_column(sheet, name) for name in _split(options.columns or "")]
        keep = frozenset(pair for rule in options.keep or () for pair in _kept_values(sheet, rule))
        # A heading that the reader does not know still says where the headings are.
        sheet = sheet.with_headings_on(max((each.heading_line for each in columns), default=0))
        places = tuple(each.place for each in columns)
        return collect(sheet, choices._replace(columns=places, keep=keep))
    except InputError as error:
        raise InputError(" ".join([f"{options.file}: {error}.", *sheet.remarks])) from error


def _column(sheet: "Sheet", name: str) -> _Column:
    first_rows = sheet.rows[:_ROWS_WITH_HEADINGS]
    width = max((len(row.cells) for row in first_rows), default=0)
    if name.isdecimal() and len(name) < 5 and 1 <= int(name) <= width:
        return _Column(place=int(name) - 1, heading_line=0)
    known_headings = [sheet.header.row] if sheet.header else []
    for row in known_headings + first_rows:
        headings = [name_key(cell) for cell in row.cells]
        if name_key(name) in headings:
            return _Column(place=headings.index(name_key(name)), heading_line=row.line)
    raise InputError(f"there is no column {name!r}; give a heading, or a number from 1 to {width}")


def _kept_values(sheet: "Sheet", rule: str) -> list[tuple[int, str]]:
    """Return a column and a value for each spelling in the sheet that a `--keep` rule matches."""
    name, equals, values = rule.partition("=")
    if not equals:
        raise InputError(
            f"--keep: expected a column and values, such as Role=Pupil, found {rule!r}"
        )
    column = _column(sheet, name.strip()).place
    present = {row.cell(column) for row in sheet.rows}
    # One value may have a comma in it.
    wanted_values = [values] if values in present else values.split(",")
    kept = []
    for value in wanted_values:
        wanted = "" if value.strip() == "(empty)" else name_key(value)
        spellings = [each for each in present if name_key(each) == wanted]
        if not spellings:
            raise InputError(f"--keep: no row has {value!r} in column {name}")
        kept += [(column, each) for each in spellings]
    return kept


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _lines(text: str) -> frozenset[int]:
    lines: set[int] = set()
    for part in _split(text) or [text]:
        span = _SPAN.fullmatch(part)
        if span is None:
            raise ArgumentTypeError(f"expected line numbers such as 2-9,12, found {text[:40]!r}")
        first = int(span["first"])
        last = int(span["last"] or _LAST_LINE) if span["dash"] else first
        lines.update(range(first, last + 1))
    return frozenset(lines)


def _encoding(name: str) -> str:
    if not name:
        return ""
    try:
        "".encode(name)  # This also refuses a codec that is not for text, such as base64.
    except LookupError as error:
        raise ArgumentTypeError(f"expected one such as cp1250, found {name[:40]!r}") from error
    return codecs.lookup(name).name
