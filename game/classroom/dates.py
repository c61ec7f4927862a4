"""Dates in words, for the desk and for paper."""

from collections.abc import Callable
from datetime import date

from game.message import Message
from game.rules.translatable import N_
from game.system.language import _

Translate = Callable[[str], str]

MONTHS = (
    # Translators: each month is written as it is within a date, such as "7 January 2026".
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)

# Translators: the 1 in "1 September", which French writes as "1er". Paper uses it too.
_FIRST_DAY = Message("{first_day}", first_day=1)


def in_words(day: date, translate: Translate = _) -> str:
    """Return such as "7 September 2026". Paper passes its own `translate`."""
    # Translators: a date, such as "7 September 2026". The month is a word.
    pattern = translate(N_("{day} {month} {year}"))
    return pattern.format(year=day.year, **_parts(day, translate))


def as_message(day: date) -> Message:
    """Return the same words as `in_words`, for a sentence that is translated later."""
    month = Message(MONTHS[day.month - 1])
    number = _FIRST_DAY if day.day == 1 else day.day
    return Message("{day} {month} {year}", day=number, month=month, year=str(day.year))


def day_and_month(day: date, translate: Translate = _) -> str:
    # Translators: a date with no year, such as "7 September".
    pattern = translate(N_("{day} {month}"))
    return pattern.format(**_parts(day, translate))


def _parts(day: date, translate: Translate) -> dict[str, str]:
    number = str(day.day)
    if day.day == 1:
        number = translate(_FIRST_DAY.wording.pattern).format(first_day=number)
    return {"day": number, "month": translate(MONTHS[day.month - 1])}
