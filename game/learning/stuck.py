"""When a child counts as stuck: five misses in their last eight tries.

A child's PC asks this of the round under way, and the teacher's desk of the lesson so far.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.learning.results import TABLES_CHECK, Result
from game.rules import GameName
from game.rules.quiz import Answer

MISSES_WHEN_STUCK = 5
_LATEST_TRIES = 8


def is_stuck(rounds: Sequence[Result]) -> bool:
    """Judge by the latest tries of some rounds, which are in the order that they were played."""
    # Only first answers are marked, and a child who is lost in Meteors gives few that can be.
    if rounds and _are_mostly_misses(rounds[-1].latest_shots):
        return True
    ticks: list[bool] = []
    for result in reversed(rounds):
        ticks = replace(result, answers=_judged(result)).ticks + ticks
        if len(ticks) >= _LATEST_TRIES:
            break
    return _are_mostly_misses(ticks)


def _are_mostly_misses(ticks: Sequence[bool]) -> bool:
    return ticks[-_LATEST_TRIES:].count(False) >= MISSES_WHEN_STUCK


def misses_in(result: Result) -> list[Answer]:
    """Return the sums that were missed in a round. One whose time ran out has no answer."""
    return [
        replace(answer, given=None) if _ran_out_of_time(answer, result) else answer
        for answer in result.answers
        if not answer.right
    ]


def _judged(result: Result) -> tuple[Answer, ...]:
    return tuple(answer for answer in result.answers if not _ran_out_of_time(answer, result))


def _ran_out_of_time(answer: Answer, result: Result) -> bool:
    """A child who is beaten by a check's clock needs speed, and not the teacher at their side.

    The check takes whatever has been typed when time is up, which may be half of the right answer.
    """
    if result.game is not GameName.QUIZ or answer.right:
        return False
    is_half_typed = str(answer.question.answer).startswith(str(answer.given))
    return answer.given is None or (is_half_typed and result.level == TABLES_CHECK)
