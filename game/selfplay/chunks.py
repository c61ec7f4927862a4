"""Cuts a long run of Guess into chunks, and plays them on several cores.

Threads are enough, because NumPy lets go of Python's lock while it works on an array. Each
chunk has its own generator, made from the seed and the chunk's place in the run, so the
results do not depend on which thread plays it.
"""

import os
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.random import SFC64, SeedSequence

from game.rules.guess import GuessSettings
from game.selfplay.batch import number_type, play_batch
from game.selfplay.dice import Dice
from game.selfplay.strategies import StrategyName, longest_game
from game.selfplay.tally import Tally

_BATCH_BYTES = 400_000
"""One array of a batch: long enough to hide Python's own work, short enough for the cache."""

_CHUNK_WORK = 2**28
"""Bytes in a chunk times its turns: under a tenth of a second between progress reports."""

_FEWEST_IN_CHUNK = 4096
"""With fewer games, a turn is nearly all Python's own work."""

_MOST_THREADS = 8
"""Each needs a few megabytes, and more of them would only queue for Python's lock."""


def play_chunks(
    settings: GuessSettings, name: StrategyName, games: int, seed: int, threads: int
) -> Generator[Tally, None, None]:
    """Yield each chunk's tally, in order. Closing the generator ends its threads."""
    chunk_games = _games_in_chunk(settings, name)
    if chunk_games * number_type(settings).itemsize < _BATCH_BYTES:
        threads = 1  # Over short arrays, threads spend longer on the lock than they save.
    pool = ThreadPoolExecutor(threads)
    under_way: deque[Future[Tally]] = deque()
    try:
        for start in range(0, games, chunk_games):
            seeds = SeedSequence([int(seed < 0), abs(seed)], spawn_key=[start])
            count = min(chunk_games, games - start)
            under_way.append(pool.submit(_play_chunk, settings, name, count, seeds))
            # Only a few wait their turn, so memory does not grow with the run.
            if len(under_way) > 2 * threads:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def useful_threads(spare_cores: int = 0) -> int:
    return max(1, min((os.cpu_count() or 1) - spare_cores, _MOST_THREADS))


def _games_in_chunk(settings: GuessSettings, name: StrategyName) -> int:
    # Rough costs, with one turn of halving as the unit. They steer only a chunk's size.
    drawing = 8
    playing = {
        StrategyName.HALVING: settings.perfect_guesses,
        StrategyName.RANDOM: 10 * settings.perfect_guesses,
        StrategyName.COUNTING: longest_game(settings),
    }[name]
    work = (drawing + playing) * number_type(settings).itemsize
    return max(_FEWEST_IN_CHUNK, _CHUNK_WORK // work)


def _play_chunk(
    settings: GuessSettings, name: StrategyName, games: int, seeds: SeedSequence
) -> Tally:
    numbers = number_type(settings)
    room = np.empty(min(games, _BATCH_BYTES // numbers.itemsize), numbers)
    dice = Dice(SFC64(seeds), numbers.itemsize, len(room))
    tally = Tally()
    while tally.games < games:
        secrets = room[: games - tally.games]
        dice.roll_alike(settings.size, secrets)
        tally += play_batch(settings, name, secrets, dice)
    return tally
