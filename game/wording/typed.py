"""Reads the words that a child types, such as "yes" or "Play again"."""

import re

from game.system.language import pgettext
from game.system.plain_text import plain


def as_typed_words(text: str) -> str:
    """Return the form in which typing and labels are compared. A label may be a sign, such as ×."""
    return plain(text, keep_signs=True)


def _words(listed: str) -> tuple[str, ...]:
    return tuple(as_typed_words(word) for word in re.split("[,،，、]", listed))


def yes_words() -> tuple[str, ...]:
    # Translators: Each "typed words" is a list of what a child might type, as long as you like.
    return _words(pgettext("typed words", "yes, ok, okay"))


def no_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "no"))


def play_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "play, start, again, play again"))


def back_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "back, go back, exit, menu"))


def help_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "help, help me, hint"))


def ready_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "ready, go, done"))


def door_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "door, room"))


def higher_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "higher, bigger, more, too small"))


def lower_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "lower, smaller, less, too big"))
