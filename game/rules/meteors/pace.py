"""A player's pace: the seconds that they usually take over an answer.

The meteors' speed is worked out from it, so a slow child and a quick one both find the game
just hard enough. Each answer moves the pace a part of the way, so one odd answer changes little.
"""

import math
from functools import lru_cache

from game.rules.families import family_of
from game.rules.families.beyond import kind_of
from game.rules.questions import Hidden, Question

FIRST_PACE = 9.0
"""The pace of a player with no history."""
QUICK_PACE = 4.0
"""A player who is quicker than this would be bored by easy sums."""

_QUICKEST_PACE = 1.2
_SLOWEST_PACE = 40.0
_QUICKEST_ANSWER = 0.5

# How much of the way the pace moves. It slows down more readily than it speeds up.
_SPEEDING_UP = 0.3
_SLOWING_DOWN = 0.4
_AFTER_A_WRONG_ANSWER = 0.25
_AFTER_NO_ANSWER = 0.6

_EFFORT_FOR_EACH_STEP = 1.35
"""A sum takes this many times as long for each step up in its difficulty."""
_HARDEST = 6
_STEPS_FOR_A_MISSING_NUMBER = 0.5
_USUAL_KEYS = 2
_STEPS_FOR_A_FURTHER_KEY = 0.4
"""34 × 100 is quick to work out, but slow to type."""


@lru_cache(1000)
def effort(question: Question) -> float:
    """Return how long a sum takes compared with 1 + 1. For 7 × 8 it is about 3."""
    steps = min(family_of(question.fact).difficulty(question.fact), _HARDEST)
    if question.hidden is not Hidden.RESULT:
        steps += _STEPS_FOR_A_MISSING_NUMBER
    if kind_of(question.fact):
        steps += _STEPS_FOR_A_FURTHER_KEY * max(0, len(str(question.answer)) - _USUAL_KEYS)
    return math.pow(_EFFORT_FOR_EACH_STEP, steps)


def within_limits(pace: float) -> float:
    return min(max(pace, _QUICKEST_PACE), _SLOWEST_PACE)


def after_an_answer(pace: float, seconds: float) -> float:
    """Return the new pace after a right answer that took so many seconds."""
    share = _SLOWING_DOWN if seconds > pace else _SPEEDING_UP
    return _moved(pace, max(seconds, _QUICKEST_ANSWER), share)


def after_an_arrival(pace: float, was_tried: bool) -> float:
    """Return a slower pace. It is slowest if the meteor came too fast for any answer at all."""
    share = _AFTER_A_WRONG_ANSWER if was_tried else _AFTER_NO_ANSWER
    return _moved(pace, 2 * pace, share)


def _moved(pace: float, towards: float, share: float) -> float:
    # This mixes the two by multiplying, since 2 seconds to 4 feels as big a step as 10 to 20.
    return within_limits(float(pace ** (1 - share) * towards**share))
