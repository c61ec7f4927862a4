"""Opponents for a student's `throw(mine, theirs)`. Try to find their habits before reading on!"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from random import Random

from game.rules.duel import Round, Throw, Winner

_OWLS_MEMORY = 100
"""How many of the latest rounds the Owl learns from."""

Opponent = Callable[[list[Throw], list[Throw], Random], Throw]
"""Like a student's `throw`, from the second round on. The first throw is random."""


def _baron(mine: list[Throw], _theirs: list[Throw], _rng: Random) -> Throw:
    """Throw rock, paper and scissors in turn."""
    return mine[-1].beaten_by


def _crab(_mine: list[Throw], _theirs: list[Throw], rng: Random) -> Throw:
    """Throw scissors three times as often as each of the others."""
    return rng.choices(list(Throw), weights=(1, 1, 3))[0]


def _parrot(_mine: list[Throw], theirs: list[Throw], _rng: Random) -> Throw:
    """Copy the other side's last throw."""
    return theirs[-1]


def _penguin(mine: list[Throw], theirs: list[Throw], rng: Random) -> Throw:
    """Keep a throw that won, and change one that did not."""
    if Round(mine[-1], theirs[-1]).winner is Winner.PLAYER:
        return mine[-1]
    return rng.choice([mine[-1].beats, mine[-1].beaten_by])


def _owl(mine: list[Throw], theirs: list[Throw], rng: Random) -> Throw:
    """Recall what the other side threw after rounds like the last one, and beat that."""
    rounds = list(zip(mine[-_OWLS_MEMORY:], theirs[-_OWLS_MEMORY:], strict=True))
    came_next: Counter[Throw] = Counter()
    for earlier_round, (_my_next, their_next) in pairwise(rounds):
        if earlier_round == rounds[-1]:
            came_next[their_next] += 1
    if not came_next:
        return rng.choice(list(Throw))
    likeliest, _times = came_next.most_common(1)[0]
    return likeliest.beaten_by


OPPONENTS: dict[str, Opponent] = {
    "Baron": _baron,
    "Crab": _crab,
    "Parrot": _parrot,
    "Penguin": _penguin,
    "Owl": _owl,
}
