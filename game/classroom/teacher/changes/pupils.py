"""Adding, renaming and moving pupils, and saying who a visitor is."""

from collections.abc import Mapping, Sequence

from game.classroom.pupils.corrections import Join
from game.classroom.pupils.importing import Import
from game.classroom.pupils.names import PupilName, split_name, unaccented
from game.classroom.pupils.pupil import Pupil
from game.classroom.pupils.roster import MOST_PUPILS
from game.classroom.report.records import Player
from game.classroom.school import SchoolClass
from game.classroom.stamps import new_id
from game.classroom.teacher.changes.draft import Draft
from game.message import Message, plural_message, sentences
from game.rules.names import name_key
from game.system.errors import InputError


def import_pupils(shown: SchoolClass, names: Sequence[PupilName], draft: Draft) -> str:
    """Add those on a list who are not in the class yet."""
    own = draft.current_class(shown)
    count_before = len(draft.roster.names)
    imported = Import(draft.roster, draft.setup.pupils_of(own.id), names)
    _set_names(imported.names_afterwards(), own, draft)

    added = len(draft.roster.names) - count_before
    message = Message("Added to {class_name}: {count}.", class_name=own.title, count=added)
    if known := len(names) - added:
        return sentences(message, Message("In the class already: {count}.", count=known))
    return message


def add_pupil(shown: SchoolClass, text: str, draft: Draft) -> str:
    own = draft.current_class(shown)
    typed = unaccented(split_name(text).full_name)
    for leaver in draft.roster.leavers.values():
        if leaver.name and unaccented(leaver.name.full_name) == typed:
            raise InputError(
                Message(
                    "{name} is in the bin: bring them back from there, with their stars. "
                    "For a second child of that name, add a middle name or an initial",
                    name=leaver.name.full_name,
                )
            )
    name = _name_pupil(new_id(), text, own, draft)
    return Message("{name} is added to {class_name}.", name=name.full_name, class_name=own.title)


def rename_pupil(shown: Pupil, text: str, draft: Draft) -> str:
    pupil = draft.current_pupil(shown)
    name = _name_pupil(pupil.id, text, draft.school.class_of(pupil.id), draft)
    return Message(
        "{name} is now {new_name}, with the same results.",
        name=pupil.full_name,
        new_name=name.full_name,
    )


def move_pupil(shown: Pupil, destination: SchoolClass, draft: Draft) -> str:
    pupil = draft.current_pupil(shown)
    new_class = draft.current_class(destination)
    has_namesake = any(other.name == pupil.name for other in draft.setup.pupils_of(new_class.id))
    draft.school = draft.school.with_pupils_in(new_class.id, {pupil.id})
    message = Message(
        "{name} is now in {class_name}, with the same results.",
        name=pupil.full_name,
        class_name=new_class.title,
    )
    if has_namesake:
        # Translators: "It" is the class.
        advice = Message(
            "It has another {name}: give one of them an initial.", name=pupil.full_name
        )
        return sentences(message, advice)
    return message


def join_visitor(visitor: Player, shown: Pupil, draft: Draft) -> str:
    """Give a visitor's results to a pupil, and any more that arrive from that visitor."""
    pupil = draft.current_pupil(shown)
    check_still_a_visitor(visitor, draft)
    draft.roster = draft.roster.with_join(Join(visitor.key, pupil.id, visitor.tags), draft.now)
    return Message(
        "{name} now has the results of {visitor}.", name=pupil.full_name, visitor=visitor.name
    )


def check_still_a_visitor(visitor: Player, draft: Draft) -> None:
    """Refuse if another desk has given these games to a pupil, or removed them."""
    roster = draft.roster
    owners = {roster.owner(result) for result in visitor.results}
    if owners != {visitor.key} or visitor.key in roster.names:
        raise InputError(
            Message("the results of {visitor} belong to a pupil now", visitor=visitor.name)
        )
    setup = draft.setup
    if any(setup.is_struck_off(result) for result in visitor.results):
        raise InputError(
            Message("the results of {visitor} have been removed already", visitor=visitor.name)
        )


def _name_pupil(pupil_id: str, text: str, own: SchoolClass, draft: Draft) -> PupilName:
    name = split_name(text)
    for other in draft.setup.pupils_of(own.id):
        if other.id != pupil_id and name_key(other.full_name) == name_key(name.full_name):
            raise InputError(
                Message(
                    "{name} is in the class already; "
                    "for a second child of that name, add a middle name or an initial",
                    name=other.full_name,
                )
            )
    _set_names(draft.roster.names | {pupil_id: name}, own, draft)
    return name


def _set_names(names: Mapping[str, PupilName], own: SchoolClass, draft: Draft) -> None:
    """Make these the folder's names. Any pupil who is new joins the class `own`."""
    if len(names) > MOST_PUPILS:
        raise InputError(
            plural_message(
                "a class folder can have at most {count} pupil",
                "a class folder can have at most {count} pupils",
                MOST_PUPILS,
            )
        )
    newcomers = names.keys() - draft.roster.names.keys()
    draft.roster = draft.roster.with_names(names, draft.now)
    draft.school = draft.school.with_pupils_in(own.id, newcomers)
