"""Gathers the pupils from a sheet. A row in doubt is kept, and the teacher is told."""

from typing import NamedTuple

from game.classroom.pupils.class_list import cells, words
from game.classroom.pupils.class_list.advice import PICK_COLUMNS, PICK_SHEET
from game.classroom.pupils.class_list.layout import people_in
from game.classroom.pupils.class_list.name_columns import guess_name_columns
from game.classroom.pupils.class_list.person import Person
from game.classroom.pupils.class_list.remarks import (
    remark_on_guess,
    remarks_on_columns,
    remarks_on_pupil,
)
from game.classroom.pupils.class_list.skipping import missing_name, not_a_pupil
from game.classroom.pupils.class_list.table import TOO_MANY, Choices, Sheet, find_header
from game.classroom.pupils.names import PupilName, make_name, split_name
from game.classroom.pupils.roster import MOST_PUPILS
from game.message import Message, plural_message
from game.rules.names import name_key
from game.system.errors import InputError

_MOST_REMARKS = 20
_MOST_SHEETS_NAMED = 9


class ClassList(NamedTuple):
    """The pupils that were found in a list."""

    by_line: dict[int, PupilName]
    """The pupil on each line, for the preview."""
    names: list[PupilName]
    """Every pupil, once each."""
    remarks: list[str]
    """What the teacher should check."""


def collect(sheet: Sheet, choices: Choices) -> ClassList:
    """Return the names, or raise `InputError` with the cause and the way to choose."""
    if sheet.sheet_names and not choices.sheet:
        listed = ", ".join(sheet.sheet_names[:_MOST_SHEETS_NAMED])
        raise InputError(
            Message("there are sheets {list}; {advice}", list=listed, advice=PICK_SHEET)
        )

    # A loose match finds "Pupil's forename (as enrolled)", but also much that is no heading. So
    # it is used only when the teacher has picked the columns, or when nothing else works.
    loose_header = find_header(sheet.rows, loosely=True)
    if sheet.header is None and choices.columns:
        return _gather(sheet._replace(header=loose_header), choices)
    if sheet.header is None and loose_header is None:
        return _gather_with_no_headings(sheet, choices)
    try:
        return _gather(sheet, choices)
    except InputError:
        if loose_header is None or loose_header == sheet.header:
            raise
    return _gather(sheet._replace(header=loose_header), choices)


def _gather_with_no_headings(sheet: Sheet, choices: Choices) -> ClassList:
    columns = guess_name_columns(sheet.rows)
    if columns:
        sheet = sheet._replace(remarks=[*sheet.remarks, remark_on_guess(columns)])
        choices = choices._replace(columns=columns)
    return _gather(sheet, choices)


def _gather(sheet: Sheet, choices: Choices) -> ClassList:
    """Go down the sheet, and take or skip each person."""
    wanted_lines = {row.line for row in sheet.rows if choices.wants(row)}
    by_line: dict[int, PupilName] = {}
    by_key: dict[str, PupilName] = {}
    on_rows: list[str] = []
    in_staff_section = False
    for person in people_in(sheet, choices):
        if person.line not in wanted_lines:
            continue
        if words.is_role(person.text):  # A line such as "Teachers" or "Pupils" starts a section.
            in_staff_section = words.heads_the_staff(person.text)
            continue

        # A teacher who has picked the rows knows best, so then only a missing name is skipped.
        reason = not_a_pupil(person, in_staff_section) if choices.lines is None else None
        reason = reason or missing_name(person)
        if reason:
            on_rows.append(
                Message("Line {line} is skipped: {reason}.", line=str(person.line), reason=reason)
            )
            continue

        name = _name_of(person)
        key = name_key(name.full_name)
        on_rows += remarks_on_pupil(person, name, repeated=key in by_key)
        by_line[person.line] = name
        by_key.setdefault(key, name)
        if len(by_key) > MOST_PUPILS:
            raise InputError(TOO_MANY)

    if not by_key:
        raise InputError(Message("no names were found; {advice}", advice=PICK_COLUMNS))
    remarks = [*sheet.remarks, *remarks_on_columns(sheet, by_line, choices), *on_rows]
    return ClassList(by_line, list(by_key.values()), _shortened(remarks))


def _name_of(person: Person) -> PupilName:
    name, family = map(cells.without_codes, person.parts)
    try:
        if person.family is None:
            return cells.tidied(split_name(name, family_first=person.family_first))
        return cells.tidied(make_name(name, family))
    except InputError as error:
        raise InputError(
            Message("line {line}: {problem}", line=str(person.line), problem=error)
        ) from error


def _shortened(remarks: list[str]) -> list[str]:
    left_out = len(remarks) - _MOST_REMARKS
    if left_out <= 0:
        return remarks
    more = plural_message(
        "There is {count} more remark.", "There are {count} more remarks.", left_out
    )
    return [*remarks[:_MOST_REMARKS], more]
