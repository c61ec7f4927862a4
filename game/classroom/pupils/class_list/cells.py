"""Judges the text of one cell: a name, a title, a member of staff, or something private."""

import re
import unicodedata
from contextlib import suppress

from game.classroom.pupils.class_list import words
from game.classroom.pupils.names import PupilName

# What starts an item of a list: "1.", "(2)", "3 ", "- " or a bullet.
_LIST_MARK = re.compile(r"^(?:[(#]?\d+\s*[.):-]\s*|\d+\s+|[-*–—]\s+|[•·▪◦●☐]\s*)")
_EMAIL = re.compile(r"[^\s,;]+@[^\s,;]+")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
# "1/3/2019", "1st March 2019" or "Mar 1, 2019".
_DATE = re.compile(
    rf"\d{{1,4}}[./-]\d{{1,2}}[./-]\d{{1,4}}(?:[ T][\d:]+)?"
    rf"|\b\d{{1,2}}(?:st|nd|rd|th)?[ -][^\W\d]+\.?[ -](?:19|20)\d\d\b"
    rf"|\b{_MONTH} \d{{1,2}},? \d{{4}}",
    re.IGNORECASE,
)
# An aside is in brackets, or comes after a dash or a colon.
_ASIDE = re.compile(r" [(\[].*?[)\]]| [-–—] .*|: .*")
_CLASS_OR_PAGE = re.compile(r"\d\d?[a-z]{1,2}|page \d.*", re.IGNORECASE)
_EXAMPLE = re.compile(r"\(?(?:[Ee]\.g\b|eg[.:]|[Ee]x ?:)")
_WORD = re.compile(r"[^\s,]+")
_NO_NAME = re.compile(r"[\W\d_]*")
_FORMULA = re.compile(r"[=+@-].*\d.*")
_PUNCTUATION_OF_NAMES = " '.-\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def name_in(cell: str) -> str:
    """Return a cell without its list number, asides, e-mail addresses and dates."""
    text = cell
    for unwanted in (_EMAIL, _DATE, _LIST_MARK, _ASIDE):
        text = unwanted.sub("", text)
    text = text.strip(" ,;")
    # A bare number or a row of dashes is no name. "=1+1" is an odd one, but a child may choose it.
    if _NO_NAME.fullmatch(text) and not _FORMULA.fullmatch(text):
        return ""
    return text


def without_codes(text: str) -> str:
    """Return the text without words such as "tiger12" and "4821", which may be passwords."""
    return _WORD.sub(lambda word: "" if _is_code(word[0]) else word[0], text).strip(" ,;")


def _is_code(word: str) -> bool:
    digits = sum(character.isdecimal() for character in word)
    has_letters = any(character.isalpha() for character in word)
    # One or two digits alone are allowed, since "Sam 2" is one of two Sams.
    return digits > 2 or (digits > 0 and has_letters)


def looks_like_name(cell: str) -> bool:
    """Tell a column of names from one of codes, marks or logins, when no heading says."""
    name = name_in(cell)
    return len(name) > 1 and not any(letter.isdecimal() for letter in name)


def is_title(cell: str) -> bool:
    """Tell whether this is a line such as "Class 2B", "Total: 28" or "# from the office"."""
    said = words.split(cell)
    if not said or cell.startswith(("#", "```")) or cell.endswith(":"):
        return not _LIST_MARK.match(cell)  # But "#1. Ada Quill" is a pupil.
    if said[0] in words.TITLE_OPENERS and "," not in cell:  # But "List, Anna" is a pupil.
        return True
    if len(said) == 2 and said[0].isdigit() and said[1] in words.PUPILS:  # "28 pupils"
        return True
    if _CLASS_OR_PAGE.fullmatch(cell) or words.has(cell, words.TITLE_WORDS):
        return True
    return _names_a_group(said)


def _names_a_group(said: list[str]) -> bool:
    """Tell "Autumn term", "Red table" and "Set B" from Anna Table and Set Larsen."""
    if words.GROUPS.isdisjoint(said):
        return False
    others = [word for word in said if word not in words.GROUPS]
    return all(word in words.GROUP_LABELS or len(word) == 1 or word[0].isdigit() for word in others)


def is_hint(cell: str) -> bool:
    """Tell whether this says what to fill in: "Required: any text", or "e.g. Ada"."""
    if _EXAMPLE.match(cell) or words.plain(cell) in words.DATA_TYPES:
        return True
    # Asides do not count, since "Ada Quill (glasses required)" is a pupil.
    return words.has(name_in(cell), words.HINTS)


def is_staff_name(cell: str) -> bool:
    """Tell whether this is "Mrs Lee", "Lee, Mrs", "Ann Lee (teacher)" or "Teacher: Ann Lee"."""
    for part in name_in(cell).split(","):
        said = words.split(part)
        if said and said[0] in words.HONORIFICS:
            return True
    notes = _ASIDE.findall(cell)
    if ":" in cell:
        notes.append(cell.partition(":")[0])
    return words.has(" ".join(notes), words.STAFF)


def is_odd(name: PupilName) -> bool:
    """Tell whether a name has digits or symbols, which a wrong column or encoding brings."""
    return not all(_belongs_in_a_name(character) for character in name.full_name)


def _belongs_in_a_name(character: str) -> bool:
    is_letter_or_accent = unicodedata.category(character).startswith(("L", "M"))
    return is_letter_or_accent or character in _PUNCTUATION_OF_NAMES


def tidied(name: PupilName) -> PupilName:
    """Return a name with the usual capitals, if it was typed all in one case."""
    given = _repaired(name.given).replace("’", "'")
    family = _repaired(name.family).replace("’", "'")
    if is_odd(PupilName(given, family)):
        return PupilName(given, family)
    both = f"{given} {family}"
    are_initials = len(both) <= 3  # Such as "AJ".
    if both.islower() or (both.isupper() and not are_initials):
        return PupilName(given.title(), family.title())
    if family.isupper():
        return PupilName(given, family.title())
    return PupilName(given, family)


def _repaired(text: str) -> str:
    """Undo what Excel does to a UTF-8 file that it takes for Windows-1252: "ZoÃ«" was "Zoë"."""
    with suppress(UnicodeError):  # Sound text fails here, and is returned as it is.
        if re.search("[ÃÄÅ]", text):
            return text.encode("cp1252").decode("utf-8")
    return text
