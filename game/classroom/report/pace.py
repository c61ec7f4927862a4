"""What the time that answers take can show: guessing, and counting on fingers."""

from collections.abc import Sequence
from statistics import median

from game.classroom.report.evidence import Try
from game.rules.facts import LARGEST, Fact
from game.rules.families.family import TABLES

GUESSING_TRIES = 40
"""How many of the latest tries are searched for guesses."""

_HASTY_SECONDS = 2
_FEWEST_GUESSES = 7
_FEWEST_GUESSES_IN_A_ROUND = 3
_HASTY_SHARE = 0.25

_TIMED_TRIES = 60
_FEWEST_TIMES = 15
_SLOW_SECONDS = 8
_USUAL_SECONDS = 5
"""This stands in for the class's time when there are no classmates."""


def guesses_in(tries: Sequence[Try]) -> list[Try]:
    """Return the latest quick misses, if there are enough of them to call the child a guesser."""
    just_begun = _many_hasty_misses(tries[-GUESSING_TRIES // 2 :], _FEWEST_GUESSES)
    return _many_hasty_misses(tries[-GUESSING_TRIES:], _FEWEST_GUESSES) or just_begun


def was_guessed(one_round: Sequence[Try]) -> bool:
    return bool(_many_hasty_misses(one_round, _FEWEST_GUESSES_IN_A_ROUND))


def _many_hasty_misses(tries: Sequence[Try], fewest: int) -> list[Try]:
    misses = [each for each in tries if not each.right]
    hasty = [miss for miss in misses if miss.answer.seconds < _HASTY_SECONDS]
    return hasty if len(hasty) >= max(fewest, _HASTY_SHARE * len(tries), len(misses) / 2) else []


def recall_seconds(tries: Sequence[Try]) -> float | None:
    """Return the usual time for a right answer to a fact that can be known by heart."""
    rights = (each.answer for each in tries[-_TIMED_TRIES:] if each.right)
    times = [answer.seconds for answer in rights if _is_basic(answer.fact)]
    return median(times) if len(times) >= _FEWEST_TIMES else None


def is_slow(seconds: float, classmates_seconds: Sequence[float]) -> bool:
    return seconds > max(_SLOW_SECONDS, 2 * median(classmates_seconds or [_USUAL_SECONDS]))


def _is_basic(fact: Fact) -> bool:
    return fact.whole <= LARGEST or max(fact.parts) <= max(TABLES)
