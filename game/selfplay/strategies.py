"""The built-in strategies for Guess.

A strategy is just a function from what is still possible to the next guess. The loop that plays
does not care which function it is given, so a student's own `guess(low, high)` fits too.
"""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from game.rules.guess import GuessSettings, middle

Strategy = Callable[[int, int], int]
"""Returns the next guess, given the lowest and the highest number that are still possible."""

COUNTING_LIMIT = 100_000
"""The most guesses that self-play will make in one game."""


class StrategyName(StrEnum):
    """What the command line calls each built-in strategy."""

    HALVING = "halving"
    RANDOM = "random"
    COUNTING = "counting"


def secrets_from(seed: int) -> Random:
    """Return a generator for the secrets alone, so that every strategy meets the same ones."""
    return Random(f"secrets {seed}")


def built_in(name: StrategyName, rng: Random) -> Strategy:
    """Return the function that a name stands for."""
    match name:
        case StrategyName.HALVING:
            return middle
        case StrategyName.RANDOM:
            return rng.randint
        case StrategyName.COUNTING:
            return _lowest


def _lowest(low: int, _high: int) -> int:
    return low


def longest_game(settings: GuessSettings) -> int:
    """Return the most guesses that any game can take, since each rules out a number."""
    allowed = settings.allowed_guesses
    return settings.size if allowed is None else min(settings.size, allowed)


def too_slow(name: StrategyName, settings: GuessSettings) -> bool:
    """Say whether one game could pass `COUNTING_LIMIT`. A huge guess limit is as bad as none."""
    return name is StrategyName.COUNTING and longest_game(settings) > COUNTING_LIMIT
