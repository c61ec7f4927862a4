"""Reads whole numbers as people type them."""

import re

_LONGEST_TEXT = 64
_MINUS_SIGNS = ("-", "−", "–", "－")
_WHOLE_NUMBER = re.compile(
    r"""[-−–－+＋]?  # Perhaps a sign,
        (?: \d+  # and then plain digits,
          | (?!0)\d{1,3}  # or groups of them. The first has no 0 in front: 0,500 is a decimal.
            ([,٬ \u00a0\u2009\u202f]) \d{3}  # A comma or some kind of space comes next,
            (?:\1\d{3})*  # and the same mark comes before each later group.
        )""",
    re.VERBOSE,
)


def read_whole_number(text: str) -> int | None:
    """Return the number in ` 7 `, `+7`, `−3`, `1,000` or `٤٢`, and `None` for anything else.

    `int` alone will not do: it accepts `1_0`, and raises on `²` and on 5,000 digits.
    """
    text = text.strip()
    if len(text) > _LONGEST_TEXT or not _WHOLE_NUMBER.fullmatch(text):
        return None
    size = int("".join(character for character in text if character.isdecimal()))
    return -size if text.startswith(_MINUS_SIGNS) else size


def has_its_minus_last(text: str) -> bool:
    """Tell whether a text such as `3-` would be a number with its minus in front."""
    text = text.strip()
    return text.endswith(_MINUS_SIGNS) and read_whole_number(text[-1] + text[:-1]) is not None
