"""Opponents for a student's `throw(mine, theirs)`. Try to find their habits before reading on!"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from random import Random

from game.rules.duel import Round, Throw, Winner

Opponent = Callable[[list[Throw], list[Throw], Random], Throw]
"""Like a student's `throw`, from the second round on. The first throw is random."""


def _baron(mine: list[Throw], _theirs: list[Throw], _rng: Random) -> Throw:
    """Goes round and round."""
    return mine[-1].beaten_by


def _crab(_mine: list[Throw], _theirs: list[Throw], rng: Random) -> Throw:
    """Has a favourite."""
    return rng.choices(list(Throw), weights=(1, 1, 3))[0]


def _parrot(_mine: list[Throw], theirs: list[Throw], _rng: Random) -> Throw:
    """Copies."""
    return theirs[-1]


def _penguin(mine: list[Throw], theirs: list[Throw], rng: Random) -> Throw:
    """Keeps a throw that won, and never repeats any other."""
    if Round(mine[-1], theirs[-1]).winner is Winner.PLAYER:
        return mine[-1]
    return rng.choice([mine[-1].beats, mine[-1].beaten_by])


def _owl(mine: list[Throw], theirs: list[Throw], rng: Random) -> Throw:
    """Learns what the other has thrown lately after a round like the last, and beats that."""
    rounds = list(zip(mine[-100:], theirs[-100:], strict=True))
    followed = Counter(after for before, (_, after) in pairwise(rounds) if before == rounds[-1])
    return followed.most_common(1)[0][0].beaten_by if followed else rng.choice(list(Throw))


OPPONENTS: dict[str, Opponent] = {
    "Baron": _baron,
    "Crab": _crab,
    "Parrot": _parrot,
    "Penguin": _penguin,
    "Owl": _owl,
}
