"""Reads whole numbers as people type them."""

import re

_LONGEST_TEXT = 64
_MINUS_SIGNS = ("-", "−", "–", "－")
_WHOLE_NUMBER = re.compile(
    r"""[-−–－+＋]?
        (?: \d+
          | (?!0)\d{1,3} ([,٬ \u00a0\u2009\u202f]) \d{3} (?:\1\d{3})*  # 0,500 is a decimal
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
