"""The six files that the teacher writes and every PC reads, to and from bytes.

They are six, not one, because an older release drops the keys that are new to it whenever it
saves a file. Whatever it must not lose goes in a file that it has never heard of.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.classroom.bin import Bin, BinItem
from game.classroom.care import Arrangements, Care
from game.classroom.offer import Offer
from game.classroom.passwords import Pin
from game.classroom.pupils.corrections import Corrections, Join, Move
from game.classroom.pupils.names import make_name
from game.classroom.pupils.pupil import FormerName, Leaver
from game.classroom.pupils.roster import Roster
from game.classroom.school import School, SchoolClass
from game.classroom.setup import Setup
from game.classroom.storage.json_files import Moment, decode, encode
from game.levels.class_levels import LevelFile
from game.message import Wording, with_wording, wording_of
from game.rules.names import clean_name
from game.system.signs import Signs

CLASSES_FILE = "classes.json"
PUPILS_FILE = "pupils.json"
CORRECTIONS_FILE = "corrections.json"
OFFER_FILE = "offer.json"
BIN_FILE = "bin.json"
CARE_FILE = "care.json"

FILE_NAMES = (CLASSES_FILE, PUPILS_FILE, CORRECTIONS_FILE, OFFER_FILE, CARE_FILE, BIN_FILE)
"""In the order in which they are written, so that a new pupil's class is there before they are."""

Files = Mapping[str, bytes]
"""The contents of some of the six, by name."""

_Tag = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # It becomes a folder name.


class _StoredPupil(Struct):
    """One pupil in pupils.json."""

    id: str
    given: str
    family: str

    def __post_init__(self) -> None:
        make_name(self.given, self.family)  # A name that no child could play under is damage.


class _StoredFormerName(Struct):
    """One former name, in pupils.json or bin.json."""

    tag: _Tag
    pupil: str | None
    until: Moment


class _StoredPupils(Struct):
    """The keys of pupils.json."""

    pupils: list[_StoredPupil]
    former_names: list[_StoredFormerName]


class _StoredJoin(Struct):
    """One join in corrections.json."""

    visitor: str
    pupil: str
    tags: tuple[_Tag, ...]


class _StoredCorrections(Struct):
    """The keys of corrections.json."""

    removed_pupils: list[str]
    deleted_results: list[str]
    joins: list[_StoredJoin]


class _StoredOffer(Struct):
    """The keys of offer.json."""

    hidden: list[str]
    hide_clock: bool


class _StoredSchool(Struct):
    """The keys of classes.json."""

    classes: Annotated[tuple[SchoolClass, ...], Meta(min_length=1)]


class _StoredLeaver(Struct):
    """One removed pupil in bin.json."""

    id: str
    name: tuple[str, str] | None
    former_names: list[_StoredFormerName]

    def __post_init__(self) -> None:
        if self.name:
            make_name(*self.name)


class _StoredBinItem(Struct, rename={"school_class": "class"}, omit_defaults=True):
    """One removal in bin.json."""

    id: str
    title: str
    removed: Moment
    pupils: list[_StoredLeaver]
    class_id: str
    school_class: SchoolClass | None
    results: tuple[str, ...]
    tags: tuple[_Tag, ...]
    wording: Wording | None = None


class _StoredBin(Struct):
    """The keys of bin.json."""

    items: list[_StoredBinItem]


class _StoredMove(Struct):
    """One moved round in care.json."""

    result: str
    pupil: str
    tag: _Tag


class _StoredCare(Struct):
    """The keys of care.json."""

    pupils: dict[str, Care]
    picture_classes: list[str]
    pin: Pin | None
    signs: Signs
    moved_rounds: tuple[_StoredMove, ...] = ()


_EMPTY: dict[str, Struct] = {
    CLASSES_FILE: _StoredSchool(School().classes),
    PUPILS_FILE: _StoredPupils([], []),
    CORRECTIONS_FILE: _StoredCorrections([], [], []),
    OFFER_FILE: _StoredOffer([], False),
    CARE_FILE: _StoredCare({}, [], None, Signs()),
    BIN_FILE: _StoredBin([]),
}

NO_CARE: Files = {CARE_FILE: encode("care", _EMPTY[CARE_FILE])}
"""What stands for care.json in a folder that only releases up to 2.1 have written."""


def check_file(path: Path, content: bytes) -> None:
    """Raise `FlawedFileError` unless this is what a file of its name should hold."""
    decode(path, content, {path.stem: type(_EMPTY[path.name])})


def setup_from(files: Files, levels: tuple[LevelFile, ...] = ()) -> Setup:
    """Return what checked files say. One that is not given counts as empty."""
    return replace(_setup_from(frozenset(files.items())), levels=levels)


@lru_cache(4)  # The same files are read again and again, and a large roster is slow to make.
def _setup_from(contents: frozenset[tuple[str, bytes]]) -> Setup:
    stored: dict[str, Any] = dict(_EMPTY)
    for name, content in contents:
        path = Path(name)
        stored[name] = decode(path, content, {path.stem: type(_EMPTY[name])})
    roster = _roster_from(stored[PUPILS_FILE], stored[CORRECTIONS_FILE], stored[CARE_FILE])
    school = School(stored[CLASSES_FILE].classes)
    offer = Offer(frozenset(stored[OFFER_FILE].hidden), stored[OFFER_FILE].hide_clock)
    bin = Bin(tuple(map(_bin_item_from, stored[BIN_FILE].items)))

    # A removal changes up to three files, and the share can drop between any two. The bin settles
    # it: whatever is in there is removed, even if another file still lists it.
    for item in bin.restorable:
        if item.pupil_ids & roster.names.keys():
            roster = roster.without(item.pupil_ids, item.removed)
        if item.school_class and school.by_id(item.class_id):
            school = school.without(item.class_id)
    arrangements = _arrangements_from(stored[CARE_FILE])
    return Setup(roster.with_leavers(bin.leavers), offer, school, bin, arrangements=arrangements)


def _arrangements_from(stored: _StoredCare) -> Arrangements:
    return Arrangements(stored.pupils, frozenset(stored.picture_classes), stored.pin, stored.signs)


def _roster_from(
    pupils: _StoredPupils, corrections: _StoredCorrections, care: _StoredCare
) -> Roster:
    return Roster(
        {each.id: make_name(each.given, each.family) for each in pupils.pupils},
        _former_names_from(pupils.former_names),
        Corrections(
            frozenset(corrections.removed_pupils),
            frozenset(corrections.deleted_results),
            tuple(Join(each.visitor, each.pupil, each.tags) for each in corrections.joins),
            tuple(Move(each.result, each.pupil, each.tag) for each in care.moved_rounds),
        ),
    )


def _former_names_from(stored: Iterable[_StoredFormerName]) -> tuple[FormerName, ...]:
    return tuple(FormerName(each.tag, each.pupil, each.until) for each in stored)


def _bin_item_from(stored: _StoredBinItem) -> BinItem:
    leavers = tuple(
        Leaver(
            each.id,
            make_name(*each.name) if each.name else None,
            _former_names_from(each.former_names),
        )
        for each in stored.pupils
    )
    return BinItem(
        id=stored.id,
        title=with_wording(clean_name(stored.title), stored.wording),
        removed=stored.removed,
        leavers=leavers,
        class_id=stored.class_id,
        school_class=stored.school_class,
        result_ids=stored.results,
        tags=stored.tags,
    )


def files_of(setup: Setup) -> dict[str, bytes]:
    """Return all six files, in the order in which to write them."""
    roster = setup.roster
    pupils = _StoredPupils(
        [_StoredPupil(key, name.given, name.family) for key, name in roster.names.items()],
        _stored_former_names(roster.former_names),
    )
    corrections = _StoredCorrections(
        sorted(roster.corrections.removed_pupils),
        sorted(roster.corrections.deleted_results),
        [_StoredJoin(join.visitor, join.pupil_id, join.tags) for join in roster.corrections.joins],
    )
    offer = _StoredOffer(sorted(setup.offer.hidden), setup.offer.hide_clock)
    return {
        CLASSES_FILE: encode("classes", _StoredSchool(setup.school.classes)),
        PUPILS_FILE: encode("pupils", pupils),
        CORRECTIONS_FILE: encode("corrections", corrections),
        OFFER_FILE: encode("offer", offer),
        CARE_FILE: encode("care", _stored_care(setup.arrangements, roster.corrections.moves)),
        BIN_FILE: bin_file_of(setup.bin),
    }


def bin_file_of(bin: Bin) -> bytes:
    return encode("bin", _StoredBin([_stored_bin_item(item) for item in bin.items]))


def _stored_care(arrangements: Arrangements, moves: Iterable[Move]) -> _StoredCare:
    return _StoredCare(
        pupils=dict(sorted(arrangements.pupils.items())),
        picture_classes=sorted(arrangements.picture_classes),
        pin=arrangements.pin,
        signs=arrangements.signs,
        moved_rounds=tuple(_StoredMove(move.result_id, move.pupil_id, move.tag) for move in moves),
    )


def _stored_former_names(former_names: Iterable[FormerName]) -> list[_StoredFormerName]:
    return [_StoredFormerName(each.tag, each.pupil_id, each.until) for each in former_names]


def _stored_bin_item(item: BinItem) -> _StoredBinItem:
    pupils = [
        _StoredLeaver(
            leaver.id,
            (leaver.name.given, leaver.name.family) if leaver.name else None,
            _stored_former_names(leaver.former_names),
        )
        for leaver in item.leavers
    ]
    return _StoredBinItem(
        id=item.id,
        title=str(item.title),
        removed=item.removed,
        pupils=pupils,
        class_id=item.class_id,
        school_class=item.school_class,
        results=item.result_ids,
        tags=item.tags,
        wording=wording_of(item.title),
    )
