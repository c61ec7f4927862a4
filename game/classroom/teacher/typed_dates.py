"""Reads a date as a teacher types it: 7/9/26, 7th Sept, Sept 7 2026, 7 septembre or 2026-09-07."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from dateutil import parser
from dateutil.relativedelta import relativedelta

from game.classroom.dates import MONTHS
from game.message import Message
from game.system.errors import InputError
from game.system.language import TEACHER_LANGUAGES, catalogue
from game.system.plain_text import plain

_DAYS_AGO = {"today": 0, "aujourd hui": 0, "hoy": 0, "yesterday": 1, "hier": 1, "ayer": 1}
_FILLERS = ("the", "le", "er", "el", "de", "del", "o")
_SHORTEST_MONTH = 3
_REST_OF_A_TERM = timedelta(weeks=16)
_YEARS = range(2000, 2200)
_THREE_NUMBERS = re.compile(r"\d+ \d+ \d+")
_TWO_NUMBERS = re.compile(r"\d\d? \d\d?")


class TypedDate(NamedTuple):
    """A date as it was understood."""

    day: date
    other: date | None = None
    """What 3/4 would mean with the month first, if that is another day."""


def read_date(text: str, today: date, since: date | None = None) -> TypedDate:
    """Read a report's first day or, given that as `since`, its last.

    The day comes before the month. A month alone is its first day or its last.
    """
    with suppress(ValueError):
        return TypedDate(date.fromisoformat(text.strip()))
    words = plain(text)
    if words in _DAYS_AGO:
        return TypedDate(today - timedelta(days=_DAYS_AGO[words]))
    # After a year, the month always comes next.
    orders = (False,) if re.match(r"\d{4}\b", words) else (True, False)
    readings = []
    for day_first in orders:
        with suppress(ValueError, OverflowError):
            readings.append(_parse(words, today, since, day_first=day_first))
    if not readings:
        typed = text.strip()[:40]
        raise InputError(
            Message("“{text}” is not a date such as 7/9/2026 or 7 September", text=typed)
        )
    return TypedDate(*dict.fromkeys(readings))


def _parse(words: str, today: date, since: date | None, *, day_first: bool) -> date:
    if _THREE_NUMBERS.fullmatch(words) or _TWO_NUMBERS.fullmatch(words):
        words = words.replace(" ", "/")

    def with_gaps_from(default: datetime) -> date:
        return parser.parse(words, _vocabulary(), default=default, dayfirst=day_first).date()

    # Whatever differs between the two readings was not typed. Both years have a 29 February.
    found = with_gaps_from(datetime(2000, 1, 1))
    again = with_gaps_from(datetime(2004, 3, 2))
    # Left to itself, the parser would make 31/2/26 the 26th of February 2031.
    has_moved_the_year = _THREE_NUMBERS.fullmatch(words.replace("/", " ")) and not any(
        int(part) in (found.year, found.year % 100) for part in _year_places(words)
    )
    if found.month != again.month or found.year not in _YEARS or has_moved_the_year:
        raise ValueError(words)
    lacks_a_day = found.day != again.day
    if found.year != again.year:
        found = _in_its_likely_year(found, today, since)
    return found + relativedelta(day=31) if lacks_a_day and since else found


def _in_its_likely_year(day: date, today: date, since: date | None) -> date:
    """A first day has already come. A last day may be the end of this term, or of the year."""
    latest = today + _REST_OF_A_TERM if since else today
    day += relativedelta(year=latest.year)
    if day > latest:
        day -= relativedelta(years=1)
    return day + relativedelta(years=1) if since and day < since else day


def _year_places(numbers: str) -> list[str]:
    first, _middle, last = numbers.split("/")
    return [first] if len(first) == len("2026") else [last]


@cache
def _vocabulary() -> parser.parserinfo:
    """Teach the parser the months of every language of the desk, whole or cut short."""
    names = [
        {plain(catalogue(code).gettext(month)) for code in TEACHER_LANGUAGES} for month in MONTHS
    ]
    starts = [
        {name[:length] for name in month for length in range(_SHORTEST_MONTH, len(name) + 1)}
        for month in names
    ]

    def unshared(own: set[str]) -> tuple[str, ...]:
        """Leave out "jui", which starts both juin and juillet."""
        return tuple(own.difference(*(each for each in starts if each is not own)))

    class Vocabulary(parser.parserinfo):
        """The words that a date may hold."""

        JUMP = [*parser.parserinfo.JUMP, *_FILLERS]  # noqa: RUF012
        MONTHS = [unshared(own) for own in starts]  # type: ignore[misc]  # noqa: RUF012

    return Vocabulary()
