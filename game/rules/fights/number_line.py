"""To 100: the Baron sits on a number line with ever fewer ticks, and a move says where."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules.facts import Fact
from game.rules.fights.fight import Dealer, Fight, Move, Puzzle, Ruling

LENGTH = 100
NEAR_ENOUGH = 6
"""A shot that lands this close is a hit."""

_BULLSEYE = 1
_TICK_STEPS = (10, 50, LENGTH)
_FEWEST_PLACES = 8


def is_out_of_reach(place: int, shots: Sequence[int]) -> bool:
    return all(abs(place - shot) > NEAR_ENOUGH for shot in shots)


# He keeps out of reach of a shot at the middle or at either end, since those need no thought.
PLACES = [place for place in range(LENGTH) if is_out_of_reach(place, (0, 50, LENGTH))]


@dataclass(frozen=True)
class NumberLine(Puzzle):
    """Where the Baron is, on a line that is `LENGTH` long."""

    place: int
    tick_step: int
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + LENGTH

    def share_at(self, number: int) -> float:
        """Return how far along the line a number is, from 0 to 1."""
        return (number - self.start) / LENGTH

    def ticks(self, every_ten: bool) -> range:
        return range(self.start, self.end + 1, 10 if every_ten else self.tick_step)

    @property
    def right_moves(self) -> list[Move]:
        return [(self.place,)]

    def choices(self, loaded: Move) -> range:
        return range(self.start, self.end + 1)

    def judge(self, move: Move) -> Ruling:
        distance = abs(move[0] - self.place)
        if distance <= _BULLSEYE:
            return Ruling.DOUBLE_HIT
        return Ruling.HIT if distance <= NEAR_ENOUGH else Ruling.MISS


class NumberLineDealer(Dealer):
    """Puts him on the answers to the player's sums, so on whole tens if that is all they have."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        answers = {fact.answer for fact in facts}
        met = [place for place in PLACES if place in answers]
        has_room = len(met) >= _FEWEST_PLACES and met[-1] - met[0] > LENGTH / 2
        self._places = met if has_room else PLACES

    def deal(self, phase: int, last: Move, rng: Random) -> NumberLine:
        away = [place for place in self._places if is_out_of_reach(place, last)]
        return NumberLine(rng.choice(away), _TICK_STEPS[phase])


NUMBER_LINE = Fight("number-line", NumberLineDealer, strength=(7, 6, 6))
