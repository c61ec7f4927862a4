"""Keeps what people have typed as text, in a CSV file that a spreadsheet will open."""

import re

_TAKEN_FOR_A_VALUE = re.compile(
    r"""[=+\-@＝＋－＠\#$€£(.\d]  # The start of a formula, an error or a number,
      | (true|false)$  # a truth value,
      | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\D*\d  # or a date, such as "May 2".
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Where the decimal mark is a comma, Excel starts a new cell at every semicolon.
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[=+\-@])')


def as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, number or date."""
    text = _FORMULA_AFTER_SEMICOLON.sub(";'", text)
    return f"'{text}" if _TAKEN_FOR_A_VALUE.match(text) else text
