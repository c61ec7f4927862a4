"""Works out where in each row the name is, and refuses to guess when that is unclear."""

from collections.abc import Iterator
from typing import NamedTuple

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.cells import (
    is_staff_role,
    is_title,
    looks_like_name,
    name_in,
    without_codes,
)
from game.classroom.pupils.class_list.table import Header, Holds, Row, Sheet
from game.classroom.pupils.names import with_suffix_joined
from game.errors import InputError

_ADD_HEADINGS = 'add a first line that names the columns, such as "First name" and "Last name"'


class Person(NamedTuple):
    """The cells of one row that matter."""

    line: int
    name: str
    """The given name if `family` is set, and otherwise the whole name."""
    family: str | None = None
    family_first: bool = False
    roles: tuple[str, ...] = ()
    """What the role and status columns say."""
    unit: str = ""
    """Such as "/Staff", in an export of the school's accounts."""
    class_name: str = ""

    @property
    def text(self) -> str:
        return f"{self.name} {self.family or ''}".strip()


def entries_in(table: Sheet) -> Iterator[Person]:
    header = table.header
    if header is None:
        return _without_headings(table.rows)
    same_heading = words.plain(" ".join(header.row.cells))
    below = [
        row
        for row in table.rows
        if row.line > header.row.line and words.plain(" ".join(row.cells)) != same_heading
    ]
    if len(header.row.filled) > 1:
        return _under_headings(header, below)
    # A lone heading may be one section's, with "Teachers" or more pupils above it.
    is_section = same_heading in words.PUPILS and any(
        is_staff_role(row.filled[0]) for row in table.rows if len(row.filled) == 1
    )
    family_first = Holds.FAMILY_FIRST in header.columns
    entries = _without_headings(table.rows if is_section else below, commas_join=True)
    return (entry._replace(family_first=family_first) for entry in entries)


def _under_headings(header: Header, rows: list[Row]) -> Iterator[Person]:
    given = header.column(Holds.GIVEN)
    whole = header.column(Holds.FULL, Holds.FAMILY_FIRST, Holds.NAME)
    family = header.column(Holds.FAMILY)
    # Beside a "Name" column, a preferred name is only an alternative to it.
    if family is None and whole is None:
        family = header.column(Holds.PREFERRED_FAMILY)
    if given is None and whole is None:
        given = header.column(Holds.PREFERRED)
    half = header.column(Holds.NAME)
    if half is not None and (given is None) != (family is None):
        partner = given if family is None else family
        if not _repeats(rows, half, partner):
            given, family = (half, family) if given is None else (given, half)
    if given is None and whole is None:
        raise InputError(f"line {header.row.line} has a family name column, but no given name")
    split = given is not None and (family is not None or whole is None)
    _refuse_rivals(header, rows, (given, family) if split else (whole,))
    family_first = whole in header.columns.get(Holds.FAMILY_FIRST, [])
    for row in rows:
        entry = Person(
            row.line,
            row.cell(whole),
            roles=tuple(map(row.cell, header.columns.get(Holds.ROLE, []))),
            unit=row.cell(header.column(Holds.UNIT)),
            class_name=row.cell(header.column(Holds.CLASS)),
        )
        if split:
            last = _preferred(row, header.column(Holds.PREFERRED_FAMILY), family)
            # A "Preferred name" column may hold the family name too.
            first = _preferred(row, header.column(Holds.PREFERRED), given).removesuffix(f" {last}")
            second = row.cell(header.column(Holds.SECOND_FAMILY))
            yield entry._replace(name=first, family=f"{last} {second}")
        elif any(row.cells[len(header.row.cells) :]) and not is_title(row.filled[0]):
            raise InputError(
                f"line {row.line} has more cells than there are headings; "
                "put quotes round a name that holds a comma"
            )
        else:
            yield entry._replace(family_first=family_first)


def _preferred(row: Row, preferred: int | None, otherwise: int | None) -> str:
    cell = row.cell(preferred)
    return (
        cell if name_in(cell) and words.plain(cell) not in words.NO_VALUE else row.cell(otherwise)
    )


def _repeats(rows: list[Row], column: int, partner: int | None) -> bool:
    """Tell whether a column headed "Name" holds its partner's half as well as its own."""
    repeats = sum(set(r.cell(partner).split()) < set(r.cell(column).split()) for r in rows)
    return repeats * 2 > len(rows)


def _refuse_rivals(header: Header, rows: list[Row], used: tuple[int | None, ...]) -> None:
    for first, *rivals in header.columns.values():
        for rival in rivals if first in used else []:
            if any(row.cell(rival) not in ("", row.cell(first)) for row in rows):
                raise InputError(
                    f"columns {first + 1} and {rival + 1} ({header.row.cell(first)!r} and "
                    f"{header.row.cell(rival)!r}) could both be the pupil's name; delete one"
                )


def _without_headings(rows: list[Row], *, commas_join: bool = False) -> Iterator[Person]:
    for row in rows:
        if not words.SECRETS.isdisjoint(words.plain(" ".join(row.cells)).split()):
            raise InputError(f"line {row.line} mentions passwords; {_ADD_HEADINGS}")
    if len(rows) == 1 and (names := _names_in_one_line(rows[0])):
        yield from (Person(rows[0].line, name) for name in names)
        return
    wide = [row for row in rows if len(row.filled) > 1]
    for row in rows:
        if len(row.filled) == 1:
            yield Person(row.line, _only_name(row, row.filled[0]))
        elif not (is_title(row.filled[0]) or _is_unknown_header(row, wide)):
            yield _entry_in_columns(row, commas_join)


def _names_in_one_line(row: Row) -> list[str]:
    """Return the names in "Zoë, Sam, Ana", and none for "Marchand, Zoë"."""
    cells = row.filled if len(row.filled) > 1 else with_suffix_joined(row.filled[0]).split(",")
    names = [cell.strip() for cell in cells if cell.strip()]
    several = len(names) > 2 or all(" " in name for name in names)
    return names if several and _names_among(names) == names else []


def _names_among(cells: list[str]) -> list[str]:
    """Return the cells with a name. "Sam tiger12" is one, but not "Oak 2B" beside a full name."""
    names = [cell for cell in cells if looks_like_name(cell)]
    if any(" " in name for name in names):
        return names
    return [
        cell
        for cell in cells
        if cell in names or (looks_like_name(without_codes(cell)) and not is_title(cell))
    ]


def _only_name(row: Row, cell: str) -> str:
    """Drop the class or date in "Zoë Marchand, 2B", and keep both parts of "Marchand, Zoë"."""
    first, *others = (part.strip() for part in with_suffix_joined(cell).split(","))
    if is_title(cell):
        return cell
    names = _names_among([first, *others])
    others = [part for part in others if part in names]
    if len(others) > 1 or (others and others[0].islower() and not first.islower()):
        raise InputError(f"line {row.line} has more than a name in it; {_ADD_HEADINGS}")
    return ", ".join([first, *others])


def _is_unknown_header(row: Row, wide: list[Row]) -> bool:
    """Headings in another language are all words, above rows that are not."""
    return (
        row is wide[0]
        and all(map(looks_like_name, row.filled))
        and not any(all(map(looks_like_name, other.filled)) for other in wide[1:])
        and len(wide) > 1
    )


def _entry_in_columns(row: Row, commas_join: bool) -> Person:
    roles = [cell for cell in row.filled if words.plain(cell) in words.STAFF | words.PUPILS]
    names = _names_among([cell for cell in row.filled if cell not in roles])
    if len(names) > (2 if commas_join else 1):
        raise InputError(
            f"line {row.line} has several columns that could be the name; {_ADD_HEADINGS}"
        )
    return Person(row.line, _only_name(row, ", ".join(names)), roles=tuple(roles))
