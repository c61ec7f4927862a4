"""A class list as rows of cells, what the teacher says of it, and which columns hold names."""

from collections import defaultdict
from typing import NamedTuple

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.words import Holds
from game.classroom.pupils.roster import MOST_PUPILS
from game.message import Message, plural_message
from game.rules.names import clean_name
from game.system.errors import InputError

TOO_MANY = plural_message(
    "the list has more than the limit of {count} pupil",
    "the list has more than the limit of {count} pupils",
    MOST_PUPILS,
)
MOST_COLUMNS = 500

_MOST_ROWS = 4 * MOST_PUPILS  # Room for staff, titles and pupils listed twice.
_MOST_TITLE_ROWS = 50
_LONGEST_CELL = 500
_SHORTEST_LOOSE_HEADING = 6
"""A shorter one, such as "nom", is the start or the end of too many other words."""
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

    @property
    def filtered_columns(self) -> set[int]:
        return {column for column, _value in self.keep}

    def wants(self, row: "Row") -> bool:
        """Tell whether a row is among the picked lines, with a kept value in each such column."""
        if self.lines is not None and row.line not in self.lines:
            return False
        return all((column, row.cell(column)) in self.keep for column in self.filtered_columns)


class Row(NamedTuple):
    """One row that is not blank. `line` is its number in the file, counting from 1."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Return the text in a column, or "" if there is no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def plain(self) -> str:
        """The whole row as plain words, to compare with another."""
        return words.plain(" ".join(self.cells))


class Header(NamedTuple):
    """A row of headings. `columns` lists, for each kind of content, where it is."""

    row: Row
    columns: dict[Holds, list[int]]

    @property
    def name_parts(self) -> set[Holds]:
        """The parts of a name that it has columns for."""
        return self.columns.keys() - _NOT_NAMES

    @property
    def strength(self) -> tuple[bool, int]:
        """A rank that puts real headings above a title that happens to say "Pupils" or "Name"."""
        return len(self.name_parts) > 1, len(self.row.filled)

    def column(self, *choices: Holds) -> int | None:
        """Return the column of the first choice that is there."""
        for holds in choices:
            if holds in self.columns:
                return self.columns[holds][0]
        return None

    def knows(self, column: int) -> bool:
        """Tell whether a column's heading is a known one."""
        return any(column in columns for columns in self.columns.values())


class Sheet(NamedTuple):
    """A class list cut into cells, before anyone in it is taken for a pupil."""

    rows: list[Row]
    header: Header | None
    remarks: list[str]
    sheet_names: tuple[str, ...] = ()
    """The sheets to pick from, if a workbook has several that may be the class."""
    from_workbook: bool = False
    """A workbook says how its letters are stored, so there is no encoding to choose."""

    def with_headings_on(self, line: int) -> "Sheet":
        """Return the sheet with this line as its headings, whether or not they are known ones."""
        for row in self.rows:
            if row.line == line:
                header = _as_header(row, loosely=False) or Header(row, {})
                return self._replace(header=header)
        return self


def add_row(rows: list[Row], line: int, cells: list[str]) -> None:
    """Add a row, unless it is blank."""
    cleaned = [clean_name(cell[:_LONGEST_CELL]) if cell else "" for cell in cells[:MOST_COLUMNS]]
    if any(cleaned):
        rows.append(Row(line, cleaned))
    if len(rows) > _MOST_ROWS:
        raise InputError(TOO_MANY)


def sheet_of(rows: list[Row], hidden_lines: set[int]) -> Sheet:
    """Return the rows that the teacher would see in a spreadsheet."""
    shown = [row for row in rows if row.line not in hidden_lines]
    remarks: list[str] = []
    if skipped := len(rows) - len(shown):
        remarks.append(
            Message("Rows that are hidden or filtered out are skipped: {count}.", count=skipped)
        )
    return Sheet(shown, find_header(shown), remarks)


def choose_sheet(sheets: dict[str, Sheet], chosen: str) -> Sheet:
    """Return the chosen sheet, or else the first that may be the class."""
    if chosen and chosen not in sheets:
        raise InputError(
            Message(
                "has no sheet {sheet}; its sheets are {sheets}",
                sheet=repr(chosen),
                sheets=", ".join(sheets),
            )
        )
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
    """Return the row near the top that is most like headings, if any is.

    With `loosely`, a known heading may also be the start or the end of a longer one.
    """
    top = rows[:_MOST_TITLE_ROWS]
    headers = []
    for row in top:
        header = _as_header(row, loosely)
        if header and not _is_a_pupils_row(header, top):
            headers.append(header)
    return max(headers, key=lambda header: header.strength, default=None)


def _is_a_pupils_row(header: Header, rows: list[Row]) -> bool:
    """Tell the row "Ada Quill, Student" from the headings "ID, Student".

    The word is a role, and no heading, if different rows have it in the same column. In the first
    column it is a heading all the same, since a role comes after the name.
    """
    column = header.column(Holds.FULL)
    if header.name_parts != {Holds.FULL} or column == 0:
        return False
    alike = {tuple(row.cells) for row in rows if words.plain(row.cell(column)) in words.PUPILS}
    return len(alike) > 1


def _as_header(row: Row, loosely: bool) -> Header | None:
    """Read a row as headings. Return `None` if none of them is a name's."""
    columns: defaultdict[Holds, list[int]] = defaultdict(list)
    for column, cell in enumerate(row.cells):
        core = _core_of(cell)
        for holds, headings in words.HEADINGS.items():
            matches = core in headings or core.removeprefix("student") in headings
            if matches or (loosely and _starts_or_ends_with(core, headings)):
                columns[holds].append(column)
    header = Header(row, dict(columns))
    return header if header.name_parts else None


def _core_of(heading: str) -> str:
    """Return the words that matter, joined up: "Pupil's legal first name" gives "firstname"."""
    said = words.split(heading)
    core = "".join(word for word in said if word not in words.HEADING_FILLERS)
    if words.PUPILS.isdisjoint(said):
        return core
    core = core.removesuffix("de")  # "Nom de l'élève" is "nom".
    return core or "fullname"  # "Pupil", with nothing more, heads a whole name.


def _starts_or_ends_with(core: str, headings: frozenset[str]) -> bool:
    long_ones = tuple(heading for heading in headings if len(heading) >= _SHORTEST_LOOSE_HEADING)
    return core.startswith(long_ones) or core.endswith(long_ones)
