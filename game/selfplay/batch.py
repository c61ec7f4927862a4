"""Plays a whole array of Guess games at once, guess by guess."""

import numpy as np
from numpy.random import BitGenerator

from game.rules.guess import GuessSettings
from game.selfplay.draws import draw_below
from game.selfplay.strategies import StrategyName, longest_game
from game.selfplay.tally import Tally


def play_batch(
    settings: GuessSettings, name: StrategyName, games: int, bits: BitGenerator
) -> Tally:
    signed = np.min_scalar_type(-settings.size - 1)
    unsigned = np.dtype(f"u{signed.itemsize}")
    secrets = np.empty(games, unsigned)
    draw_below(np.full(games, settings.size, unsigned), bits, secrets)
    under, over, guess = ~secrets, settings.size - secrets, secrets
    histogram, guesses, playing = {}, 0, games
    for turn in range(1, longest_game(settings) + 1):
        if name is StrategyName.HALVING:
            np.add(under, over, out=guess)
            np.right_shift(guess.view(signed), 1, out=guess.view(signed))
        elif name is StrategyName.RANDOM:
            draw_below(over - under - 1, bits, guess)
            guess += under + 1
        else:
            np.add(under, 1, out=guess)
        np.maximum(under, guess, out=under)
        np.minimum(over, guess, out=over)
        guesses += playing
        left = int(np.count_nonzero(over))
        if left < playing:
            histogram[turn] = playing - left
        playing = left
        if not playing:
            break
    return Tally(games, guesses, histogram)
