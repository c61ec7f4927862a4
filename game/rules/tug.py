"""Tug of war: two children pull on one rope, each with their own sums.

A pull winds up while its child thinks. A right answer pulls by the seconds that it took, and a
wrong one slips back as far. Four answers of two seconds pull as far as one of eight, so being right
wins and being quick does not. Nothing is measured beforehand, so there is no handicap to fool.

Start at `Bout.answer`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from game.rules import IllegalMoveError
from game.rules.families.beyond import kind_of
from game.rules.questions import Question
from game.rules.quiz import Answer
from game.rules.sides import Side
from game.rules.timing import Timing

SUMS_IN_A_BOUT = 60
"""How many sums to choose for each child."""
FULL_WIND_UP = 20.0
"""A pull winds up for no more seconds than this."""
EXTRA_TIME = 20.0
"""After the whistle, each child has this long to finish the sum that they are on."""
_MORE_TIME_FOR_LONG_SUMS = 1.5
"""Both are this many times as long in a bout with sums such as 367 + 258, for both children."""

# Without some luck, a slow child would usually beat a quick one who is as careful, since fewer
# sums are fewer chances to slip. A turbo comes after the answer, so nobody can wind up for it.
_TURBO_CHANCE = 1 / 6
_TURBO_POWER = 2

# A hasty wrong answer slips farther. Otherwise it would pay to throw each hard sum away at once,
# and to wind up on the easy ones.
_HASTY_SHARE = 0.75
"""An answer is hasty if it takes less than this share of the child's usual time."""
_COST_OF_A_HASTY_SECOND = 4
_FIRST_USUAL_SECONDS = 4.0


@dataclass(frozen=True)
class TugSettings:
    """All that is fixed before a bout starts."""

    seconds: int
    """How long it is until the whistle."""


@dataclass(frozen=True)
class Pull:
    """What one answer did to the rope."""

    side: Side
    answer: Answer
    at: float
    """The time in the bout."""
    distance: float
    """Towards the child who answered, so a slip is below 0."""
    turbo: bool = False
    hasty: bool = False
    """It was wrong, and so quick that it slipped farther."""


class Puller:
    """One child's end of the rope. Their sums come in the order given, and then shuffled."""

    def __init__(self, questions: Sequence[Question], full_wind_up: float, rng: Random) -> None:
        self.questions = questions
        self._full_wind_up = full_wind_up
        self._rng = rng
        self._pile = list(questions)
        self.pulls: list[Pull] = []
        self.question: Question | None = self._pile.pop(0)
        """`None` once they have made their last pull."""
        self.asked_at = 0.0

    def ask_another(self, now: float) -> None:
        if not self._pile:
            others = [each for each in self.questions if each != self.question]
            self._pile = self._rng.sample(others, len(others)) or list(self.questions)
        self.question = self._pile.pop(0)
        self.asked_at = now

    @property
    def distance(self) -> float:
        return sum(pull.distance for pull in self.pulls)

    @property
    def answers(self) -> list[Answer]:
        return [pull.answer for pull in self.pulls]

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def share_right(self) -> float:
        return self.right / len(self.pulls) if self.pulls else 0

    @property
    def usual_seconds(self) -> float:
        """The mean time of their right answers in this bout, not counting time off the task."""
        times = [min(each.seconds, self._full_wind_up) for each in self.answers if each.right]
        return fmean(times) if times else _FIRST_USUAL_SECONDS


class Bout:
    """One tug of war, between the child on the left and the child on the right."""

    def __init__(
        self,
        settings: TugSettings,
        sums: Sequence[Sequence[Question]],
        rng: Random,
        timing: Timing = Timing.USUAL,
    ) -> None:
        """`sums` holds each side's questions. There is one rope, so `timing` is for both."""
        self.timing = timing
        self.settings = settings
        has_long_sums = any(kind_of(each.fact) for questions in sums for each in questions)
        stretch = timing.stretch * (_MORE_TIME_FOR_LONG_SUMS if has_long_sums else 1)
        self.full_wind_up = stretch * FULL_WIND_UP
        self._extra_time = math.inf if timing is Timing.NO_CLOCK else stretch * EXTRA_TIME
        self.pullers = [Puller(questions, self.full_wind_up, rng) for questions in sums]
        self.seconds = 0.0
        self._rng = rng

    def advance(self, dt: float) -> list[Pull]:
        """Let time pass. A last sum that is never answered slips, so holding back saves nothing."""
        if self.over:
            return []
        self.seconds = min(self.seconds + dt, self.settings.seconds + self._extra_time)
        if self.extra_seconds_left > 0:
            return []
        return [self._pull(side, None) for side in Side if self.pullers[side].question]

    def answer(self, side: Side, number: int) -> Pull:
        """Answer one side's sum, and return what that did to the rope."""
        return self._pull(side, number)

    def _pull(self, side: Side, given: int | None) -> Pull:
        puller = self.pullers[side]
        if puller.question is None:
            raise IllegalMoveError("that side has made its last pull")
        fact, hidden = puller.question
        answer = Answer(fact, given, self.seconds - puller.asked_at, hidden)
        wind_up = self.wound_up(side)
        if not answer.right:
            haste = max(0, _HASTY_SHARE * puller.usual_seconds - answer.seconds)
            slip = wind_up + _COST_OF_A_HASTY_SECOND * haste
            pull = Pull(side, answer, self.seconds, -slip, hasty=haste > 0)
        elif self._rng.random() < _TURBO_CHANCE:
            pull = Pull(side, answer, self.seconds, wind_up * _TURBO_POWER, turbo=True)
        else:
            pull = Pull(side, answer, self.seconds, wind_up)
        puller.pulls.append(pull)
        if self.seconds_left > 0:
            puller.ask_another(self.seconds)
        else:
            puller.question = None
        return pull

    def wound_up(self, side: Side) -> float:
        """Return how far a right answer would pull now. It stops growing at the whistle."""
        puller = self.pullers[side]
        if puller.question is None:
            return 0
        return min(min(self.seconds, self.settings.seconds) - puller.asked_at, self.full_wind_up)

    @property
    def seconds_left(self) -> float:
        """Until the whistle."""
        return max(0, self.settings.seconds - self.seconds)

    @property
    def extra_seconds_left(self) -> float:
        """Until the last pulls must be made."""
        return self.settings.seconds + self._extra_time - self.seconds

    @property
    def lead(self) -> float:
        """How far the left is ahead. It is below 0 if the right is."""
        left, right = self.pullers
        return left.distance - right.distance

    @property
    def over(self) -> bool:
        return all(puller.question is None for puller in self.pullers)

    @property
    def winner(self) -> Side | None:
        """The side that has won, or `None`.

        It is a draw if the leader was mostly wrong, and no more often right than the friend. So
        nobody wins by a lucky guess, or by only watching a friend slip.
        """
        if not self.over or self.lead == 0:
            return None
        leader = Side.LEFT if self.lead > 0 else Side.RIGHT
        to_beat = min(1 / 2, self.pullers[leader.other].share_right)
        return leader if self.pullers[leader].share_right > to_beat else None
