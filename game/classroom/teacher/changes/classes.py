"""Adding and naming classes, and choosing their groups, work and games."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.classroom.offer import Offer
from game.classroom.pupils.names import file_stem
from game.classroom.school import PupilIds, School, SchoolClass, Work
from game.classroom.stamps import new_id
from game.classroom.teacher.changes.draft import Draft
from game.levels import class_levels
from game.levels.sums import QUIZ_LEVELS
from game.message import Message
from game.rules.names import clean_name
from game.system.errors import InputError

OfferChange = Callable[[Offer], Offer]


def add_class(class_id: str, name: str, draft: Draft) -> str:
    new = SchoolClass(class_id, clean_name(name))
    put_class_in(new, draft)
    return Message("{class_name} is added.", class_name=new.title)


def put_class_in(new: SchoolClass, draft: Draft) -> None:
    """Add a class. The first real one takes the place of the one that a folder starts with."""
    if draft.has_no_class_yet:
        draft.school = School((new,))
    else:
        draft.school = draft.school.with_class(new)


def rename_class(shown: SchoolClass, name: str, draft: Draft) -> str:
    own = draft.current_class(shown)
    draft.school = draft.school.with_class(replace(own, name=name))
    return Message("{class_name} is now {name}.", class_name=own.title, name=name)


def go_up_a_year(shown: SchoolClass, name: str, draft: Draft) -> str:
    own = draft.current_class(shown)
    if own.name != shown.name:  # Going up twice would clear the work set for the new year.
        raise InputError(
            Message(
                "{class_name} has become {name} already", class_name=shown.title, name=own.title
            )
        )
    draft.school = draft.school.with_class(replace(own, name=name, work=()))
    return Message(
        "{class_name} is now {name}, with no work set. Pupils keep their stars and results.",
        class_name=own.title,
        name=name,
    )


def save_group(shown: SchoolClass, name: str, pupil_ids: tuple[str, ...], draft: Draft) -> str:
    """Save a group or, if it has no pupils, forget it."""
    own = draft.current_class(shown)
    draft.school = draft.school.with_class(own.with_group(name, pupil_ids))
    if pupil_ids:
        return Message("The group {name} is saved.", name=name)
    return Message("The group {name} is forgotten.", name=name)


def set_work(shown: SchoolClass, levels: list[str], pupil_ids: PupilIds, draft: Draft) -> str:
    own = draft.current_class(shown)
    work = [Work(new_id(), level, pupil_ids) for level in levels]
    draft.school = draft.school.with_class(own.with_work(*work))
    return Message(
        "The work is set in {class_name}, and is on the star maps within half a minute.",
        class_name=own.title,
    )


def set_sums(
    shown: SchoolClass, title: str, sums: list[str], pupil_ids: PupilIds, draft: Draft
) -> str:
    """Make a Quiz level of the teacher's own sums, and set it."""
    name = _unused_level_name(title, draft)
    path = Path(f"{name}.toml")
    content = class_levels.sums_level_text(title, sums).encode("utf-8")
    _levels, problems = class_levels.levels_in(
        [class_levels.level_file(path, content)], QUIZ_LEVELS
    )
    if problems:
        raise InputError(problems[0])
    draft.new_levels[path.name] = content
    return set_work(shown, [name], pupil_ids, draft)


def take_down_work(shown: SchoolClass, work: Work, draft: Draft) -> str:
    own = draft.current_class(shown)
    draft.school = draft.school.with_class(own.without_work(work.id))
    return Message("The work is no longer set in {class_name}.", class_name=own.title)


def change_offer(shown: SchoolClass, change: OfferChange, draft: Draft) -> str:
    """Change the offer as it is now, so that another teacher's ticks hold too."""
    own = draft.current_class(shown)
    offer = change(own.offer or draft.offer)
    if own.offer or draft.school.has_several:
        draft.school = draft.school.with_class(replace(own, offer=offer))
    else:
        draft.offer = offer  # A lone class keeps it in offer.json, where release 1.0 looks.
    return Message(
        "The games on offer in {class_name} are saved. Each PC follows within half a minute.",
        class_name=own.title,
    )


def _unused_level_name(title: str, draft: Draft) -> str:
    taken = {name.casefold() for name in QUIZ_LEVELS.names()}
    taken |= {file.path.stem.casefold() for file in draft.levels}
    stem = file_stem(title)
    numbered = (f"{stem}-{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([stem], numbered) if name not in taken)
