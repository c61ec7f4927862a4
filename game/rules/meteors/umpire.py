"""Decides which sum a wrong number was meant for, and which numbers are no answer at all.

A teacher's report is made from these decisions. It is better to blame no sum than the wrong one.
"""

import math
from collections.abc import Iterable, Sequence

from game.rules.families import usual_misses
from game.rules.meteors.meteor import Meteor
from game.rules.questions import Question

_JUST_GONE_SECONDS = 2  # For this long, a child may still be answering a meteor that has gone.
_HITS_TO_TRUST_THE_MARK = 5
"""A player must hit the target this often in a row before they are taken to aim only at it."""
_NEAR = 3
_NEAR_SHARE = 0.2


class Umpire:
    """Remembers what has just left the sky, and whether the player keeps to the marked target."""

    def __init__(self) -> None:
        self.last_number: int | None = None
        """The last number that hit a meteor or picked a pal."""
        self._last_number_at = -math.inf
        self._gone: list[Meteor] = []
        self._gone_at = -math.inf
        self._has_excused_a_slow_answer = False
        self._hits_on_the_mark = _HITS_TO_TRUST_THE_MARK

    def note_gone(self, meteors: Iterable[Meteor], now: float) -> None:
        self._gone += meteors
        self._gone_at = now
        self._has_excused_a_slow_answer = False

    def note_excused(self, now: float) -> None:
        """A slow answer to one that has gone is excused once. After that it is a wrong shot."""
        if self._gone and not self._one_has_just_gone(now):
            self._has_excused_a_slow_answer = True

    def note_miss(self) -> None:
        self._gone = []

    def note_number(self, number: int, now: float) -> None:
        self._gone = []
        self.last_number = number
        self._last_number_at = now

    def note_new_pal(self) -> None:
        """A pal gives a reason to choose, so the player has to show again that they do not."""
        self._hits_on_the_mark = 0

    def note_aim(self, was_the_target: bool) -> None:
        self._hits_on_the_mark = self._hits_on_the_mark + 1 if was_the_target else 0

    def is_an_echo(self, number: int, now: float) -> bool:
        """Tell whether a number was only sent twice."""
        return number == self.last_number and now < self._last_number_at + _JUST_GONE_SECONDS

    def answers_one_that_has_gone(self, number: int, now: float) -> bool:
        answers = [str(meteor.question.answer) for meteor in self._gone]
        if self._one_has_just_gone(now):  # It may have taken the first digits with it.
            return any(answer.endswith(str(number)) for answer in answers)
        return str(number) in answers and not self._has_excused_a_slow_answer

    def meant_by(self, number: int, meteors: Sequence[Meteor], now: float) -> Meteor | None:
        """Return the meteor that a wrong number was meant for, if that is clear.

        `meteors` begins with the marked target. Among several, only that one is ever blamed, and
        only if the player keeps to the mark and the number could be a try at no other.
        """
        target, *others = meteors
        if self._one_has_just_gone(now):
            return None
        if any(_could_be_for(number, other.question) for other in others + self._gone):
            return None
        if not others:
            return target
        if self._hits_on_the_mark < _HITS_TO_TRUST_THE_MARK:
            return None
        return target if _is_a_slip(number, target.question) else None

    def _one_has_just_gone(self, now: float) -> bool:
        return bool(self._gone) and now < self._gone_at + _JUST_GONE_SECONDS


def _is_a_slip(given: int, question: Question) -> bool:
    """Tell the usual slips: a miscount, a lost ten or minus, swapped digits, or a family's own."""
    answer = question.answer
    if abs(given - answer) in (1, 2, 10) or given == -answer or str(given) == str(answer)[::-1]:
        return True
    return given in usual_misses(question.backwards)


def _could_be_for(given: int, question: Question) -> bool:
    """Cast a wider net: any slip, any number that is near, or one of the sum's own numbers."""
    is_near = abs(given - question.answer) <= max(_NEAR, _NEAR_SHARE * abs(question.answer))
    is_copied = given in (*question.fact.parts, question.fact.whole)
    return is_near or is_copied or _is_a_slip(given, question)
