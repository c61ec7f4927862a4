"""Cuts a long run of Guess into chunks, and plays them on several cores."""

from collections.abc import Generator

from numpy.random import SFC64, SeedSequence

from game.rules.guess import GuessSettings
from game.selfplay.batch import play_batch
from game.selfplay.strategies import StrategyName
from game.selfplay.tally import Tally


def play_chunks(
    settings: GuessSettings, name: StrategyName, games: int, seed: int, spare_cores: int = 0
) -> Generator[Tally, None, None]:
    for start in range(0, games, 4096):
        bits = SFC64(SeedSequence(seed % 2**66, spawn_key=[start]))
        yield play_batch(settings, name, min(4096, games - start), bits)
