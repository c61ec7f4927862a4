"""Works out where in each row the name is, and refuses to guess when that is unclear.

The teacher may have picked the columns, or headings may name them. `loose_lines` reads the rest.
"""

from collections.abc import Iterable, Iterator

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.advice import PICK_COLUMNS
from game.classroom.pupils.class_list.cells import is_title, name_in
from game.classroom.pupils.class_list.loose_lines import people_in_lines
from game.classroom.pupils.class_list.person import Person
from game.classroom.pupils.class_list.table import Choices, Header, Row, Sheet
from game.classroom.pupils.class_list.words import Holds
from game.message import Message
from game.system.errors import InputError

_NO_HEADER = Header(Row(0, []), {})


def people_in(sheet: Sheet, choices: Choices) -> Iterable[Person]:
    """Return everyone in a sheet, whether or not they are pupils."""
    header = sheet.header or _NO_HEADER
    # A list that was made for printing repeats its headings on every page.
    headings = header.row.plain
    below = [row for row in sheet.rows if row.line > header.row.line and row.plain != headings]
    if choices.columns:
        rows = below if choices.lines is None else sheet.rows
        return [_in_picked_columns(header, row, choices.columns) for row in rows]
    if sheet.header is None:
        return people_in_lines(sheet.rows)
    if len(header.row.filled) == 1:
        return _under_one_heading(header, below, sheet.rows)
    return _under_headings(header, below)


def _person(header: Header, row: Row, name_column: int | None) -> Person:
    """Return the person whose whole name is in one column."""
    return Person(
        line=row.line,
        name=row.cell(name_column),
        family_first=name_column in header.columns.get(Holds.FAMILY_FIRST, []),
        roles=tuple(row.cell(column) for column in header.columns.get(Holds.ROLE, [])),
        unit=row.cell(header.column(Holds.UNIT)),
    )


def _in_picked_columns(header: Header, row: Row, columns: tuple[int, ...]) -> Person:
    name_column, *family_columns = columns
    person = _person(header, row, name_column)
    if family_columns:
        person = person._replace(family=" ".join(row.cell(column) for column in family_columns))
    if header is _NO_HEADER:
        # No heading says where the role is, so any other cell that looks like one counts.
        others = [cell for column, cell in enumerate(row.cells) if column not in columns]
        person = person._replace(
            roles=tuple(cell for cell in others if words.is_role(cell)),
            alone_in_row=len(row.filled) == 1 and len(columns) > 1,
        )
    return person


def _under_one_heading(header: Header, below: list[Row], all_rows: list[Row]) -> Iterator[Person]:
    # "Pupils" may head just one section. If another is headed "Teachers", all of them are read.
    lone_cells = [row.filled[0] for row in all_rows if len(row.filled) == 1]
    has_staff_section = any(words.has(cell, words.STAFF) for cell in lone_cells)
    rows = all_rows if has_staff_section and header.row.plain in words.PUPILS else below
    for person in people_in_lines(rows, commas_join=True):
        yield person._replace(family_first=Holds.FAMILY_FIRST in header.columns)


def _under_headings(header: Header, rows: list[Row]) -> Iterator[Person]:
    whole = header.column(Holds.FULL, Holds.FAMILY_FIRST, Holds.NAME)
    given, family = _columns_of_halves(header, rows, has_whole=whole is not None)
    if given is None and whole is None:
        raise InputError(
            Message(
                "line {line} has no given name column; {advice}",
                line=str(header.row.line),
                advice=PICK_COLUMNS,
            )
        )

    # Two halves are best, since they say where the family name starts. Next best is a whole name.
    if whole is None or (given is not None and family is not None):
        _refuse_rivals(header, rows, used=(given, family))
        for row in rows:
            yield _in_two_halves(header, row, given, family)
    else:
        _refuse_rivals(header, rows, used=(whole,))
        for row in rows:
            # In "Marchand, Zoë,2B", a comma without quotes has cut the name in two.
            if any(row.cells[len(header.row.cells) :]) and not is_title(row.filled[0]):
                raise InputError(
                    Message(
                        "line {line} has more cells than headings; {advice}",
                        line=str(row.line),
                        advice=PICK_COLUMNS,
                    )
                )
            yield _person(header, row, whole)


def _columns_of_halves(
    header: Header, rows: list[Row], has_whole: bool
) -> tuple[int | None, int | None]:
    """Return the given name's column and the family name's. Either may be missing."""
    if not has_whole:
        given = header.column(Holds.GIVEN, Holds.PREFERRED)
        family = header.column(Holds.FAMILY, Holds.PREFERRED_FAMILY)
        return given, family

    # "Name" is the given name beside "Surname", but the family name beside "Vorname".
    given = header.column(Holds.GIVEN)
    family = header.column(Holds.FAMILY)
    name = header.column(Holds.NAME)
    if name is not None:
        if given is None and family is not None and not _holds_both_halves(rows, name, family):
            return name, family
        if family is None and given is not None and not _holds_both_halves(rows, name, given):
            return given, name
    return given, family


def _holds_both_halves(rows: list[Row], column: int, half: int) -> bool:
    """Tell whether a column mostly has every word of the `half` column, and more."""
    with_both = sum(set(row.cell(half).split()) < set(row.cell(column).split()) for row in rows)
    return with_both > len(rows) / 2


def _in_two_halves(header: Header, row: Row, given: int | None, family: int | None) -> Person:
    family_name = _preferred(row, header.column(Holds.PREFERRED_FAMILY), otherwise=family)
    given_name = _preferred(row, header.column(Holds.PREFERRED), otherwise=given)
    # A "Preferred name" column may hold the family name too.
    given_name = given_name.removesuffix(f" {family_name}")
    prefix = row.cell(header.column(Holds.PREFIX))
    second_family_name = row.cell(header.column(Holds.SECOND_FAMILY))
    person = _person(header, row, given)
    return person._replace(name=given_name, family=f"{prefix} {family_name} {second_family_name}")


def _preferred(row: Row, preferred: int | None, otherwise: int | None) -> str:
    """Return the name that a child prefers if it is filled in, and otherwise the legal one."""
    cell = row.cell(preferred)
    if name_in(cell) and words.plain(cell) not in words.NO_VALUE:
        return cell
    return row.cell(otherwise)


def _refuse_rivals(header: Header, rows: list[Row], used: tuple[int | None, ...]) -> None:
    """Refuse a second column with the same kind of heading as a used one, but other names."""
    for first, *rivals in header.columns.values():
        if first not in used:
            continue
        for rival in rivals:
            if any(row.cell(rival) not in ("", row.cell(first)) for row in rows):
                second, heading = rival + 1, header.row.cell(rival)
                raise InputError(
                    Message(
                        "columns {first} and {second} ({heading}) could both be the name; {advice}",
                        first=first + 1,
                        second=second,
                        heading=heading,
                        advice=PICK_COLUMNS,
                    )
                )
