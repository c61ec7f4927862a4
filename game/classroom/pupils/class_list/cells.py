"""Judges the text of one cell: a name, a title, a member of staff, or something private."""

import re
import unicodedata
from contextlib import suppress

from game.classroom.pupils.class_list import words
from game.classroom.pupils.names import PupilName

_LIST_MARK = re.compile(r"^(?:[(#]?\d+\s*[.):-]\s*|\d+\s+|[-*–—]\s+|[•·▪◦●☐]\s*)")
_EMAIL = re.compile(r"[^\s,;]+@[^\s,;]+")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{1,4}}[./-]\d{{1,2}}[./-]\d{{1,4}}(?:[ T][\d:]+)?"
    rf"|\b\d{{1,2}}(?:st|nd|rd|th)?[ -][^\W\d]+\.?[ -](?:19|20)\d\d\b"
    rf"|\b{_MONTH} \d{{1,2}},? \d{{4}}",
    re.IGNORECASE,
)
_ASIDE = re.compile(r" [(\[].*?[)\]]| [-–—] .*|: .*")
_CLASS_OR_PAGE = re.compile(r"\d\d?[a-z]{1,2}|page \d.*", re.IGNORECASE)
_EXAMPLE = re.compile(r"\(?(?:[Ee]\.g\b|eg[.:]|[Ee]x ?:)")
_WORD = re.compile(r"[^\s,]+")
_NO_NAME = re.compile(r"[\W\d_]*")
_FORMULA = re.compile(r"[=+@-].*\d.*")


def name_in(cell: str) -> str:
    """Return a cell without its list number, asides, e-mail addresses and dates."""
    text = _DATE.sub("", _EMAIL.sub("", cell))
    text = _ASIDE.sub("", _LIST_MARK.sub("", text)).strip(" ,;")
    # "=1+1" is an odd name, but one that a child may choose. A bare number or rule is none.
    return "" if _NO_NAME.fullmatch(text) and not _FORMULA.fullmatch(text) else text


def without_codes(text: str) -> str:
    """Return the text without words such as "tiger12" and "4821", which may be passwords."""
    return _WORD.sub(lambda word: "" if _is_code(word[0]) else word[0], text).strip(" ,;")


def _is_code(word: str) -> bool:
    digits = sum(map(str.isdecimal, word))
    return digits > 2 or (digits > 0 and any(map(str.isalpha, word)))  # "Sam 2" is one of two Sams.


def looks_like_name(cell: str) -> bool:
    """Tell a column of names from one of codes, marks or logins, when no heading says."""
    name = name_in(cell)
    return len(name) > 1 and not any(letter.isdecimal() for letter in name)


def is_title(cell: str) -> bool:
    """Tell whether this is a line such as "Class 2B", "Total: 28" or "# from the office"."""
    said = words.plain(cell).split()
    if not said or cell.startswith(("#", "```")) or cell.endswith(":"):
        return not _LIST_MARK.match(cell)
    opens = said[0] in words.TITLE_OPENERS and "," not in cell  # "List, Anna" is a pupil.
    counts = len(said) == 2 and said[0].isdigit() and said[1] in words.PUPILS
    is_code = bool(_CLASS_OR_PAGE.fullmatch(cell))
    has_title_word = not words.TITLE_WORDS.isdisjoint(said)
    return opens or counts or is_code or has_title_word or _names_a_group(said)


def _names_a_group(said: list[str]) -> bool:
    """Tell "Autumn term", "Red table" and "Set B" from Anna Table and Set Larsen."""
    labels = [word for word in said if word not in words.GROUPS]
    return labels != said and all(
        word in words.GROUP_LABELS or len(word) == 1 or word[0].isdigit() for word in labels
    )


def is_hint(cell: str) -> bool:
    """Tell whether this says what to fill in: "Required: any text", or "e.g. Ada"."""
    if _EXAMPLE.match(cell) or words.plain(cell) in words.DATA_TYPES:
        return True
    # Asides do not count, since "Ada Quill (glasses required)" is a pupil.
    return words.has(name_in(cell), words.HINTS)


def is_staff_name(cell: str) -> bool:
    """Tell whether this is "Mrs Lee", "Lee, Mrs", "Ann Lee (teacher)" or "Teacher: Ann Lee"."""
    parts = [words.plain(part).split() for part in name_in(cell).split(",")]
    if any(part and part[0] in words.HONORIFICS for part in parts):
        return True
    label, colon, _ = cell.partition(":")
    return words.has(" ".join([*_ASIDE.findall(cell), label if colon else ""]), words.STAFF)


def is_odd(name: PupilName) -> bool:
    """Tell whether a name has digits or symbols, which a wrong column or encoding brings."""
    return any(
        unicodedata.category(letter)[0] not in "LM" and letter not in " '.-\u200c\u200d"
        for letter in name.full_name
    )


def tidied(name: PupilName) -> PupilName:
    """Give capitals to a name typed without any, and take them from one that shouts."""
    given, family = (_repaired(part).replace("’", "'") for part in (name.given, name.family))
    both = f"{given} {family}"
    if is_odd(PupilName(given, family)):
        return PupilName(given, family)
    if both.islower() or (both.isupper() and len(both) > 3):
        return PupilName(given.title(), family.title())
    return PupilName(given, family.title() if family.isupper() else family)


def _repaired(text: str) -> str:
    """Undo what Excel does to a UTF-8 file that it takes for Windows-1252: "ZoÃ«" was "Zoë"."""
    with suppress(UnicodeError):  # Sound text fails here, and is returned as it is.
        if re.search("[ÃÄÅ]", text):
            return text.encode("cp1252").decode("utf-8")
    return text
