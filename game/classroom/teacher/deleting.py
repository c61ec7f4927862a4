"""Deleting for good. This is the only code that deletes a result from the class folder."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from game.classroom.bin import BinItem
from game.classroom.pupils.names import PupilName
from game.classroom.setup import Setup
from game.classroom.storage.dent_store import Dent, delete_dents
from game.classroom.storage.flare_store import delete_flares
from game.classroom.storage.marked_folders import mark_of
from game.classroom.storage.result_store import RESULTS_FOLDER, delete_result_file
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.changes.removing import current_item
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.results import FolderResults
from game.learning.results import Record, Result
from game.message import Message, sentences
from game.system.errors import InputError, reason_for


@dataclass(frozen=True)
class Contents:
    """What one item of the bin holds. Only what the teacher was shown is ever deleted."""

    item: BinItem
    files: dict[str, Record]
    """By their path within `results`."""
    game_counts: list[tuple[str, int]]
    """Each player's name, and how many of the games are theirs. Two may share a name."""


def contents_of(item: BinItem, setup: Setup, results: FolderResults) -> Contents:
    tags = {*item.tags, *setup.roster.tags_of(item.pupil_ids)}
    found = results.read(results.folders_of(setup, tags))
    files = {path: record for path, record in found.files.items() if _holds(item, record, setup)}

    names = {leaver.id: leaver.name.full_name for leaver in item.leavers if leaver.name}
    counts: Counter[str] = Counter()
    for record in {record.id: record for record in files.values()}.values():
        if isinstance(record, Result):
            owner = setup.roster.owner(record)
            names.setdefault(owner, record.player)
            counts[owner] += 1
    return Contents(item, files, sorted((name, counts[key]) for key, name in names.items()))


def late_arrivals(setup: Setup, results: FolderResults) -> list[BinItem]:
    """Return an item for each deleted pupil whose games have arrived since, under the name typed.

    Those were waiting on a PC that was off, or were played on one that had not heard yet.
    """
    deleted = {leaver.id: leaver for leaver in setup.bin.leavers if leaver.name is None}
    if not deleted:
        return []
    found = results.read(results.folders_of(setup, setup.roster.tags_of(deleted)))
    items = {}
    for record in found.files.values():
        leaver = deleted.get(setup.roster.owner(record))
        if leaver:
            items[leaver.id] = replace(
                setup.bin.by_pupil[leaver.id],
                title=record.player,
                leavers=(replace(leaver, name=PupilName(record.player)),),
                is_late=True,
            )
    return list(items.values())


def delete_for_good(contents: Contents, folder: ClassFolder) -> str:
    """Delete an item in three steps. If one fails, the item is still there to try again."""
    # First every PC is told, so that none sends its own copy of a result back.
    folder.change(partial(_strike_off, contents))
    try:
        for path in contents.files:
            delete_result_file(folder.path / RESULTS_FOLDER / path)
        _delete_dents(contents, folder)
        _delete_flares(contents, folder)
    except OSError as error:
        raise InputError(
            Message(
                "{path}: cannot be deleted: {reason}", path=error.filename, reason=reason_for(error)
            )
        ) from error
    folder.change(partial(_forget_names, contents))
    message = Message("{title} is deleted for good.", title=contents.item.title)
    try:
        folder.local.forget_deleted(folder.read().setup)
    except OSError as error:
        advice = Message("But close and delete {path} yourself.", path=error.filename)
        raise InputError(sentences(message, advice)) from error
    return message


def _delete_dents(contents: Contents, folder: ClassFolder) -> None:
    """A dent holds no name, but its mark is made from one, and so could confirm a guess."""
    children = set(map(mark_of, contents.item.pupil_ids))
    rounds = {mark_of(record.id) for record in contents.files.values()}
    moved = set(map(mark_of, folder.read().setup.roster.moved))

    def is_theirs(dent: Dent) -> bool:
        return dent.round in rounds or (dent.child in children and dent.round not in moved)

    delete_dents(folder.path, is_theirs)


def _delete_flares(contents: Contents, folder: ClassFolder) -> None:
    children = set(map(mark_of, (*contents.item.pupil_ids, *contents.item.tags)))
    rounds = {mark_of(record.id) for record in contents.files.values()}
    delete_flares(folder.path, lambda flare: flare.child in children or flare.round in rounds)


def _holds(item: BinItem, record: Record, setup: Setup) -> bool:
    return record.id in item.result_ids or setup.roster.owner(record) in item.pupil_ids


def _strike_off(contents: Contents, draft: Draft) -> str:
    item = contents.item
    current_item(item, draft)
    setup = draft.setup
    if not all(_holds(item, record, setup) for record in contents.files.values()):
        raise InputError(
            Message("the results of {title} have just changed hands; look again", title=item.title)
        )
    ids = {*item.result_ids, *(record.id for record in contents.files.values())}
    draft.roster = draft.roster.with_corrections(draft.roster.corrections.with_deleted(ids))
    return Message("Some results are about to be deleted for good.")


def _forget_names(contents: Contents, draft: Draft) -> str:
    item = current_item(contents.item, draft)
    corrections = draft.roster.corrections
    corrections = corrections.without_moves_of(corrections.deleted_results)
    draft.roster = draft.roster.with_corrections(corrections.without_joins_to(item.pupil_ids))
    if item.leavers:
        draft.bin = draft.bin.with_items([item.without_names()])
    else:
        draft.bin = draft.bin.without(item.id)
    # A round that was removed earlier has its pupil's name in its title.
    for other in draft.bin.items:
        if other.result_ids and corrections.deleted_results.issuperset(other.result_ids):
            draft.bin = draft.bin.without(other.id)
    draft.keeps_versions = False
    return Message("Something in the bin was deleted for good.")
