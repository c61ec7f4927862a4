"""A class list as rows of cells, and which of its columns hold names."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.classroom.pupils.class_list import words
from game.classroom.pupils.roster import MOST_PUPILS
from game.errors import InputError

MOST_ROWS = 4 * MOST_PUPILS  # Room for staff, titles and pupils listed twice.
MOST_COLUMNS = 500
TOO_MANY = f"the list has more than the limit of {MOST_PUPILS:,} pupils"

_MOST_TITLE_ROWS = 50


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Holds(Enum):
    GIVEN = auto()
    PREFERRED = auto()
    FAMILY = auto()
    PREFERRED_FAMILY = auto()
    SECOND_FAMILY = auto()
    NAME = auto()
    FULL = auto()
    FAMILY_FIRST = auto()
    ROLE = auto()
    UNIT = auto()
    CLASS = auto()


_NOT_NAMES = {Holds.ROLE, Holds.UNIT, Holds.CLASS}
_HEADINGS = {
    Holds.GIVEN: words.GIVEN_HEADINGS,
    Holds.PREFERRED: words.PREFERRED_HEADINGS,
    Holds.FAMILY: words.FAMILY_HEADINGS,
    Holds.PREFERRED_FAMILY: words.PREFERRED_FAMILY_HEADINGS,
    Holds.SECOND_FAMILY: words.SECOND_FAMILY_HEADINGS,
    Holds.NAME: words.NAME_HEADINGS,
    Holds.FULL: words.FULL_HEADINGS,
    Holds.FAMILY_FIRST: words.FAMILY_FIRST_HEADINGS,
    Holds.ROLE: words.ROLE_HEADINGS,
    Holds.UNIT: words.UNIT_HEADINGS,
    Holds.CLASS: words.CLASS_HEADINGS,
}


@dataclass(frozen=True)
class Header:
    """A row of headings. `columns` lists, for each kind of content, where it is."""

    row: Row
    columns: dict[Holds, list[int]]

    @property
    def strength(self) -> tuple[bool, int]:
        """Ranks real headings above a title that happens to say "Pupils" or "Name"."""
        return len(self.columns.keys() - _NOT_NAMES) > 1, len(self.row.filled)

    def column(self, *choices: Holds) -> int | None:
        """Return the column of the first choice that is there."""
        for holds in choices:
            if found := self.columns.get(holds):
                return found[0]
        return None


class Sheet(NamedTuple):
    rows: list[Row]
    """No row is blank."""
    header: Header | None
    hidden_rows: int = 0
    """How many rows a workbook hides. They are not in `rows`."""


def find_header(rows: list[Row]) -> Header | None:
    headers = filter(None, map(_as_header, rows[:_MOST_TITLE_ROWS]))
    return max(headers, key=lambda header: header.strength, default=None)


def check_length(rows: list[Row]) -> None:
    if len(rows) > MOST_ROWS:
        raise InputError(TOO_MANY)


def _as_header(row: Row) -> Header | None:
    columns: defaultdict[Holds, list[int]] = defaultdict(list)
    for column, cell in enumerate(row.cells):
        heading = words.plain(cell).split()
        about_pupils = not words.PUPILS.isdisjoint(heading)
        core = "".join(word for word in heading if word not in words.PUPILS | words.HEADING_FILLERS)
        if about_pupils:
            core = core.removesuffix("de") or "fullname"  # "Nom de l'élève", or just "Pupil".
        for holds, headings in _HEADINGS.items():
            if core in headings or core.removeprefix("student") in headings:
                columns[holds].append(column)
    return Header(row, dict(columns)) if columns.keys() - _NOT_NAMES else None
