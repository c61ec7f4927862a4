"""Decides which sum a wrong number was meant for.

A teacher's report is made from these decisions. It is better to blame no sum than the wrong one.
"""

import math
from collections.abc import Iterable, Sequence

from game.rules.meteors.meteor import Meteor

_JUST_GONE_SECONDS = 2  # For this long, a child may still be answering a meteor that has gone.


class Umpire:
    """Remembers the meteors that have left the sky unanswered since the last shot."""

    def __init__(self) -> None:
        self._gone: list[Meteor] = []
        self._gone_at = -math.inf

    def note_gone(self, meteors: Iterable[Meteor], now: float) -> None:
        self._gone += meteors
        self._gone_at = now

    def note_shot(self) -> None:
        self._gone = []

    def answers_one_that_has_gone(self, number: int, now: float) -> bool:
        answers = [str(meteor.question.answer) for meteor in self._gone]
        if self._one_has_just_gone(now):  # It may have taken the first digits with it.
            return any(answer.endswith(str(number)) for answer in answers)
        return str(number) in answers

    def meant_by(self, number: int, meteors: Sequence[Meteor], now: float) -> Meteor | None:
        """Return the meteor that a wrong number was meant for, if that is clear."""
        if self._one_has_just_gone(now):
            return None
        if len(meteors) == 1:
            return meteors[0]
        likely = [meteor for meteor in meteors if _is_a_slip(number, meteor.question.answer)]
        return likely[0] if len(likely) == 1 else None

    def _one_has_just_gone(self, now: float) -> bool:
        return bool(self._gone) and now < self._gone_at + _JUST_GONE_SECONDS


def _is_a_slip(given: int, answer: int) -> bool:
    """Tell the usual slips: a miscount by one or two, a lost ten, or digits the wrong way round."""
    return abs(given - answer) in (1, 2, 10) or str(given) == str(answer)[::-1]
