"""The files that the teacher writes and every PC reads: pupils, classes and the offer.

A missing file is an empty one. A read raises `FlawedFileError`, and a write `OSError`.
"""

import os
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.classroom.offer import Offer
from game.classroom.pupils.corrections import Corrections, Join
from game.classroom.pupils.names import make_name
from game.classroom.pupils.roster import FormerName, Roster
from game.classroom.school import School, SchoolClass
from game.classroom.storage.json_files import Flaw, FlawedFileError, Moment, encode, read_json
from game.classroom.storage.permissions import inherit_permissions
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.levels.class_levels import LevelFile
from game.system.disk import make_folder, replace_files
from game.system.errors import InputError

PUPILS_FILE = "pupils.json"
OFFER_FILE = "offer.json"
# These two are files of their own, because release 1.0 drops the keys that are new to it.
CORRECTIONS_FILE = "corrections.json"
CLASSES_FILE = "classes.json"

_Tag = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # It becomes a folder name.


@dataclass(frozen=True)
class Setup:
    """All that the teacher has set up in a folder."""

    roster: Roster = field(default_factory=lambda: Roster({}))
    offer: Offer = field(default_factory=Offer)
    school: School = field(default_factory=School)
    levels: tuple[LevelFile, ...] = ()


class _StoredPupil(Struct, frozen=True):
    id: str
    given: str
    family: str


class _StoredFormerName(Struct, frozen=True):
    tag: _Tag
    pupil: str | None
    until: Moment


class _StoredPupils(Struct, frozen=True):
    pupils: tuple[_StoredPupil, ...]
    former_names: tuple[_StoredFormerName, ...]


class _StoredJoin(Struct, frozen=True):
    visitor: str
    pupil: str
    tags: tuple[_Tag, ...]


class _StoredCorrections(Struct, frozen=True):
    removed_pupils: tuple[str, ...]
    deleted_results: tuple[str, ...]
    joins: tuple[_StoredJoin, ...]


class _StoredOffer(Struct):
    hidden: list[str]
    hide_clock: bool


class _StoredSchool(Struct):
    classes: Annotated[tuple[SchoolClass, ...], Meta(min_length=1)]


def is_set_up(folder: Path) -> bool:
    """Tell whether a folder holds anything of a class's."""
    names = (RESULTS_FOLDER, PUPILS_FILE, OFFER_FILE)
    return any(os.path.exists(folder / name) for name in names)  # noqa: PTH110 (`Path`'s can raise)


def read_roster(folder: Path) -> Roster:
    pupils = read_json(folder / PUPILS_FILE, {"pupils": _StoredPupils})
    corrections = read_json(folder / CORRECTIONS_FILE, {"corrections": _StoredCorrections})
    try:
        return _roster_of(
            pupils or _StoredPupils((), ()), corrections or _StoredCorrections((), (), ())
        )
    except InputError as error:
        raise FlawedFileError(folder / PUPILS_FILE, Flaw.DAMAGED) from error


@lru_cache(2)  # Every PC reads the files again and again, and a large roster is slow to make.
def _roster_of(pupils: _StoredPupils, corrections: _StoredCorrections) -> Roster:
    return Roster(
        {each.id: make_name(each.given, each.family) for each in pupils.pupils},
        [FormerName(each.tag, each.pupil, each.until) for each in pupils.former_names],
        Corrections(
            frozenset(corrections.removed_pupils),
            frozenset(corrections.deleted_results),
            tuple(Join(each.visitor, each.pupil, each.tags) for each in corrections.joins),
        ),
    )


def write_roster(folder: Path, roster: Roster, *, shared: bool = False) -> None:
    files = {}
    if (fixes := roster.corrections) != Corrections():
        corrections = _StoredCorrections(
            tuple(sorted(fixes.removed_pupils)),
            tuple(sorted(fixes.deleted_results)),
            tuple(_StoredJoin(join.visitor, join.pupil_id, join.tags) for join in fixes.joins),
        )
        files[folder / CORRECTIONS_FILE] = encode("corrections", corrections)
    pupils = _StoredPupils(
        tuple(_StoredPupil(key, name.given, name.family) for key, name in roster.names.items()),
        tuple(_StoredFormerName(old.tag, old.pupil_id, old.until) for old in roster.former_names),
    )
    _write(files | {folder / PUPILS_FILE: encode("pupils", pupils)}, shared)


def read_offer(folder: Path) -> Offer:
    stored = read_json(folder / OFFER_FILE, {"offer": _StoredOffer})
    return Offer(frozenset(stored.hidden), stored.hide_clock) if stored else Offer()


def write_offer(folder: Path, offer: Offer, *, shared: bool = False) -> None:
    stored = _StoredOffer(sorted(offer.hidden), offer.hide_clock)
    _write({folder / OFFER_FILE: encode("offer", stored)}, shared)


def read_school(folder: Path) -> School:
    try:
        stored = read_json(folder / CLASSES_FILE, {"classes": _StoredSchool})
    except InputError as error:
        raise FlawedFileError(folder / CLASSES_FILE, Flaw.DAMAGED) from error
    return School(stored.classes) if stored else School()


def write_school(folder: Path, school: School, *, shared: bool = False) -> None:
    _write({folder / CLASSES_FILE: encode("classes", _StoredSchool(school.classes))}, shared)


def write_level(path: Path, content: bytes, *, shared: bool = False) -> None:
    if make_folder(path.parent) and shared:
        inherit_permissions(path.parent)
    _write({path: content}, shared)


def _write(files: dict[Path, bytes], shared: bool) -> None:
    if shared:
        replace_files(files, inherit_permissions)
    else:
        replace_files(files)
