"""A series of Guess games, and where its secrets come from.

A strategy that plays alone gets secrets drawn at random, as a child does. That is no good for
comparing strategies: some secrets suit one and some another, so luck could pick the winner.
Rivals therefore get their secrets dealt, like cards, until each has come up equally often.
"""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from random import Random

from game.rules.guess import GuessGame, GuessSettings
from game.selfplay.strategies import secrets_from

_GOLDEN_SHARE = 0.618
"""Steps of this share of a circle spread out most evenly, as the seeds of a sunflower do."""

_SHUFFLED_TOGETHER = 10_000

_ANY_SECRET = Random(0)
"""A new `GuessGame` must draw a secret from somewhere, even if it is then given another."""


@dataclass(frozen=True)
class Deal:
    """An order that visits every number of a range once, and then goes round again.

    Picture the numbers on a clock face, and walk round it in equal strides. On a face of 10, a
    stride of 7 visits 0, 7, 4, 1, 8, 5, 2, 9, 6, 3. No list is kept, so any range will do.
    """

    size: int
    start: int
    stride: int

    @classmethod
    def from_seed(cls, size: int, seed: int) -> "Deal":
        stride = round(size * _GOLDEN_SHARE)
        # A stride that shares a factor with the size would miss some numbers for ever.
        while math.gcd(stride, size) != 1:
            stride += 1
        return cls(size, secrets_from(seed).randrange(size), stride)

    def offset(self, game: int) -> int:
        """Return how far above the range's minimum a game's secret is. The first game is 0."""
        return (self.start + game * self.stride) % self.size


@dataclass(frozen=True)
class Series:
    """The games of Guess that one strategy is to play. Equal series have the same secrets."""

    settings: GuessSettings
    games: int
    seed: int
    dealt: bool = False
    """Whether the secrets are dealt out evenly, and not drawn at random."""
    secret: int | None = None
    """The number to hide, if it is chosen and not left to chance."""

    @property
    def guessing_seed(self) -> str:
        """What the strategy's own random choices start from."""
        # With one seed for all the chosen secrets, a random strategy would always open alike.
        if self.secret is None:
            return f"guesses {self.seed}"
        return f"guesses {self.seed} for {self.secret}"

    def title_of(self, number: int) -> str:
        """Return what one of the games is called. The first is number 1."""
        return f"Game {number:,}" if self.secret is None else f"Secret {self.secret:,}"

    def secrets(self) -> Iterator[int]:
        """Return each game's secret in turn."""
        if self.secret is not None:
            return repeat(self.secret, self.games)
        return self._dealt_secrets() if self.dealt else self._drawn_secrets()

    def game_hiding(self, secret: int) -> GuessGame:
        """Return a new game by the real rules, with this secret in place of its own."""
        game = GuessGame(self.settings, _ANY_SECRET, time.monotonic)
        game.secret = secret
        return game

    def _drawn_secrets(self) -> Iterator[int]:
        draw = secrets_from(self.seed).randrange
        minimum = self.settings.minimum
        size = self.settings.size
        for _game in range(self.games):
            yield minimum + draw(size)

    def _dealt_secrets(self) -> Iterator[int]:
        deal = Deal.from_seed(self.settings.size, self.seed)
        minimum = self.settings.minimum
        rng = Random(f"order {self.seed}")
        for first in range(0, self.games, _SHUFFLED_TOGETHER):
            end = min(first + _SHUFFLED_TOGETHER, self.games)
            secrets = [minimum + deal.offset(game) for game in range(first, end)]
            rng.shuffle(secrets)  # Or a student's file could learn the stride.
            yield from secrets
