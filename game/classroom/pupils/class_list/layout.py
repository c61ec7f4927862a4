"""Works out where in each row the name is, and refuses to guess when that is unclear."""

from collections.abc import Iterator
from typing import NamedTuple

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.cells import is_title, looks_like_name, name_in, without_codes
from game.classroom.pupils.class_list.table import Choices, Header, Row, Sheet
from game.classroom.pupils.class_list.words import Holds
from game.classroom.pupils.names import with_suffix_joined
from game.system.errors import InputError

PICK_COLUMNS = "pick the columns that hold the name in the preview, or with --columns"
_ADD_HEADINGS = f"put each part of the name in a column of its own, and {PICK_COLUMNS}"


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
    alone_in_row: bool = False
    """Its row has nothing else, in a table with no headings. A title looks like that."""

    @property
    def text(self) -> str:
        return f"{self.name} {self.family or ''}".strip()

    @property
    def parts(self) -> tuple[str, str]:
        return name_in(self.name), name_in((self.family or "").strip())


def people_in(table: Sheet, choices: Choices) -> Iterator[Person]:
    header = table.header or Header(Row(0, []), {})
    same_heading = words.plain(" ".join(header.row.cells))
    below = [row for row in table.rows if row.line > header.row.line]
    below = [row for row in below if words.plain(" ".join(row.cells)) != same_heading]
    if choices.columns:
        rows = below if choices.lines is None else table.rows
        return (_person(header, row, *choices.columns) for row in rows)
    if table.header is None:
        return _without_headings(table.rows)
    if len(header.row.filled) > 1:
        return _under_headings(header, below)
    # A lone heading may be one section's, with "Teachers" or more pupils above it.
    is_section = same_heading in words.PUPILS and any(
        words.has(row.filled[0], words.STAFF) for row in table.rows if len(row.filled) == 1
    )
    family_first = Holds.FAMILY_FIRST in header.columns
    entries = _without_headings(table.rows if is_section else below, commas_join=True)
    return (entry._replace(family_first=family_first) for entry in entries)


def _person(header: Header, row: Row, name: int | None, *family: int) -> Person:
    whole_name = row.cell(name), " ".join(map(row.cell, family)) if family else None
    family_first = name in header.columns.get(Holds.FAMILY_FIRST, [])
    roles = tuple(map(row.cell, header.columns.get(Holds.ROLE, [])))
    if not header.row.cells:
        others = (cell for column, cell in enumerate(row.cells) if column not in (name, *family))
        roles = tuple(filter(words.is_role, others))
    unit = row.cell(header.column(Holds.UNIT))
    alone = not header.row.cells and len(row.filled) == 1 and bool(family)
    return Person(row.line, *whole_name, family_first, roles, unit, alone)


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
        raise InputError(f"line {header.row.line} has no given name column; {PICK_COLUMNS}")
    split = given is not None and (family is not None or whole is None)
    _refuse_rivals(header, rows, (given, family) if split else (whole,))
    before, after = header.column(Holds.PREFIX), header.column(Holds.SECOND_FAMILY)
    for row in rows:
        entry = _person(header, row, whole)
        if split:
            last = _preferred(row, header.column(Holds.PREFERRED_FAMILY), family)
            # A "Preferred name" column may hold the family name too.
            first = _preferred(row, header.column(Holds.PREFERRED), given).removesuffix(f" {last}")
            yield entry._replace(name=first, family=f"{row.cell(before)} {last} {row.cell(after)}")
        elif any(row.cells[len(header.row.cells) :]) and not is_title(row.filled[0]):
            raise InputError(f"line {row.line} has more cells than headings; {PICK_COLUMNS}")
        else:
            yield entry


def _preferred(row: Row, preferred: int | None, otherwise: int | None) -> str:
    cell = row.cell(preferred)
    is_given = name_in(cell) and words.plain(cell) not in words.NO_VALUE
    return cell if is_given else row.cell(otherwise)


def _repeats(rows: list[Row], column: int, partner: int | None) -> bool:
    """Tell whether a column headed "Name" holds its partner's half as well as its own."""
    repeats = sum(set(r.cell(partner).split()) < set(r.cell(column).split()) for r in rows)
    return repeats * 2 > len(rows)


def _refuse_rivals(header: Header, rows: list[Row], used: tuple[int | None, ...]) -> None:
    for first, *rivals in header.columns.values():
        for rival in rivals if first in used else []:
            if any(row.cell(rival) not in ("", row.cell(first)) for row in rows):
                both = f"columns {first + 1} and {rival + 1} ({header.row.cell(rival)})"
                raise InputError(f"{both} could both be the name; {PICK_COLUMNS}")


def _without_headings(rows: list[Row], *, commas_join: bool = False) -> Iterator[Person]:
    for row in rows:
        if words.has(" ".join(row.cells), words.SECRETS):
            raise InputError(f"line {row.line} mentions passwords; {_ADD_HEADINGS}")
    if len(rows) == 1 and (names := _names_in_one_line(rows[0])):
        yield from (Person(rows[0].line, name) for name in names)
        return
    wide = [row for row in rows if len(row.filled) > 1]
    has_class_column = 2 * sum(is_title(row.filled[0]) for row in wide) > max(2, len(rows))
    for row in rows:
        if len(row.filled) == 1:
            yield Person(row.line, _only_name(row, row.filled[0]))
        elif has_class_column:
            yield _entry_in_columns(Row(row.line, row.filled[1:]), commas_join)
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
    coded = [cell for cell in cells if looks_like_name(without_codes(cell)) and not is_title(cell)]
    return [cell for cell in cells if cell in names + coded]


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
    all_words = (each for each in wide if all(map(looks_like_name, each.filled)))
    return row is wide[0] and len(wide) > 1 and list(all_words) == [row]


def _entry_in_columns(row: Row, commas_join: bool) -> Person:
    roles = [cell for cell in row.filled if words.plain(cell) in words.STAFF | words.PUPILS]
    names = _names_among([cell for cell in row.filled if cell not in roles])
    if len(names) > (2 if commas_join else 1):
        raise InputError(f"line {row.line} has several columns of names; {PICK_COLUMNS}")
    return Person(row.line, _only_name(row, ", ".join(names)), roles=tuple(roles))
