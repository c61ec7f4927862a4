"""Dividing: say how many equal pieces the Baron's rock breaks into, and then how big each is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules.facts import Fact, Operation
from game.rules.fights.fight import PHASES, Dealer, Fight, Move, Puzzle, Ruling
from game.rules.questions import Question

PIECES = range(2, 13)
MANY_PIECES = 6
"""Breaking the rock into this many, or more, counts double."""

_SMALLEST_ROCK = 8  # A smaller one leaves too few choices to go wrong with.
_FEWEST_ROCKS = 9
_EASIEST_DIVISORS = (2, 5, 10)


@dataclass(frozen=True)
class Rock(Puzzle):
    """A rock, and the ways in which it may be broken."""

    size: int
    known: tuple[int, ...]
    """Its divisors that the player's own sums have met. The others work too."""
    barred: int | None
    """The last move's divisor. Without this, halving would do for most rocks."""

    @property
    def right_moves(self) -> list[Move]:
        return [(pieces, self.size // pieces) for pieces in self.known]

    @property
    def can_be_hit_twice(self) -> bool:
        return any(pieces >= MANY_PIECES and self.size % pieces == 0 for pieces in self.choices(()))

    def choices(self, loaded: Move) -> Sequence[int]:
        if loaded:
            return range(1, self.size + 1)
        return [pieces for pieces in PIECES if pieces < self.size and pieces != self.barred]

    def judge(self, move: Move) -> Ruling:
        pieces = move[0]
        if self.size % pieces:
            return Ruling.MISS
        if len(move) == 1:
            return Ruling.UNFINISHED
        if pieces * move[1] != self.size:
            return Ruling.MISS
        return Ruling.DOUBLE_HIT if pieces >= MANY_PIECES else Ruling.HIT

    def correction(self, move: Move) -> Move:
        """Keep the player's own divisor, if it was one."""
        if move and self.size % move[0] == 0:
            return move[0], self.size // move[0]
        return super().correction(move)

    def question_in(self, move: Move) -> Question | None:
        """Choosing a divisor is no one sum, but the size of the pieces is."""
        return Question(Fact(self.size, Operation.DIVIDE, move[0])) if len(move) > 1 else None


class RockDealer(Dealer):
    """Takes its rocks from the player's divisions, and the bigger ones later."""

    def __init__(self, facts: Sequence[Fact], piece_sizes: range = PIECES) -> None:
        self._divisors = _divisors_by_rock(facts, piece_sizes)
        if len(self._divisors) < _FEWEST_ROCKS:
            self._divisors = _divisors_by_rock(_easy_sums(), PIECES)

    def deal(self, phase: int, last: Move, rng: Random) -> Rock:
        barred = last[0] if last else None
        usable = [size for size in sorted(self._divisors) if self._divisors[size] != {barred}]
        # Each phase has half of the rocks: the smaller half, the middle half, the larger half.
        quarter = len(usable) / (len(PHASES) + 1)
        size = rng.choice(usable[round(phase * quarter) : round((phase + 2) * quarter)])
        return Rock(size, tuple(sorted(self._divisors[size] - {barred})), barred)


def _divisors_by_rock(facts: Sequence[Fact], piece_sizes: range) -> dict[int, set[int]]:
    """Whoever knows 35 ÷ 5 = 7 can break 35 into 5 pieces or into 7."""
    divisors: dict[int, set[int]] = defaultdict(set)
    for fact in facts:
        is_a_split = fact.operation is Operation.DIVIDE and fact.right in PIECES
        if is_a_split and fact.answer in piece_sizes:
            divisors[fact.left] |= {pieces for pieces in fact.parts if pieces in PIECES}
    return {size: known for size, known in divisors.items() if size >= _SMALLEST_ROCK}


def _easy_sums() -> list[Fact]:
    """Return the first divisions, for a player whose own sums make too few rocks."""
    return [
        Fact(divisor * answer, Operation.DIVIDE, divisor)
        for divisor in _EASIEST_DIVISORS
        for answer in PIECES
    ]


ROCK = Fight("rock", RockDealer, strength=(5, 5, 6))
