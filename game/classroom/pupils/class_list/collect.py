"""Gathers the pupils from a table, with a remark on each row that was left out."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.cells import is_odd, name_in, tidied, without_codes
from game.classroom.pupils.class_list.layout import Person, entries_in
from game.classroom.pupils.class_list.table import TOO_MANY, Sheet
from game.classroom.pupils.class_list.verdicts import STAFF, reason_to_doubt, reason_to_skip
from game.classroom.pupils.names import PupilName, make_name, split_name
from game.classroom.pupils.roster import MOST_PUPILS
from game.errors import InputError
from game.rules.names import name_key

_MOST_REMARKS = 20
_MOST_CLASSES_NAMED = 5


@dataclass(frozen=True)
class ClassList:
    names: list[PupilName]
    remarks: list[str]
    """What the teacher should know before importing, a sentence each."""


def collect(table: Sheet) -> ClassList:
    names: dict[str, PupilName] = {}
    remarks: list[str] = []
    classes: dict[str, str] = {}
    among_staff = False
    for entry in entries_in(table):
        if (section := words.plain(entry.text)) in words.STAFF | words.PUPILS:
            among_staff = section in words.STAFF and section.endswith(("s", "staff"))
        elif reason := STAFF if among_staff else reason_to_skip(entry):
            remarks.append(f"Line {entry.line} is skipped: {reason}.")
        else:
            name = _name_of(entry)
            remarks += _remarks_on(entry, name, repeated=name_key(name.full_name) in names)
            names.setdefault(name_key(name.full_name), name)
            if entry.class_name:
                classes.setdefault(words.plain(entry.class_name), entry.class_name)
        if len(names) > MOST_PUPILS:
            raise InputError(TOO_MANY)
    if not names:
        raise InputError("no pupils' names were found; put one name on each line")
    remarks[:0] = _remarks_on_whole(table, list(classes.values()))
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS:] = [f"There are {len(remarks) - _MOST_REMARKS:,} more remarks."]
    return ClassList(list(names.values()), remarks)


def _remarks_on_whole(table: Sheet, classes: list[str]) -> Iterator[str]:
    if len(classes) > 1:
        named = ", ".join(classes[:_MOST_CLASSES_NAMED])
        more = ", ..." if classes[_MOST_CLASSES_NAMED:] else ""
        yield (
            f"The list has {len(classes):,} classes ({named}{more}), which would become one. "
            "For one class, copy its rows with the headings and paste them."
        )
    if table.hidden_rows:
        yield (
            f"Rows that are hidden or filtered out are skipped: {table.hidden_rows:,}. "
            "To import them, show them and save the file again."
        )


def _remarks_on(entry: Person, name: PupilName, *, repeated: bool) -> Iterator[str]:
    if any(without_codes(part) != part for part in _parts_of(entry)):
        yield f"Line {entry.line}: a word with a digit is left out, as it may be a password."
    if repeated:
        yield (
            f"Line {entry.line} repeats {name.full_name}. "
            "If they are two children, add a middle name or an initial to one."
        )
    elif doubt := reason_to_doubt(entry):
        yield f"Line {entry.line}: {name.full_name} is kept, but {doubt}."
    elif is_odd(name):
        yield (
            f"Line {entry.line}: check that {name.full_name} is a name. "
            'If it has lost an accent, save the list as .xlsx or "CSV UTF-8".'
        )


def _parts_of(entry: Person) -> tuple[str, str]:
    return name_in(entry.name), name_in((entry.family or "").strip())


def _name_of(entry: Person) -> PupilName:
    name, family = map(without_codes, _parts_of(entry))
    try:
        if entry.family is None:
            return tidied(split_name(name, family_first=entry.family_first))
        return tidied(make_name(name, family))
    except InputError as error:
        raise InputError(f"line {entry.line}: {error}") from error
