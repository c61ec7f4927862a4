"""What counts as a player's name, and when two names are the same."""

import unicodedata

LONGEST_NAME = 40

# Persian and Indic spelling needs the two joiners; other invisible characters only hide.
_JOINERS = "\u200c\u200d"
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs")


def clean_name(text: str) -> str:
    """Return a name with composed accents, single spaces and nothing invisible. It may be empty."""
    visible = "".join(
        character
        for character in text
        if character.isspace()
        or character in _JOINERS
        or unicodedata.category(character) not in _INVISIBLE_CATEGORIES
    )
    words = (word.strip(_JOINERS) for word in unicodedata.normalize("NFC", visible).split())
    return " ".join(word for word in words if word)


def name_key(name: str) -> str:
    """Return what two spellings of one name share: "jo" and "Jo " have the same key."""
    return unicodedata.normalize("NFC", clean_name(name).casefold()).replace("’", "'")


def is_cheat(name: str) -> bool:
    """Tell whether this is the name that reveals Escape's secrets and is never recorded."""
    return name_key(name) == "cheat"
