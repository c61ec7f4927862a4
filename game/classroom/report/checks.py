"""The marks of rounds against a clock, which stand apart from all the others.

A child who runs out of time may know every sum. So these marks blame no topic and list no child.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.classroom.report.evidence import Marks
from game.classroom.report.records import Player
from game.learning.stuck import misses_in
from game.rules.timing import Timing

_SHARE_OUT_OF_TIME = 1 / 3
_ACCURATE_PERCENT = 80
_FEWEST_ANSWERS = 10
_LATEST_ANSWERS = 60


class Attempt(NamedTuple):
    """One finished round against the clock."""

    level: str
    day: date
    marks: Marks
    out_of_time: int
    timing: Timing
    pauses: int


def attempts_of(player: Player) -> list[Attempt]:
    return [
        Attempt(
            result.level,
            result.finished.date(),
            Marks.of_round(result),
            sum(miss.given is None for miss in misses_in(result)),
            result.timing,
            result.pauses,
        )
        for result in player.timed_rounds
        if result.answers and not result.given_up
    ]


def needs_speed(player: Player, attempts: Sequence[Attempt]) -> bool:
    """Tell whether the clock spoilt the latest attempt of a child who is accurate without one."""
    if not player.timed or not attempts:
        return False
    latest = attempts[-1]
    if latest.out_of_time < max(_SHARE_OUT_OF_TIME * latest.marks.asked, latest.marks.missed / 2):
        return False
    operations = {answer.fact.operation for answer in player.timed_rounds[-1].answers}
    untimed = [answer for result in player.rounds for answer in result.answers]
    alike = [answer for answer in untimed if answer.fact.operation in operations]
    marks = Marks.of((alike if len(alike) >= _FEWEST_ANSWERS else untimed)[-_LATEST_ANSWERS:])
    return marks.asked >= _FEWEST_ANSWERS and marks.percent >= _ACCURATE_PERCENT
