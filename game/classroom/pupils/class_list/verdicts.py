"""Decides whether a row is a pupil. One that is in doubt is kept, and the teacher is told."""

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.cells import (
    is_staff_name,
    is_staff_role,
    is_title,
    name_in,
    without_codes,
)
from game.classroom.pupils.class_list.layout import Person

STAFF = "it is a member of staff"


def reason_to_skip(entry: Person) -> str | None:
    family = (entry.family or "").strip()
    if _is_staff(entry) or is_staff_name(entry.name) or is_staff_name(family):
        return STAFF
    if not words.DELETED.isdisjoint(map(words.plain, entry.roles)):
        return "it is marked as deleted"
    if words.plain(entry.text) in words.TEST_ACCOUNTS:
        return "it is a test account"
    if _is_heading(entry.name) and (not name_in(family) or is_title(family)):
        return "it is a title or a total"
    if not without_codes(name_in(entry.name)):
        return "it has no given name" if without_codes(name_in(family)) else "it has no name"
    return None


def reason_to_doubt(entry: Person) -> str | None:
    said = words.plain(name_in(entry.name)).split()
    if entry.family is None and not (words.GROUPS | words.GROUPS_OR_NAMES).isdisjoint(said):
        return "may be a heading"
    if not words.GONE.isdisjoint(map(words.plain, entry.roles)):
        return "may have left"
    if is_staff_role(entry.unit) and not _mentions_pupils(entry.unit):
        return "may be a member of staff"
    return None


def _is_staff(entry: Person) -> bool:
    """The unit "/Staff/Office" is staff, but "/Pupils/Tutor" and "/Teacher Hill" may be classes."""
    in_staff_unit = not words.STAFF.isdisjoint(map(words.plain, entry.unit.split("/")))
    return any(map(is_staff_role, entry.roles)) or (
        in_staff_unit and not _mentions_pupils(entry.unit)
    )


def _mentions_pupils(text: str) -> bool:
    return not words.PUPILS.isdisjoint(words.plain(text).split())


def _is_heading(cell: str) -> bool:
    rest = without_codes(cell)
    # "CE1" makes a title of "Liste CE1", but not of "Léa Dupont CE1".
    return bool(name_in(cell)) and is_title(cell) and (" " not in rest or is_title(rest))
