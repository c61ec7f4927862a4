"""To 20: load two of six shells that add up to the Baron's hull. In the last phase, load three."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from game.rules.facts import Fact, Lesson, Operation
from game.rules.fights.fight import LAST_PHASE, Dealer, Fight, Move, Puzzle, Ruling

_HULLS = range(10, 21)
_SHELLS = 6
_SOLUTIONS = 2
_FEWEST_PAIRS = 4


@dataclass(frozen=True)
class Shells(Puzzle):
    """The number on the hull, and the shells on the rack, which are all different."""

    hull: int
    shells: tuple[int, ...]
    barrels: int
    """How many shells make a move."""

    @property
    def right_moves(self) -> list[Move]:
        loads = combinations(sorted(self.shells, reverse=True), self.barrels)
        return [load for load in loads if sum(load) == self.hull]

    def choices(self, loaded: Move) -> list[int]:
        return [shell for shell in self.shells if shell not in loaded]

    def judge(self, move: Move) -> Ruling:
        if len(move) < self.barrels:
            return Ruling.UNFINISHED
        return Ruling.HIT if sum(move) == self.hull else Ruling.MISS

    def correction(self, move: Move) -> Move:
        """Keep as many of the player's own shells as can be kept."""
        return max(self.right_moves, key=lambda right: len(set(right) & set(move)))


class ShellsDealer(Dealer):
    """Builds each rack round one of the player's own sums."""

    def __init__(self, facts: Sequence[Fact], hulls: range = _HULLS) -> None:
        self._pairs = _pairs_by_hull(facts, hulls)
        if sum(len(pairs) for pairs in self._pairs.values()) < _FEWEST_PAIRS:
            self._pairs = _pairs_by_hull(_easy_sums(), _HULLS)

    def deal(self, phase: int, last: Move, rng: Random) -> Shells:
        # It is far simpler to test a rack than to build a fair one, so deal until one passes.
        while True:
            puzzle = self._any_rack(phase, rng)
            if _is_fair(puzzle, last):
                return puzzle

    def _any_rack(self, phase: int, rng: Random) -> Shells:
        hull = rng.choice(list(self._pairs))
        load = list(rng.choice(self._pairs[hull]))
        if phase == LAST_PHASE:
            larger = load.pop()
            piece = rng.randint(1, larger - 1)
            load += [piece, larger - piece]
        others = [shell for shell in range(1, hull) if shell not in load]
        shells = load + rng.sample(others, _SHELLS - len(load))
        rng.shuffle(shells)
        return Shells(hull, tuple(shells), barrels=len(load))


def _pairs_by_hull(facts: Sequence[Fact], hulls: range) -> dict[int, list[tuple[int, int]]]:
    """Return the pairs of different shells that these sums know of, the smaller shell first.

    A pair with a 1 is left out: it would always be the smallest shell with the largest.
    """
    pairs = defaultdict(set)
    for fact in facts:
        smaller, larger = sorted(fact.parts)
        if smaller + larger == fact.whole and fact.whole in hulls and 1 < smaller < larger:
            pairs[fact.whole].add((smaller, larger))
    return {hull: sorted(pairs[hull]) for hull in sorted(pairs)}


def _easy_sums() -> list[Fact]:
    """Return the teens, for a player whose own sums make too few pairs."""
    facts = (Fact(left, Operation.ADD, right) for left in _HULLS for right in range(1, 10))
    return [fact for fact in facts if fact.belongs_to(Lesson.TEENS)]


def _is_fair(puzzle: Shells, last: Move) -> bool:
    """Tell whether a rack can only be solved by adding, and not by the sizes of its shells."""
    solutions = [set(move) for move in puzzle.right_moves]
    ends = {min(puzzle.shells), max(puzzle.shells)}
    return (
        len(set(puzzle.shells)) == _SHELLS
        and len(solutions) == _SOLUTIONS
        and set(last) not in solutions
        and not any(ends <= solution for solution in solutions)
    )


SHELLS = Fight("shells", ShellsDealer, strength=(3, 4, 3))
