"""A class list as rows of cells, what the teacher says of it, and which columns hold names."""

import re
from collections import defaultdict
from typing import NamedTuple

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.words import Holds
from game.classroom.pupils.roster import MOST_PUPILS
from game.rules.names import clean_name
from game.system.errors import InputError

TOO_MANY = f"the list has more than the limit of {MOST_PUPILS:,} pupils"
MOST_COLUMNS = 500

_MOST_ROWS = 4 * MOST_PUPILS  # Room for staff, titles and pupils listed twice.
_MOST_TITLE_ROWS = 50
_NOT_NAMES = {Holds.ROLE, Holds.UNIT, Holds.CLASS}


class Choices(NamedTuple):
    """What the teacher has picked. The reader works out whatever is left empty."""

    encoding: str = ""
    sheet: str = ""
    columns: tuple[int, ...] = ()
    """The whole name, or else the given name and then the parts of the family name. From 0."""
    lines: frozenset[int] | None = None
    keep: frozenset[tuple[int, str]] = frozenset()
    """Columns, each with a value that a row may have there."""

    def wants(self, row: "Row") -> bool:
        kept = {column for column, value in self.keep if row.cell(column) == value}
        return kept == dict(self.keep).keys() and (self.lines is None or row.line in self.lines)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Header(NamedTuple):
    """A row of headings. `columns` lists, for each kind of content, where it is."""

    row: Row
    columns: dict[Holds, list[int]]

    @property
    def strength(self) -> tuple[bool, int]:
        """Ranks real headings above a title that happens to say "Pupils" or "Name"."""
        return len(self.columns.keys() - _NOT_NAMES) > 1, len(self.row.filled)

    def column(self, *choices: Holds) -> int | None:
        """Return the column of the first choice that is there."""
        return next((self.columns[holds][0] for holds in choices if holds in self.columns), None)


class Sheet(NamedTuple):
    rows: list[Row]
    header: Header | None
    remarks: list[str]
    sheet_names: tuple[str, ...] = ()
    """If a workbook has several sheets that may be the class."""
    from_workbook: bool = False
    """A workbook says how its letters are stored, so there is no encoding to choose."""

    def with_headings_on(self, line: int) -> "Sheet":
        row = next((row for row in self.rows if row.line == line), None)
        return self._replace(header=_as_header(row, False) or Header(row, {})) if row else self


def add_row(rows: list[Row], line: int, cells: list[str]) -> None:
    """Add a row, unless it is blank."""
    row = Row(line, [cell and clean_name(cell[:500]) for cell in cells[:MOST_COLUMNS]])
    rows += [row] if row.filled else []
    if len(rows) > _MOST_ROWS:
        raise InputError(TOO_MANY)


def sheet_of(rows: list[Row], hidden_lines: set[int]) -> Sheet:
    """Return the rows that the teacher would see in a spreadsheet."""
    shown = [row for row in rows if row.line not in hidden_lines]
    remarks = []
    if skipped := len(rows) - len(shown):
        remarks.append(f"Rows that are hidden or filtered out are skipped: {skipped:,}.")
    return Sheet(shown, find_header(shown), remarks)


def choose_sheet(sheets: dict[str, Sheet], chosen: str) -> Sheet:
    """Return the chosen sheet, or else the first that may be the class."""
    if chosen and chosen not in sheets:
        raise InputError(f"has no sheet {chosen!r}; its sheets are {', '.join(sheets)}")
    with_headings = [name for name, sheet in sheets.items() if sheet.header]
    with_rows = [name for name, sheet in sheets.items() if sheet.rows]
    likely = with_headings or with_rows
    if not likely:
        return Sheet([], None, [])
    sheet = sheets[chosen or likely[0]]
    if len(likely) > 1:
        return sheet._replace(sheet_names=tuple(likely))
    return sheet


def find_header(rows: list[Row], *, loosely: bool = False) -> Header | None:
    """`loosely`, a known heading may also be the start or the end of a longer one."""
    top = rows[:_MOST_TITLE_ROWS]
    headers = filter(None, (_as_header(row, loosely) for row in top))
    real = (header for header in headers if not _is_a_pupils_row(header, top))
    return max(real, key=lambda header: header.strength, default=None)


def _is_a_pupils_row(header: Header, rows: list[Row]) -> bool:
    """The word "Student" can head the names, but not if several rows say it."""
    column = header.column(Holds.FULL)
    alike = {str(row.cells) for row in rows if words.plain(row.cell(column)) in words.PUPILS}
    return header.columns.keys() - _NOT_NAMES == {Holds.FULL} and len(alike) > 1 and bool(column)


def _as_header(row: Row, loosely: bool) -> Header | None:
    columns: defaultdict[Holds, list[int]] = defaultdict(list)
    for column, cell in enumerate(row.cells):
        heading = words.plain(cell).split()
        core = "".join(word for word in heading if word not in words.PUPILS | words.HEADING_FILLERS)
        if not words.PUPILS.isdisjoint(heading):
            core = core.removesuffix("de") or "fullname"  # "Nom de l'élève", or just "Pupil".
        for holds, headings in words.HEADINGS.items():
            long = "|".join(each for each in headings if len(each) > 5) if loosely else ""
            inside = long and re.search(f"^({long})|({long})$", core)
            if inside or core in headings or core.removeprefix("student") in headings:
                columns[holds].append(column)
    return Header(row, dict(columns)) if columns.keys() - _NOT_NAMES else None
