"""Finds the name in each line of a list that has no headings to go by, such as a typed one."""

from collections.abc import Iterator

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.advice import PICK_COLUMNS
from game.classroom.pupils.class_list.cells import is_title, looks_like_name, without_codes
from game.classroom.pupils.class_list.person import Person
from game.classroom.pupils.class_list.table import Row
from game.classroom.pupils.names import with_suffix_joined
from game.message import Message
from game.system.errors import InputError

_ADD_HEADINGS = Message(
    "put each part of the name in a column of its own, and {advice}", advice=PICK_COLUMNS
)


def people_in_lines(rows: list[Row], *, commas_join: bool = False) -> Iterator[Person]:
    """Return everyone in the rows. With `commas_join`, two cells may be "Marchand" and "Zoë"."""
    for row in rows:
        if words.has(" ".join(row.cells), words.SECRETS):
            raise InputError(
                Message(
                    "line {line} mentions passwords; {advice}",
                    line=str(row.line),
                    advice=_ADD_HEADINGS,
                )
            )

    if len(rows) == 1 and (names := _names_in_one_line(rows[0])):
        for name in names:
            yield Person(rows[0].line, name)
        return

    wide_rows = [row for row in rows if len(row.filled) > 1]
    # One row that starts "2B" is a title. If most rows do, the first column is the class.
    start_with_a_title = sum(is_title(row.filled[0]) for row in wide_rows)
    has_class_column = start_with_a_title > max(1, len(rows) / 2)
    for row in rows:
        if len(row.filled) == 1:
            yield Person(row.line, _only_the_name(row.line, row.filled[0]))
        elif has_class_column:
            yield _person_in_cells(row.line, row.filled[1:], commas_join)
        elif not is_title(row.filled[0]) and not _is_unknown_header(row, wide_rows):
            yield _person_in_cells(row.line, row.filled, commas_join)


def _names_in_one_line(row: Row) -> list[str]:
    """Return the names in "Zoë, Sam, Ana", and none for "Marchand, Zoë"."""
    cells = row.filled
    if len(cells) == 1:
        cells = with_suffix_joined(cells[0]).split(",")
    names = [cell.strip() for cell in cells if cell.strip()]
    are_several_people = len(names) > 2 or all(" " in name for name in names)
    return names if are_several_people and _names_among(names) == names else []


def _names_among(cells: list[str]) -> list[str]:
    """Return the cells with a name. "Sam tiger12" is one, but not "Oak 2B" beside a full name."""
    names = [cell for cell in cells if looks_like_name(cell)]
    if any(" " in name for name in names):
        return names
    return [cell for cell in cells if cell in names or _is_name_and_code(cell)]


def _is_name_and_code(cell: str) -> bool:
    return looks_like_name(without_codes(cell)) and not is_title(cell)


def _only_the_name(line: int, cell: str) -> str:
    """Drop the class or date in "Zoë Marchand, 2B", and keep both parts of "Marchand, Zoë"."""
    if is_title(cell):
        return cell
    parts = [part.strip() for part in with_suffix_joined(cell).split(",")]
    first = parts[0]
    names = _names_among(parts)
    others = [part for part in parts[1:] if part in names]
    if not others:
        return first
    may_be_a_password = others[0].islower() and not first.islower()
    if len(others) > 1 or may_be_a_password:
        raise InputError(
            Message(
                "line {line} has more than a name in it; {advice}",
                line=str(line),
                advice=_ADD_HEADINGS,
            )
        )
    return f"{first}, {others[0]}"


def _is_unknown_header(row: Row, wide_rows: list[Row]) -> bool:
    """Tell whether this is headings in another language: all words, above rows that are not."""
    if len(wide_rows) < 2 or row is not wide_rows[0]:
        return False
    return _is_all_words(row) and not any(_is_all_words(other) for other in wide_rows[1:])


def _is_all_words(row: Row) -> bool:
    return all(looks_like_name(cell) for cell in row.filled)


def _person_in_cells(line: int, cells: list[str], commas_join: bool) -> Person:
    roles = tuple(cell for cell in cells if words.is_role(cell))
    names = _names_among([cell for cell in cells if cell not in roles])
    most_names = 2 if commas_join else 1
    if len(names) > most_names:
        raise InputError(
            Message(
                "line {line} has several columns of names; {advice}",
                line=str(line),
                advice=PICK_COLUMNS,
            )
        )
    return Person(line, _only_the_name(line, ", ".join(names)), roles=roles)
