"""The built-in ways to choose the next guess."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from game.rules.guess import GuessSettings, middle

Strategy = Callable[[int, int], int]
"""Returns the next guess, given the lowest and the highest number that are still possible."""

COUNTING_LIMIT = 100_000
"""The most guesses that self-play will make in one game."""


class StrategyName(StrEnum):
    HALVING = "halving"
    RANDOM = "random"
    COUNTING = "counting"


def secrets_from(seed: int) -> Random:
    """Return a generator for the secrets alone, so that every strategy meets the same ones."""
    return Random(f"secrets {seed}")


def built_in(name: StrategyName, rng: Random) -> Strategy:
    match name:
        case StrategyName.HALVING:
            return middle
        case StrategyName.RANDOM:
            return rng.randint
        case StrategyName.COUNTING:
            return lambda low, _high: low


def longest_game(settings: GuessSettings) -> int:
    """Return the most guesses that any game can take, since each rules out a number."""
    allowed = settings.allowed_guesses
    return settings.size if allowed is None else min(settings.size, allowed)


def too_slow(name: StrategyName, settings: GuessSettings) -> bool:
    """Say whether one game could pass `COUNTING_LIMIT`. A huge guess limit is as bad as none."""
    return name is StrategyName.COUNTING and longest_game(settings) > COUNTING_LIMIT
