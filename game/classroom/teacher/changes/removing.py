"""Putting pupils, classes and visitors in the bin, and bringing back whatever is there."""

import itertools
from collections.abc import Collection
from dataclasses import replace

from game.classroom.bin import BinItem
from game.classroom.pupils.pupil import Pupil
from game.classroom.report.records import Player
from game.classroom.school import LONGEST_CLASS_NAME, SchoolClass
from game.classroom.stamps import new_id
from game.classroom.teacher.changes.classes import put_class_in
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.changes.pupils import check_still_a_visitor
from game.message import Message, sentences
from game.system.errors import InputError


def remove_pupil(shown: Pupil, draft: Draft) -> str:
    pupil = draft.current_pupil(shown)
    own = draft.school.class_of(pupil.id)
    item = BinItem(new_id(), pupil.full_name, draft.now, class_id=own.id)
    _put_in_bin(item, {pupil.id}, draft)
    return Message("{name} is in the bin.", name=pupil.full_name)


def remove_class(shown: SchoolClass, draft: Draft) -> str:
    own = draft.current_class(shown)
    pupil_ids = {pupil.id for pupil in draft.setup.pupils_of(own.id)}
    item = BinItem(new_id(), own.title, draft.now, class_id=own.id, school_class=own)
    _put_in_bin(item, pupil_ids, draft)
    draft.school = draft.school.without(own.id)
    return Message("{class_name} is in the bin.", class_name=own.title)


def remove_visitor(visitor: Player, draft: Draft) -> str:
    """Remove the games that the teacher was shown. Any that arrive later are a visitor's again."""
    check_still_a_visitor(visitor, draft)
    ids = tuple(record.id for record in (*visitor.results, *visitor.outfits))
    item = BinItem(new_id(), visitor.name, draft.now, result_ids=ids, tags=visitor.tags)
    draft.bin = draft.bin.with_items([item])
    return Message("The results of {visitor} are in the bin.", visitor=visitor.name)


def bring_back(shown: BinItem, desks_class: SchoolClass, draft: Draft) -> str:
    """Undo a removal. Pupils whose class has gone join the class that the desk shows."""
    item = current_item(shown, draft)
    if item.is_deleted and not shown.is_late:
        raise InputError(Message("{title} has been deleted for good", title=shown.title))
    if item.result_ids:
        draft.bin = draft.bin.without(item.id)
        return Message("{title} is back.", title=item.title)

    if item.school_class:
        own = _put_class_back(item.school_class, draft)
    else:
        own = draft.school.by_id(item.class_id) or draft.current_class(desks_class)
    names = {leaver.id: leaver.name for leaver in shown.leavers if leaver.name}
    namesakes = [pupil for pupil in draft.setup.pupils_of(own.id) if pupil.name in names.values()]
    draft.roster = draft.roster.with_names(draft.roster.names | names, draft.now)
    draft.school = draft.school.with_pupils_in(own.id, names)

    # Only the late games of a class that was deleted for good come back one pupil at a time.
    staying = tuple(leaver for leaver in item.leavers if leaver.id not in names)
    draft.bin = draft.bin.without(item.id)
    if staying:
        draft.bin = draft.bin.with_items([replace(item, leavers=staying)])

    if item.school_class:
        return Message("{class_name} is back, with every star and result.", class_name=own.title)
    message = Message(
        "{title} is back in {class_name}, with every star and result.",
        title=shown.title,
        class_name=own.title,
    )
    if namesakes:
        # Translators: "It" is the class.
        advice = Message(
            "It has another {name}: rename or remove one of them.", name=namesakes[0].full_name
        )
        return sentences(message, advice)
    return message


def current_item(shown: BinItem, draft: Draft) -> BinItem:
    item = draft.bin.by_id(shown.id)
    if item is None or not shown.pupil_ids <= item.pupil_ids:
        raise InputError(Message("{title} is no longer in the bin", title=shown.title))
    return item


def _put_in_bin(item: BinItem, pupil_ids: Collection[str], draft: Draft) -> None:
    draft.roster = draft.roster.without(pupil_ids, draft.now)
    leavers = tuple(each for each in draft.roster.leavers.values() if each.id in pupil_ids)
    draft.bin = draft.bin.with_items([replace(item, leavers=leavers)])


def _put_class_back(returning: SchoolClass, draft: Draft) -> SchoolClass:
    """Return the class as it is put back. It is called "6A (2)" if another has become 6A."""
    name = returning.name
    numbers = itertools.count(2)
    while draft.school.named(name) and not draft.has_no_class_yet:
        name = f"{returning.name[: LONGEST_CLASS_NAME - 5].rstrip()} ({next(numbers)})"
    own = replace(returning, name=name, pupils=())
    put_class_in(own, draft)
    return own
