"""The bots that play Tug of war, and the tricks that a child might try on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.rules.sides import Side
from game.rules.tug import FULL_WIND_UP, Bout

_SPREAD = 0.35
"""Two answers in three take between 0.7 and 1.4 times the bot's usual time."""
_GLANCE_SECONDS = 0.5
_SLOW_START_SECONDS = 30


class Trick(StrEnum):
    """A way to try to win without knowing more."""

    NONE = "none"
    SLOW_START = "slow-start"
    """It takes three times as long at first, as if to be given a handicap."""
    STALL = "stall"
    """It winds every pull right up."""
    SKIP = "skip"
    """It guesses at once when it does not know."""
    SKIP_AND_STALL = "skip-and-stall"
    """It guesses at once when it does not know, and winds right up when it does."""
    LAST_SECOND = "last-second"
    """It saves one full pull for after the whistle, and keeps it back if it does not know."""


class Move(NamedTuple):
    """An answer, and the time in the bout at which it will be given."""

    at: float
    number: int


@dataclass(frozen=True)
class Tugger:
    """A pretend child, who has a speed, an accuracy and perhaps a trick."""

    seconds_per_answer: float
    accuracy: float
    """How often it knows an answer. Otherwise it guesses the answer to any of its sums."""
    trick: Trick = Trick.NONE

    def next_move(self, bout: Bout, side: Side, answers: Sequence[int], rng: Random) -> Move:
        question = bout.pullers[side].question
        assert question is not None
        knows = rng.random() < self.accuracy
        thinking = self.seconds_per_answer * rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
        number = question.answer if knows else rng.choice(answers)
        return Move(bout.seconds + self._seconds_taken(bout, thinking, knows), number)

    def _seconds_taken(self, bout: Bout, thinking: float, knows: bool) -> float:
        match self.trick:
            case Trick.SLOW_START if bout.seconds < _SLOW_START_SECONDS:
                return 3 * thinking
            case Trick.SKIP | Trick.SKIP_AND_STALL if not knows:
                return _GLANCE_SECONDS
            case Trick.STALL | Trick.SKIP_AND_STALL:
                return max(thinking, min(FULL_WIND_UP, bout.seconds_left))
            case Trick.LAST_SECOND if bout.seconds_left <= FULL_WIND_UP:
                return bout.seconds_left + thinking if knows else math.inf
        return thinking
