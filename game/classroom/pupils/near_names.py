"""Guesses who a child is, when what they typed is nearly a name on the class list.

A guess is only ever put to the child as a question, since a visitor may have such a name.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher

from game.classroom.pupils.pupil import Pupil
from game.system.plain_text import plain

_ALIKE = 0.8  # About one letter in five may be wrong.


def nearly_called(typed: str, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Return the pupils whom a name may be meant for. Only the surest kind of likeness counts."""
    words = plain(typed)
    if not words:
        return []
    for is_like in (_starts_the_name, _has_the_first_name, _is_misspelt):
        if alike := [pupil for pupil in pupils if is_like(words, pupil)]:
            return alike
    return []


def _starts_the_name(words: str, pupil: Pupil) -> bool:
    """Tell whether it is the first name and perhaps some more: "Mia.", "Mia J" or "MiaJ"."""
    letters = words.replace(" ", "")
    given = plain(pupil.name.given).replace(" ", "")
    whole = plain(pupil.full_name).replace(" ", "")
    return letters.startswith(given) and whole.startswith(letters)


def _has_the_first_name(words: str, pupil: Pupil) -> bool:
    return plain(pupil.name.given).partition(" ")[0] in words.split()


def _is_misspelt(words: str, pupil: Pupil) -> bool:
    return any(
        SequenceMatcher(None, words, spelling).ratio() >= _ALIKE
        for spelling in map(plain, (pupil.name.given, pupil.full_name))
    )
