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


def in_words(day: date, translate: Translate = _) -> str:
    """Return such as "7 September 2026". Paper passes its own `translate`."""
    # Translators: a date, such as "7 September 2026". The month is a word.
    pattern = translate(N_("{day} {month} {year}"))
    return pattern.format(day=day.day, month=translate(MONTHS[day.month - 1]), year=day.year)


def as_message(day: date) -> Message:
    """Return the same words as `in_words`, for a sentence that is translated later."""
    month = Message(MONTHS[day.month - 1])
    return Message("{day} {month} {year}", day=day.day, month=month, year=str(day.year))


def day_and_month(day: date, translate: Translate = _) -> str:
    # Translators: a date with no year, such as "7 September".
    pattern = translate(N_("{day} {month}"))
    return pattern.format(day=day.day, month=translate(MONTHS[day.month - 1]))
