"""To 100: the Baron sits on a number line with ever fewer ticks, and a move says where."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules.facts import Fact
from game.rules.fights.fight import Fight, Move, Puzzle, Ruling

END = 100
NEAR_ENOUGH = 6
"""A shot that lands this close is a hit."""

_BULLSEYE = 1
_TICK_STEPS = (10, 50, END)
_FEWEST_PLACES = 8
# He keeps out of reach of a shot at the middle or at either end, since those need no thought.
_PLACES = [
    place for place in range(END) if all(abs(place - easy) > NEAR_ENOUGH for easy in (0, 50, END))
]


@dataclass(frozen=True)
class NumberLine(Puzzle):
    """Where the Baron is, on a line from 0 to `END`."""

    place: int
    tick_step: int

    @property
    def right_moves(self) -> list[Move]:
        return [(self.place,)]

    def choices(self, loaded: Move) -> range:
        return range(END + 1)

    def judge(self, move: Move) -> Ruling:
        distance = abs(move[0] - self.place)
        if distance <= _BULLSEYE:
            return Ruling.DOUBLE_HIT
        return Ruling.HIT if distance <= NEAR_ENOUGH else Ruling.MISS


class NumberLineDealer:
    """Puts him on the answers to the player's sums, so on whole tens if that is all they have."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        answers = {fact.answer for fact in facts}
        met = [place for place in _PLACES if place in answers]
        has_room = len(met) >= _FEWEST_PLACES and met[-1] - met[0] > END / 2
        self._places = met if has_room else _PLACES

    def deal(self, phase: int, last: Move, rng: Random) -> NumberLine:
        away = [
            place for place in self._places if all(abs(place - shot) > NEAR_ENOUGH for shot in last)
        ]
        return NumberLine(rng.choice(away), _TICK_STEPS[phase])


NUMBER_LINE = Fight("number-line", NumberLineDealer, strength=(7, 6, 6))
