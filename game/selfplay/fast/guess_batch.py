"""Plays a whole array of Guess games at once, by `random` or by `counting`.

It is a second copy of the rules, and a test holds it equal to `GuessGame`.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from game.rules.guess import GuessSettings
from game.selfplay.fast.dice import Dice, Numbers
from game.selfplay.strategies import StrategyName, longest_game
from game.selfplay.tally import Tally

_SHARE_WORTH_SHORTENING = 0.5
"""Dropping won games costs about a turn, so it waits until only this share is still playing."""


def number_type(settings: GuessSettings) -> np.dtype[np.unsignedinteger]:
    """Return the narrowest type for `-size` to `size`. Half the width is twice the speed."""
    return np.min_scalar_type(2 * settings.size)


def play_batch(settings: GuessSettings, name: StrategyName, secrets: Numbers, dice: Dice) -> Tally:
    """Play a game for each secret, which is given as its distance from the range's minimum."""
    if name is StrategyName.RANDOM:
        turns = _random(_Games(secrets, settings.size), dice)
    else:
        turns = _counting(secrets)
    return Tally.of_turns(len(secrets), turns, longest_game(settings))


class _Games:
    """Games that are played in step. Each keeps only its nearest misses, `under` and `over`.

    A game measures its numbers from its own secret: a guess of -3 is three too low, and 0 is a
    hit. The arrays are unsigned, so negative numbers wrap round to the top (in a byte, -3 is
    253), and a reply needs no `if`.
    """

    def __init__(self, secrets: Numbers, size: int) -> None:
        # Play starts as if the two numbers just outside the range had been tried.
        self.under = ~secrets  # Flipping every bit gives -1 - secrets.
        self.over = size - secrets
        self.playing = len(secrets)

    def guess(self, guesses: Numbers) -> int:
        """Reply to one guess in each game, and return how many games that wins."""
        np.maximum(self.under, guesses, out=self.under)  # Takes only a guess that is too low.
        np.minimum(self.over, guesses, out=self.over)  # Takes only one too high, or a hit.
        # So `over` is 0 in just the won games, and stays 0 whatever they guess afterwards.
        hits = self.playing - int(np.count_nonzero(self.over))
        self.playing -= hits
        return hits

    def drop_won(self) -> None:
        """Shorten the arrays to the games that are still playing."""
        kept = np.flatnonzero(self.over != 0)
        self.under = self.under.take(kept)
        self.over = self.over.take(kept)


def _random(games: _Games, dice: Dice) -> Iterator[int]:
    """Guess any number that is left, and yield how many games are won in each turn."""
    while True:
        lowest = games.under + 1
        guesses = games.over - lowest  # For now, how many numbers each game has left.
        dice.roll_each(guesses)
        guesses += lowest
        yield games.guess(guesses)
        if games.playing < _SHARE_WORTH_SHORTENING * len(guesses):
            games.drop_won()


def _counting(secrets: Numbers) -> Iterator[int]:
    """Count up, and yield how many games are won in each turn."""
    # Every miss is too low, so all the games make the same next guess.
    hit = np.empty(len(secrets), bool)
    for guess in count():
        np.equal(secrets, guess, out=hit)
        yield int(np.count_nonzero(hit))
