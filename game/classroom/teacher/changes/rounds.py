"""Putting right a round that was played under a friend's name: moving it, or binning it."""

from game.classroom.bin import BinItem
from game.classroom.pupils.corrections import Move
from game.classroom.pupils.names import name_tag
from game.classroom.pupils.pupil import Pupil
from game.classroom.stamps import new_id
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.words import activity_name, date_and_time
from game.learning.results import Result
from game.message import Message
from game.system.errors import InputError


def move_round(shown: Pupil, result: Result, to_shown: Pupil, draft: Draft) -> str:
    """Give one game to the pupil who really played it. Moving it back leaves no trace."""
    pupil = _pupil_with(result, shown, draft)
    to_pupil = draft.current_pupil(to_shown)
    unmoved = draft.roster.corrections.without_moves_of({result.id})
    draft.roster = draft.roster.with_corrections(unmoved)
    is_theirs = draft.roster.owner(result) == to_pupil.id and not draft.roster.is_deleted(result)
    if not is_theirs:
        move = Move(result.id, to_pupil.id, name_tag(result.player))
        draft.roster = draft.roster.with_corrections(unmoved.with_move(move))
    return Message(
        "That round is moved from {pupil} to {other}.",
        pupil=pupil.full_name,
        other=to_pupil.full_name,
    )


def remove_round(shown: Pupil, result: Result, draft: Draft) -> str:
    pupil = _pupil_with(result, shown, draft)
    game, played = activity_name(result), date_and_time(result.finished)
    # Translators: a round in the bin, such as "Jo Lee: Quiz, 7 September 2026, 09:15".
    title = Message("{name}: {game}, {when}", name=pupil.full_name, game=game, when=played)
    tags = (name_tag(result.player),)
    item = BinItem(new_id(), title, draft.now, result_ids=(result.id,), tags=tags)
    draft.bin = draft.bin.with_items([item])
    return Message("That round of {name} is in the bin.", name=pupil.full_name)


def _pupil_with(result: Result, shown: Pupil, draft: Draft) -> Pupil:
    """Return the pupil as they are now, unless another desk has taken the round from them."""
    pupil = draft.current_pupil(shown)
    if draft.setup.is_struck_off(result):
        raise InputError(Message("that round has been removed already"))
    if draft.roster.owner(result) != pupil.id:
        raise InputError(Message("that round has been moved already"))
    return pupil
