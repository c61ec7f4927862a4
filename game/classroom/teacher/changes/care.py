"""Changes to one child's own settings, the passwords and the school's signs."""

from dataclasses import replace

from game.classroom.passwords import Pictures, Pin
from game.classroom.pupils.pupil import Pupil
from game.classroom.school import SchoolClass
from game.classroom.stamps import new_id
from game.classroom.teacher.changes.draft import Draft
from game.message import Message
from game.rules.timing import Timing
from game.system.language import language_names


def set_timing(shown: Pupil, timing: Timing, draft: Draft) -> str:
    pupil = draft.current_pupil(shown)
    care = draft.arrangements.care_for(pupil.id).with_timing(timing)
    draft.arrangements = draft.arrangements.with_care(pupil.id, care)
    return {
        Timing.USUAL: Message("{name} has the usual clocks.", name=pupil.full_name),
        Timing.MORE_TIME: Message("{name} has more time.", name=pupil.full_name),
        Timing.NO_CLOCK: Message("{name} has no clocks.", name=pupil.full_name),
    }[timing]


def set_less_movement(shown: Pupil, on: bool, draft: Draft) -> str:
    pupil = draft.current_pupil(shown)
    care = replace(draft.arrangements.care_for(pupil.id), less_movement=on)
    draft.arrangements = draft.arrangements.with_care(pupil.id, care)
    if on:
        return Message("{name} has less movement.", name=pupil.full_name)
    return Message("{name} has the usual movement.", name=pupil.full_name)


def set_language(shown: Pupil, code: str | None, draft: Draft) -> str:
    """Choose a pupil's language, in place of any that they have chosen so far."""
    pupil = draft.current_pupil(shown)
    care = replace(draft.arrangements.care_for(pupil.id), language=code, language_stamp=new_id())
    draft.arrangements = draft.arrangements.with_care(pupil.id, care)
    language = language_names()[code] if code else Message("Same as the PC")
    return Message("Language for {name}: {language}.", name=pupil.full_name, language=language)


def set_pictures(shown: Pupil, pictures: Pictures, draft: Draft) -> str:
    pupil = draft.current_pupil(shown)
    care = replace(draft.arrangements.care_for(pupil.id), pictures=pictures)
    draft.arrangements = draft.arrangements.with_care(pupil.id, care)
    return Message("{name} has new secret pictures.", name=pupil.full_name)


def use_picture_passwords(shown: SchoolClass, on: bool, draft: Draft) -> str:
    own = draft.current_class(shown)
    draft.arrangements = draft.arrangements.with_pictures_in(own.id, on)
    if on:
        return Message("{class_name} has picture passwords.", class_name=own.title)
    return Message("{class_name} has no picture passwords.", class_name=own.title)


def set_pin(pin: Pin | None, draft: Draft) -> str:
    draft.arrangements = replace(draft.arrangements, pin=pin)
    return Message("The desk has a new PIN.") if pin else Message("The desk has no PIN.")


def set_sign(operation: str, sign: str, draft: Draft) -> str:
    """Change the sign for `times` or for `divide`, and keep the other as it is now."""
    signs = replace(draft.arrangements.signs, **{operation: sign})
    draft.arrangements = replace(draft.arrangements, signs=signs)
    return Message("A sign is changed, for every class.")
