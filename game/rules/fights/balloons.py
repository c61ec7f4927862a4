"""Times tables: two of the Baron's six balloons are in a table. In the 7s, a 6 pops the 42."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules.facts import Fact, Operation
from game.rules.fights.fight import PHASES, Dealer, Fight, Move, Puzzle, plainly_meant
from game.rules.questions import Hidden, Question

_FACTORS = range(2, 13)
_LARGEST_FACTORS = (10, 12, 12)
_IN_THE_TABLE = 2
_DECOYS = 4
_FEWEST_FACTS_OF_A_TABLE = 6
_EASIEST_TABLE = 2


@dataclass(frozen=True)
class Balloons(Puzzle):
    """A table, and the numbers on the balloons.

    The move is the factor and not the balloon, or one guess in three would be right.
    """

    table: int
    balloons: tuple[int, ...]

    @property
    def right_moves(self) -> list[Move]:
        return [(number // self.table,) for number in self.balloons if number % self.table == 0]

    def choices(self, loaded: Move) -> range:
        return range(1, _FACTORS.stop)

    def question_in(self, move: Move) -> Question | None:
        facts = [Fact(self.table, Operation.MULTIPLY, factor) for (factor,) in self.right_moves]
        return plainly_meant(move[0], [Question(fact, Hidden.RIGHT) for fact in facts])


class BalloonsDealer(Dealer):
    """Keeps one table for a whole phase, from among those that the player's sums are in."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self._tables = _tables_in(facts) or [_EASIEST_TABLE]
        self._chosen: list[int] = []

    def deal(self, phase: int, last: Move, rng: Random) -> Balloons:
        self._chosen = self._chosen or self._choose_tables(rng)
        return deal_balloons(self._chosen[phase], _LARGEST_FACTORS[phase], last, rng)

    def _choose_tables(self, rng: Random) -> list[int]:
        """Return a table for each phase, in rising order, and all different if there are enough."""
        if len(self._tables) >= len(PHASES):
            return sorted(rng.sample(self._tables, len(PHASES)))
        return sorted(rng.choices(self._tables, k=len(PHASES)))


def deal_balloons(table: int, largest: int, last: Move, rng: Random, step: int = 1) -> Balloons:
    """Deal up to the `largest` factor. The decoys are multiples of `step`."""
    factors = [factor for factor in _FACTORS if factor <= largest and factor not in last]
    products = [table * factor for factor in rng.sample(factors, _IN_THE_TABLE)]
    strangers = [number for number in range(table, table * largest, step) if number % table]
    balloons = products + rng.sample(strangers, _DECOYS)
    rng.shuffle(balloons)
    return Balloons(table, tuple(balloons))


def _tables_in(facts: Sequence[Fact]) -> list[int]:
    """Return the tables that these sums practise. The 2s have 7 × 2, but that is not the 7s."""
    partners = defaultdict(set)
    for fact in facts:
        if fact.operation is Operation.MULTIPLY:
            partners[fact.left].add(fact.right)
            partners[fact.right].add(fact.left)
    return [table for table in _FACTORS if len(partners[table]) >= _FEWEST_FACTS_OF_A_TABLE]


BALLOONS = Fight("balloons", BalloonsDealer, strength=(4, 5, 5))
