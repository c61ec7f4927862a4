"""What the self-play tests share."""

import math
from dataclasses import replace

from game.games.guess import GUESS
from game.rules.guess import GuessGame, Limit
from game.selfplay.tally import Tally

CLASSIC = GUESS.levels.find().settings


def settings_for(size, limit=Limit.NONE, minimum=1):
    return replace(CLASSIC, minimum=minimum, maximum=minimum + size - 1, limit=limit)


class Chosen:
    """Stands in for a random generator, so that a game hides a chosen secret."""

    def __init__(self, secret):
        self.secret = secret

    def randint(self, _low, _high):
        return self.secret


def played_by_the_rules(settings, strategy, secrets):
    tally = Tally()
    for secret in secrets:
        game = GuessGame(settings, Chosen(secret), lambda: 0.0)
        while not game.over:
            assert not game.guess(strategy(game.low, game.high)).refused
        tally += Tally.of_game(game)
    return tally


def is_near_rate(count, games, rate):
    """Within four standard errors."""
    return abs(count / games - rate) < 4 * math.sqrt(rate * (1 - rate) / games)
