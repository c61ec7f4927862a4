"""Gathers the pupils from a table, with a remark on each row that was left out."""

from dataclasses import dataclass

from game.classroom.class_list import words
from game.classroom.class_list.cells import is_odd, is_staff_name, is_title, name_in, tidied
from game.classroom.class_list.layout import Entry, entries_in
from game.classroom.class_list.table import TOO_MANY, Table
from game.classroom.pupil_names import PupilName, make_name, split_name
from game.classroom.roster import MOST_PUPILS
from game.errors import InputError
from game.rules.names import name_key

_MOST_REMARKS = 20


@dataclass(frozen=True)
class ClassList:
    names: list[PupilName]
    remarks: list[str]
    """What the teacher should know before importing, a sentence each."""


def collect(table: Table) -> ClassList:
    names: dict[str, PupilName] = {}
    remarks: list[str] = []
    among_staff = False
    for entry in entries_in(table):
        text = f"{entry.name} {entry.family or ''}".strip()
        if (section := words.plain(text)) in words.STAFF | words.PUPILS:
            among_staff = section in words.STAFF and section.endswith(("s", "staff"))
        elif reason := _reason_to_skip(entry, among_staff):
            remarks.append(f"Line {entry.line} is skipped: {reason}.")
        else:
            name = _name_of(entry)
            if name_key(name.full_name) in names:
                remarks.append(
                    f"Line {entry.line} repeats {name.full_name}. "
                    "If they are two children, add a middle name or an initial to one."
                )
            elif is_odd(name):
                remarks.append(
                    f"Line {entry.line}: check that {name.full_name} is a name. "
                    'If it has lost an accent, save the list as .xlsx or "CSV UTF-8".'
                )
            names.setdefault(name_key(name.full_name), name)
        if len(names) > MOST_PUPILS:
            raise InputError(TOO_MANY)
    if not names:
        raise InputError("no pupils' names were found; put one name on each line")
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS:] = [f"There are {len(remarks) - _MOST_REMARKS:,} more remarks."]
    return ClassList(list(names.values()), remarks)


def _reason_to_skip(entry: Entry, among_staff: bool) -> str | None:
    family = (entry.family or "").strip()
    if among_staff or entry.staff or is_staff_name(entry.name) or is_staff_name(family):
        return "it is a member of staff"
    if not name_in(entry.name):
        return "it has no given name" if name_in(family) else "it has no name"
    if (not name_in(family) and is_title(entry.name)) or (
        is_title(entry.name) and is_title(family)
    ):
        return "it is a title or a total"
    return None


def _name_of(entry: Entry) -> PupilName:
    try:
        if entry.family is None:
            return tidied(split_name(name_in(entry.name), family_first=entry.family_first))
        return tidied(make_name(name_in(entry.name), name_in(entry.family.strip())))
    except InputError as error:
        raise InputError(f"line {entry.line}: {error}") from error
