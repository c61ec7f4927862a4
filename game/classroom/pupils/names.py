"""A pupil's name: its two parts, its tag in stored files, and the short label to click."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.message import Message, plural_message
from game.rules.names import LONGEST_NAME, clean_name, is_cheat, name_key
from game.system.errors import InputError

STARTS_A_FAMILY_NAME = frozenset(
    {"al", "bin", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la", "le"}
    | {"mac", "mc", "st", "st.", "ten", "ter", "van", "von"}
)
_FOLLOWS_A_FAMILY_NAME = frozenset({"jr", "jr.", "ii", "iii", "iv"})
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_ACCENT = re.compile("[\u0300-\u036f]")  # Not the marks of other scripts, which are vowels too.
# Unicode does not take these apart.
_PLAIN_SPELLINGS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "œ": "oe", "æ": "ae"}
)


@dataclass(frozen=True)
class PupilName:
    """A name in two parts. A class list may give no family name."""

    given: str
    family: str = ""

    @property
    def full_name(self) -> str:
        return f"{self.given} {self.family}".strip()


def make_name(given: str, family: str) -> PupilName:
    """Return a clean name, or raise `InputError` if no child could play under it."""
    name = PupilName(clean_name(given), clean_name(family))
    if not name.given:
        name = PupilName(name.family)
    if not name.given:
        raise InputError(Message("the name is empty"))
    if max(len(name.given), len(name.family)) > LONGEST_NAME:
        raise InputError(
            plural_message(
                "a given or family name is longer than {count} character",
                "a given or family name is longer than {count} characters",
                LONGEST_NAME,
            )
        )
    if is_cheat(name.full_name):
        # Translators: "Cheat" is a name that is typed, and stays in English.
        raise InputError(Message("games played as Cheat are never kept; add a family name"))
    return name


def split_name(text: str, *, family_first: bool = False) -> PupilName:
    """Read `Given Family`, `Family, Given` or `FAMILY Given`."""
    text = with_suffix_joined(clean_name(text))
    if "," in text:
        return _split_at_comma(text)
    words = text.split()
    has_capitals = any(_is_in_capitals(word) for word in words)
    has_ordinary_word = any(word.istitle() and not word.isupper() for word in words)
    if has_capitals and has_ordinary_word:
        return _split_by_capitals(words)
    if family_first:
        return _family_then_given(words, _start_of_given(words))
    return _given_then_family(words, _start_of_family(words))


def _split_at_comma(text: str) -> PupilName:
    family, _comma, given = text.partition(",")
    words = given.replace(",", " ").split()
    if len(words) > 1 and words[-1].casefold() in _FOLLOWS_A_FAMILY_NAME:
        family += f" {words.pop()}"
    return make_name(" ".join(words), family)


def _is_in_capitals(word: str) -> bool:
    """Initials, such as "JP" and "J.R.", do not count."""
    return word.isupper() and len(word) > 2 and "." not in word


def _split_by_capitals(words: list[str]) -> PupilName:
    """Take the words in capitals for the family name, as French lists write it."""
    in_capitals = [index for index, word in enumerate(words) if _is_in_capitals(word)]
    if in_capitals[0] == 0 or words[0].casefold() in STARTS_A_FAMILY_NAME:
        return _family_then_given(words, in_capitals[-1] + 1)
    return _given_then_family(words, min(in_capitals[0], _start_of_family(words)))


def _given_then_family(words: list[str], cut: int) -> PupilName:
    return make_name(" ".join(words[:cut]), " ".join(words[cut:]))


def _family_then_given(words: list[str], cut: int) -> PupilName:
    return make_name(" ".join(words[cut:]), " ".join(words[:cut]))


def _start_of_given(words: list[str]) -> int:
    """Return where the given name starts in "Lee Jo" or "van Dijk Theo"."""
    cut = 1
    while cut < len(words) - 1 and words[cut - 1].casefold() in STARTS_A_FAMILY_NAME:
        cut += 1
    return cut


def with_suffix_joined(text: str) -> str:
    """Drop the last comma of "King, Martin, Jr.", but not that of "Smith, JR", who is JR."""
    name, _, last = text.rpartition(",")
    is_suffix = last.strip().casefold() in _FOLLOWS_A_FAMILY_NAME
    return f"{name} {last.strip()}" if is_suffix and re.search("[ ,]", name) else text


def _start_of_family(words: list[str]) -> int:
    """Return where the family name starts: at a word such as "van", or else at the last word."""
    for index, word in enumerate(words[1:], start=1):
        if word.casefold() in STARTS_A_FAMILY_NAME:
            return index
    has_suffix = len(words) > 2 and words[-1].casefold() in _FOLLOWS_A_FAMILY_NAME
    family_length = 2 if has_suffix else 1
    return max(1, len(words) - family_length)


def unaccented(name: str) -> str:
    """Return a name's key as a keyboard with no accents types it: "Zoë" gives "zoe"."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", name_key(name))).translate(_PLAIN_SPELLINGS)


def file_stem(text: str) -> str:
    """Return a short name for a file that is safe on every system: "Week 3!" gives "week-3"."""
    stem = "-".join(re.findall("[a-z0-9]+", unaccented(text)))[:40].strip("-")
    return stem if stem and not _WINDOWS_DEVICE.fullmatch(stem) else f"my-{stem}".strip("-")


@lru_cache(1024)  # Each result asks for its name's tag.
def name_tag(name: str) -> str:
    """Return what stands for a name in a folder's name, where the name itself must not be."""
    return hashlib.sha256(name_key(name).encode("utf-8")).hexdigest()[:16]


def labels_for(names: Sequence[PupilName]) -> list[str]:
    """Return a different label for each name: the given name, and only as much more as needed."""
    families: defaultdict[str, list[str]] = defaultdict(list)
    for name in names:
        families[name_key(name.given)].append(name_key(name.family))
    labels: list[str] = []
    taken = {name_key("Cheat")}
    for name in names:
        wanted = _shortest_label(name, families[name_key(name.given)])
        label = wanted
        number = 1
        while name_key(label) in taken or len(label) > LONGEST_NAME:
            label = f"{wanted[: LONGEST_NAME - 5].rstrip()} {number}"
            number += 1
        taken.add(name_key(label))
        labels.append(label)
    return labels


def _shortest_label(name: PupilName, families_of_namesakes: list[str]) -> str:
    if len(families_of_namesakes) == 1 and not is_cheat(name.given):
        return name.given
    own = name_key(name.family)
    # In sorted order, the names most like this one are its two neighbours.
    families_of_namesakes.sort()
    place = families_of_namesakes.index(own)
    before = families_of_namesakes[:place]
    after = families_of_namesakes[place + 1 :]
    shared = (_shared_start(own, other) for other in before[-1:] + after[:1])
    length = 1 + max(shared, default=0)
    while length < len(name.family) and not name.family[length - 1].isalnum():
        length += 1
    if length >= len(name.family) - 1:
        return name.full_name
    return f"{name.given} {name.family[:length]}."


def _shared_start(one: str, other: str) -> int:
    """Return how many letters the two have in common before they first differ."""
    return max(length for length in range(len(one) + 1) if other.startswith(one[:length]))
