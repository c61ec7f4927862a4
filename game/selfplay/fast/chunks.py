"""Cuts a long run into chunks, and plays them on several cores.

Python lets only one thread run Python code at a time. Threads still help here, because NumPy lets
go of that lock while it works on an array. Each chunk has its own random generator, made from the
seed and the chunk's place in the run, so the results do not depend on which thread plays it.
"""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.random import SFC64, BitGenerator, SeedSequence

from game.rules.guess import GuessSettings
from game.selfplay.fast.dealer import SecretDealer
from game.selfplay.fast.dealt_halving import play_dealt
from game.selfplay.fast.dice import Dice
from game.selfplay.fast.guess_batch import number_type, play_batch
from game.selfplay.fast.halving import play_halving
from game.selfplay.series import Deal, Series
from game.selfplay.strategies import StrategyName, longest_game
from game.selfplay.tally import Tally

Counted = TypeVar("Counted")

_BATCH_BYTES = 400_000
"""The size of one array: long enough to hide Python's own work, short enough for the cache."""

_CHUNK_WORK = 2**28
"""The work in a chunk, as bytes times turns. It takes about a tenth of a second."""
_HALVING_CHUNK_WORK = 2**32
"""The same for halving, in games times turns times binary digits."""
_FEWEST_DIGITS_COSTED = 7
"""In a narrower range, drawing and counting the games is most of halving's work."""

# Rough costs, with one comparison as the unit. They steer only a chunk's size.
_COST_OF_A_SECRET = 8
_COST_OF_A_RANDOM_GUESS = 10

_FEWEST_IN_CHUNK = 4096
"""With fewer games, a turn is nearly all Python's own work."""

_MOST_THREADS = 8
"""Each needs a few megabytes, and more of them would only queue for Python's lock."""


class Chunk(NamedTuple):
    """Some of a run's games, which one thread plays."""

    first: int
    """How many games of the run come before it."""
    games: int
    bits: BitGenerator
    """Its own source of random numbers."""


def play_chunks(series: Series, name: StrategyName, threads: int) -> Generator[Tally, None, None]:
    """Play a series of Guess with a built-in strategy, and yield the tally of each chunk."""
    settings = series.settings
    if name is StrategyName.HALVING:
        digits = max(_FEWEST_DIGITS_COSTED, settings.size.bit_length())
        chunk_games = _HALVING_CHUNK_WORK // digits**2
        play = partial(_play_by_halving, series)
        return in_chunks(play, series.games, chunk_games, series.seed, threads)

    numbers = number_type(settings)
    work_of_a_game = (_COST_OF_A_SECRET + _cost_of_guessing(settings, name)) * numbers.itemsize
    chunk_games = max(_FEWEST_IN_CHUNK, _CHUNK_WORK // work_of_a_game)
    batch_games = _BATCH_BYTES // numbers.itemsize
    if chunk_games < batch_games:
        threads = 1  # Over short arrays, threads spend longer on the lock than they save.

    dealer = None
    if series.dealt:
        deal = Deal.from_seed(settings.size, series.seed)
        dealer = SecretDealer(deal, numbers, min(batch_games, series.games))
    play = partial(_play_in_batches, settings, name, dealer)
    return in_chunks(play, series.games, chunk_games, series.seed, threads)


def in_chunks(
    play: Callable[[Chunk], Counted], games: int, chunk_games: int, seed: int, threads: int
) -> Generator[Counted, None, None]:
    """Yield what `play` makes of each chunk, in order. Closing the generator ends its threads."""
    unsigned_seed = [int(seed < 0), abs(seed)]  # NumPy takes no negative seed.
    pool = ThreadPoolExecutor(threads)
    under_way: deque[Future[Counted]] = deque()
    try:
        for first in range(0, games, chunk_games):
            bits = SFC64(SeedSequence(unsigned_seed, spawn_key=[first]))
            chunk = Chunk(first, min(chunk_games, games - first), bits)
            under_way.append(pool.submit(play, chunk))
            # Only a few wait their turn, so memory does not grow with the run.
            if len(under_way) > 2 * threads:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def useful_threads(spare_cores: int = 0) -> int:
    """Return how many threads to play on, if so many cores are to be left for other work."""
    cores = os.cpu_count() or 1
    return max(1, min(cores - spare_cores, _MOST_THREADS))


def _cost_of_guessing(settings: GuessSettings, name: StrategyName) -> int:
    """Return roughly how many comparisons' worth of work one game takes."""
    if name is StrategyName.RANDOM:
        return _COST_OF_A_RANDOM_GUESS * settings.perfect_guesses
    return longest_game(settings)


def _play_by_halving(series: Series, chunk: Chunk) -> Tally:
    settings = series.settings
    if series.dealt:
        deal = Deal.from_seed(settings.size, series.seed)
        return play_dealt(settings, deal, chunk.first, chunk.games)
    return play_halving(settings, chunk.games, chunk.bits)


def _play_in_batches(
    settings: GuessSettings, name: StrategyName, dealer: SecretDealer | None, chunk: Chunk
) -> Tally:
    """Play a chunk, an array of games at a time. With no dealer, the secrets are rolled."""
    numbers = number_type(settings)
    batch_games = min(chunk.games, _BATCH_BYTES // numbers.itemsize)
    workspace = np.empty(batch_games, numbers)
    dice = Dice(chunk.bits, numbers.itemsize, batch_games)
    tally = Tally()
    while tally.games < chunk.games:
        secrets = workspace[: chunk.games - tally.games]  # The last batch may be a short one.
        if dealer:
            dealer.deal(chunk.first + tally.games, secrets)
        else:
            dice.roll_alike(settings.size, secrets)
        tally += play_batch(settings, name, secrets, dice)
    return tally
