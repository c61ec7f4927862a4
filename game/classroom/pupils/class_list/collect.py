"""Gathers the pupils from a table. A row in doubt is kept, and the teacher is told."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.classroom.pupils.class_list import cells, words
from game.classroom.pupils.class_list.cells import is_title, name_in, without_codes
from game.classroom.pupils.class_list.layout import PICK_COLUMNS, Person, people_in
from game.classroom.pupils.class_list.name_columns import guess_name_columns
from game.classroom.pupils.class_list.table import TOO_MANY, Choices, Header, Sheet, find_header
from game.classroom.pupils.names import STARTS_A_FAMILY_NAME, PupilName, make_name, split_name
from game.classroom.pupils.roster import MOST_PUPILS
from game.rules.names import name_key
from game.system.errors import InputError

_MOST_REMARKS = 20


class ClassList(NamedTuple):
    by_line: dict[int, PupilName]
    names: list[PupilName]
    remarks: list[str]


def collect(table: Sheet, choices: Choices) -> ClassList:
    """Return the names, or raise `InputError` with the cause and the way to choose."""
    if table.sheet_names and not choices.sheet:
        listed = ", ".join(table.sheet_names[:9])
        raise InputError(f"there are sheets {listed}; pick one in the preview, or with --sheet")
    has_headings = table.header or find_header(table.rows, loosely=True)
    if not has_headings and not choices.columns and (columns := guess_name_columns(table.rows)):
        table = table._replace(remarks=[*table.remarks, _remark_on_guess(columns)])
        return _collect(table, choices._replace(columns=columns))
    try:
        if table.header or not choices.columns:
            return _collect(table, choices)
    except InputError:
        if find_header(table.rows, loosely=True) in (None, table.header):
            raise
    return _collect(table._replace(header=find_header(table.rows, loosely=True)), choices)


def _remark_on_guess(columns: tuple[int, ...]) -> str:
    if len(columns) == 1:
        guess = f"column {columns[0] + 1} is read as the name"
    else:
        given, family = columns
        guess = f"column {given + 1} is read as the given name and {family + 1} as the family name"
    return f"There are no headings, so {guess}. If that is wrong, {PICK_COLUMNS}."


def _collect(table: Sheet, choices: Choices) -> ClassList:
    wanted = {row.line for row in table.rows if choices.wants(row)}
    by_line, names, remarks, among_staff = {}, dict[str, PupilName](), [], False
    for person in (each for each in people_in(table, choices) if each.line in wanted):
        if (section := words.plain(person.text)) in words.STAFF | words.PUPILS:
            among_staff = section in words.STAFF and section.endswith(("s", "staff"))
        elif reason := _reason_to_skip(person, among_staff, picked=choices.lines is not None):
            remarks.append(f"Line {person.line} is skipped: {reason}.")
        else:
            name = by_line[person.line] = _name_of(person)
            remarks += _remarks_on(person, name, repeated=name_key(name.full_name) in names)
            names.setdefault(name_key(name.full_name), name)
        if len(names) > MOST_PUPILS:
            raise InputError(TOO_MANY)
    if not names:
        raise InputError(f"no names were found; {PICK_COLUMNS}")
    doubts = _remarks_on_columns(table, table.header, by_line, choices) if table.header else ()
    remarks[:0] = [*table.remarks, *doubts]
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS:] = [f"There are {len(remarks) - _MOST_REMARKS:,} more remarks."]
    return ClassList(by_line, list(names.values()), remarks)


def _reason_to_skip(person: Person, among_staff: bool, picked: bool) -> str | None:
    name, family = person.name, (person.family or "").strip()
    # The unit "/Staff/Office" is staff, but "/Pupils/Tutor" and "/Teacher Hill" may be classes.
    in_staff_unit = not words.STAFF.isdisjoint(map(words.plain, person.unit.split("/")))
    is_staff = among_staff or (in_staff_unit and not words.has(person.unit, words.PUPILS))
    is_staff = is_staff or any(words.has(role, words.STAFF) for role in person.roles)
    rest = without_codes(name)  # "CE1" makes a title of "Liste CE1", but not of "Léa Dupont CE1".
    is_heading = name_in(name) and is_title(name) and (" " not in rest or is_title(rest))
    reasons = {
        "it says how to fill in the list": cells.is_hint(name)
        or words.has(name_in(family), words.HINTS),
        "it is a member of staff": is_staff or any(map(cells.is_staff_name, (name, family))),
        "it is marked as deleted": not words.DELETED.isdisjoint(map(words.plain, person.roles)),
        "it is a test account": words.plain(person.text) in words.TEST_ACCOUNTS,
        "it is a title or a total": is_heading and (not name_in(family) or is_title(family)),
    }
    if not picked and any(reasons.values()):
        return next(reason for reason, holds in reasons.items() if holds)
    if not without_codes(name_in(name)):
        return "it has no given name" if without_codes(name_in(family)) else "it has no name"
    return None


def _remarks_on(person: Person, name: PupilName, *, repeated: bool) -> Iterator[str]:
    line, kept = f"Line {person.line}", f"Line {person.line}: {name.full_name} is kept, but"
    if any(without_codes(part) != part for part in person.parts):
        yield f"{line}: a word with a digit is left out, as it may be a password."
    if repeated:
        yield f"{line} repeats {name.full_name}. For a second child, add an initial to one."
    elif person.alone_in_row or (
        person.family is None and words.has(person.parts[0], words.GROUPS | words.GROUPS_OR_NAMES)
    ):
        yield f"{kept} may be a heading."
    elif not words.GONE.isdisjoint(map(words.plain, person.roles)):
        yield f"{kept} may have left."
    elif words.has(person.unit, words.STAFF) and not words.has(person.unit, words.PUPILS):
        yield f"{kept} may be a member of staff."
    elif cells.is_odd(name):
        yield f"{line}: check that {name.full_name} is a name. It may have lost an accent."


def _remarks_on_columns(
    table: Sheet, header: Header, names: dict[int, PupilName], choices: Choices
) -> Iterator[str]:
    """Name each column that may be part of the name, or that splits the people into kinds."""
    rows = [row for row in table.rows if row.line in names]
    for column, heading in enumerate(header.row.cells):
        values = Counter(row.cell(column).casefold() for row in rows)
        in_names = all(_words(r.cell(column)) <= _words(names[r.line].full_name) for r in rows)
        if in_names or words.has(heading, words.SECRETS) or column in dict(choices.keep):
            continue
        is_known = any(column in found for found in header.columns.values())
        is_name = not is_known and words.PART_OF_A_NAME.search(words.plain(heading))
        mostly_one = len(values) < 4 and max(values.values()) >= max(4, 0.75 * len(rows))
        is_kind = mostly_one or words.has(heading, words.KINDS) or words.PUPILS & values.keys()
        said = f"Column {column + 1} ({heading})"
        if (is_name or STARTS_A_FAMILY_NAME & values.keys()) and not choices.columns:
            yield f"{said} may be part of the name; {PICK_COLUMNS}."
        elif is_kind and len(values) > 1 and values.keys() - words.PUPILS - {""}:
            found = ", ".join([*dict.fromkeys(r.cell(column) or "(empty)" for r in rows)][:8])
            yield f"{said} has {found}; click those to keep in the preview, or use --keep."


def _words(text: str) -> set[str]:
    return set(words.plain(text).split())


def _name_of(person: Person) -> PupilName:
    name, family = map(without_codes, person.parts)
    try:
        if person.family is None:
            return cells.tidied(split_name(name, family_first=person.family_first))
        return cells.tidied(make_name(name, family))
    except InputError as error:
        raise InputError(f"line {person.line}: {error}") from error
