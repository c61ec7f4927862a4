"""Decides which rows of a class list are not pupils, and says why."""

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.cells import (
    is_hint,
    is_staff_name,
    is_title,
    name_in,
    without_codes,
)
from game.classroom.pupils.class_list.person import Person
from game.message import Message


def not_a_pupil(person: Person, in_staff_section: bool) -> str | None:
    """Return what shows that this is no pupil, if anything does."""
    if is_hint(person.name) or words.has(name_in(person.family_text), words.HINTS):
        # Translators: this and the next six each end "Line 3 is skipped: {reason}."
        return Message("it says how to fill in the list")
    if in_staff_section or _is_staff(person):
        return Message("it is a member of staff")
    if any(words.plain(role) in words.DELETED for role in person.roles):
        return Message("it is marked as deleted")
    if words.plain(person.text) in words.TEST_ACCOUNTS:
        return Message("it is a test account")
    if _is_title_or_total(person):
        return Message("it is a title or a total")
    return None


def missing_name(person: Person) -> str | None:
    """Return what is missing, if there is no name that a child could play under."""
    name, family = map(without_codes, person.parts)
    if name:
        return None
    return Message("it has no given name") if family else Message("it has no name")


def _is_staff(person: Person) -> bool:
    return (
        _is_staff_unit(person.unit)
        or any(words.has(role, words.STAFF) for role in person.roles)
        or is_staff_name(person.name)
        or is_staff_name(person.family_text)
    )


def _is_staff_unit(unit: str) -> bool:
    """Tell "/Staff/Office" from "/Pupils/Tutor" and "/Teacher Hill", which may be classes."""
    if words.has(unit, words.PUPILS):
        return False
    return any(words.plain(folder) in words.STAFF for folder in unit.split("/"))


def _is_title_or_total(person: Person) -> bool:
    name, family = person.parts
    if not name or not is_title(person.name):
        return False
    if family and not is_title(person.family_text):
        return False
    # The class "CE1" makes a title of "Liste CE1", but not of "Léa Dupont CE1".
    rest = without_codes(person.name)
    return " " not in rest or is_title(rest)
