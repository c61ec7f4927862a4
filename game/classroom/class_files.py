"""The two files that the teacher writes and every PC reads: the pupils and the offer.

A missing file is an empty one. A read raises `FlawedFileError`, and a write `OSError`.
"""

import os
import re
from pathlib import Path

from game.classroom.documents import (
    Fields,
    Flaw,
    FlawedFileError,
    encode,
    read_document,
    replace_file,
)
from game.classroom.offer import Offer
from game.classroom.pupil_names import PupilName, make_name
from game.classroom.roster import FormerName, Roster
from game.classroom.store import RESULTS_FOLDER
from game.errors import InputError

PUPILS_FILE = "pupils.json"
OFFER_FILE = "offer.json"

_TAG = re.compile(r"[0-9a-f]{16}")  # A tag becomes a folder name, so nothing else may pass.


def is_set_up(folder: Path) -> bool:
    """Tell whether a folder holds anything of a class's."""
    names = (RESULTS_FOLDER, PUPILS_FILE, OFFER_FILE)
    return any(os.path.exists(folder / name) for name in names)  # noqa: PTH110 (`Path`'s can raise)


def read_roster(folder: Path) -> Roster:
    fields = read_document(folder / PUPILS_FILE, "pupils")
    if fields is None:
        return Roster({})
    names = {each.get("id", str): _read_name(each) for each in fields.objects("pupils")}
    return Roster(names, map(_read_former_name, fields.objects("former_names")))


def write_roster(folder: Path, roster: Roster, *, shared: bool = False) -> None:
    pupils = [
        {"id": pupil_id, "given": name.given, "family": name.family}
        for pupil_id, name in roster.names.items()
    ]
    former_names = [
        {"tag": former.tag, "pupil": former.pupil_id, "until": former.until.isoformat()}
        for former in roster.former_names
    ]
    content = encode("pupils", {"pupils": pupils, "former_names": former_names})
    replace_file(folder / PUPILS_FILE, content, shared=shared)


def read_offer(folder: Path) -> Offer:
    fields = read_document(folder / OFFER_FILE, "offer")
    if fields is None:
        return Offer()
    return Offer(frozenset(fields.texts("hidden")), fields.get("hide_clock", bool))


def write_offer(folder: Path, offer: Offer, *, shared: bool = False) -> None:
    content = encode("offer", {"hidden": sorted(offer.hidden), "hide_clock": offer.hide_clock})
    replace_file(folder / OFFER_FILE, content, shared=shared)


def _read_name(fields: Fields) -> PupilName:
    try:
        return make_name(fields.get("given", str), fields.get("family", str))
    except InputError as error:
        raise FlawedFileError(Flaw.DAMAGED) from error


def _read_former_name(fields: Fields) -> FormerName:
    tag = fields.get("tag", str)
    if not _TAG.fullmatch(tag):
        raise FlawedFileError(Flaw.DAMAGED)
    return FormerName(tag, fields.optional("pupil", str), fields.moment("until"))
