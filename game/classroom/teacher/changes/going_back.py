"""Going back to an earlier version of the teacher's files, without losing anyone's games."""

from dataclasses import replace

from game.classroom.bin import Bin, BinItem
from game.classroom.setup import Setup
from game.classroom.storage.class_files import CARE_FILE, setup_from
from game.classroom.storage.versions import Version
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.changes.removing import remove_class, remove_pupil
from game.classroom.teacher.words import date_and_time
from game.message import Message


def go_back(version: Version, draft: Draft) -> str:
    """Make the classes, pupils, work, games and settings what they were.

    Copying the old files back would not do. Pupils have been added and renamed since, and have
    played. So the newcomers go to the bin, and every name that was in use is remembered.
    """
    earlier = setup_from(version.files)
    _remove_what_is_new(earlier, draft)
    draft.roster = draft.roster.with_names(earlier.roster.names, draft.now)
    _restore_joins(earlier, draft)
    draft.school = earlier.school
    draft.offer = earlier.offer
    if CARE_FILE in version.files:  # Without it, only release 2.1 has made changes since.
        _restore_arrangements(earlier, draft)
        _restore_moves(earlier, draft)

    still_removed = [_less_what_is_back(item, earlier) for item in draft.bin.items]
    pupils_and_classes = [item for item in still_removed if item.leavers or item.school_class]
    visitors_and_rounds = [item for item in earlier.bin.items if item.result_ids]
    draft.bin = Bin((*pupils_and_classes, *visitors_and_rounds))
    return Message("Changes were undone, back to {when}.", when=date_and_time(version.saved))


def _remove_what_is_new(earlier: Setup, draft: Draft) -> None:
    for each in draft.school.classes:
        is_empty = each.is_unused and not draft.setup.pupils_of(each.id)
        if earlier.school.by_id(each.id) is None and not is_empty:
            remove_class(each, draft)
    for pupil in draft.roster.pupils:
        if pupil.id not in earlier.roster.names:
            remove_pupil(pupil, draft)


def _restore_arrangements(earlier: Setup, draft: Draft) -> None:
    """The newcomers take their settings to the bin with them, so that they can come back whole."""
    newcomers = draft.arrangements.without(earlier.roster.names).pupils
    new_classes = {
        class_id
        for class_id in draft.arrangements.picture_classes
        if earlier.school.by_id(class_id) is None
    }
    draft.arrangements = replace(
        earlier.arrangements,
        pupils={**earlier.arrangements.pupils, **newcomers},
        picture_classes=earlier.arrangements.picture_classes | new_classes,
    )


def _restore_moves(earlier: Setup, draft: Draft) -> None:
    corrections = replace(draft.roster.corrections, moves=earlier.roster.corrections.moves)
    draft.roster = draft.roster.with_corrections(corrections)


def _restore_joins(earlier: Setup, draft: Draft) -> None:
    earlier_joins = earlier.roster.corrections.joins
    for join in draft.roster.corrections.joins:
        if join not in earlier_joins:
            draft.roster = draft.roster.without_join(join)
    for join in earlier_joins:
        if join not in draft.roster.corrections.joins:
            draft.roster = draft.roster.with_join(join, draft.now)


def _less_what_is_back(item: BinItem, earlier: Setup) -> BinItem:
    leavers = tuple(each for each in item.leavers if each.id not in earlier.roster.names)
    if item.school_class and earlier.school.by_id(item.class_id):
        title = ", ".join(each.name.full_name for each in leavers if each.name)
        return replace(item, title=title, leavers=leavers, school_class=None)
    return replace(item, leavers=leavers)
