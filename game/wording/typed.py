"""Reads the words that a child types, such as "yes" or "Play again"."""

import unicodedata

from game.wording.language import pgettext


def plain(text: str) -> str:
    """Return text without its capitals, accents and punctuation: "¡Sí!" becomes "si"."""
    kept = ""
    # This form of Unicode writes an accent as a mark of its own, after its letter.
    for character in unicodedata.normalize("NFD", text.casefold()):
        category = unicodedata.category(character)
        if category.startswith("P"):
            kept += " "
        elif not category.startswith("M"):
            kept += character
    return " ".join(kept.split())


def _words(listed: str) -> tuple[str, ...]:
    return tuple(plain(word) for word in listed.split(","))


def yes_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "yes, ok, okay"))


def no_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "no"))


def play_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "play, start, again, play again"))


def back_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "back, go back, exit, menu"))


def door_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "door, room"))


def higher_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "higher, bigger, more"))


def lower_words() -> tuple[str, ...]:
    return _words(pgettext("typed words", "lower, smaller, less"))
