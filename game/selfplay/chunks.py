"""Cuts a long run into chunks, and plays them on several cores.

Threads are enough, because NumPy lets go of Python's lock while it works on an array. Each
chunk has its own generator, made from the seed and the chunk's place in the run, so the
results do not depend on which thread plays it.
"""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

import numpy as np
from numpy.random import SFC64, BitGenerator, SeedSequence

from game.rules.guess import GuessSettings
from game.selfplay.batch import number_type, play_batch
from game.selfplay.dice import Dice
from game.selfplay.halving import play_halving
from game.selfplay.strategies import StrategyName, longest_game
from game.selfplay.tally import Tally

Counted = TypeVar("Counted")

_BATCH_BYTES = 400_000
"""One array of a batch: long enough to hide Python's own work, short enough for the cache."""

_CHUNK_WORK = 2**28
"""Bytes in a chunk times its turns: about a tenth of a second between progress reports."""
_HALVING_CHUNK_WORK = 2**32
"""The same for halving, in games times turns times binary digits."""

_FEWEST_IN_CHUNK = 4096
"""With fewer games, a turn is nearly all Python's own work."""

_MOST_THREADS = 8
"""Each needs a few megabytes, and more of them would only queue for Python's lock."""


def play_chunks(
    settings: GuessSettings, name: StrategyName, games: int, seed: int, threads: int
) -> Generator[Tally, None, None]:
    """Yield the tally of each chunk of Guess."""
    if name is StrategyName.HALVING:
        chunk_games = _HALVING_CHUNK_WORK // max(7, settings.perfect_guesses) ** 2
        return in_chunks(partial(play_halving, settings), games, chunk_games, seed, threads)
    # Rough costs, with one comparison as the unit. They steer only a chunk's size.
    turns = 10 * settings.perfect_guesses if name is StrategyName.RANDOM else longest_game(settings)
    width = number_type(settings).itemsize
    chunk_games = max(_FEWEST_IN_CHUNK, _CHUNK_WORK // ((8 + turns) * width))
    if chunk_games * width < _BATCH_BYTES:
        threads = 1  # Over short arrays, threads spend longer on the lock than they save.
    return in_chunks(partial(_play_chunk, settings, name), games, chunk_games, seed, threads)


def in_chunks(
    play: Callable[[int, BitGenerator], Counted],
    games: int,
    chunk_games: int,
    seed: int,
    threads: int,
) -> Generator[Counted, None, None]:
    """Yield what `play` makes of each chunk, in order. Closing the generator ends its threads."""
    pool = ThreadPoolExecutor(threads)
    under_way: deque[Future[Counted]] = deque()
    try:
        for start in range(0, games, chunk_games):
            bits = SFC64(SeedSequence([int(seed < 0), abs(seed)], spawn_key=[start]))
            under_way.append(pool.submit(play, min(chunk_games, games - start), bits))
            # Only a few wait their turn, so memory does not grow with the run.
            if len(under_way) > 2 * threads:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def useful_threads(spare_cores: int = 0) -> int:
    return max(1, min((os.cpu_count() or 1) - spare_cores, _MOST_THREADS))


def _play_chunk(
    settings: GuessSettings, name: StrategyName, games: int, bits: BitGenerator
) -> Tally:
    numbers = number_type(settings)
    room = np.empty(min(games, _BATCH_BYTES // numbers.itemsize), numbers)
    dice = Dice(bits, numbers.itemsize, len(room))
    tally = Tally()
    while tally.games < games:
        secrets = room[: games - tally.games]
        dice.roll_alike(settings.size, secrets)
        tally += play_batch(settings, name, secrets, dice)
    return tally
