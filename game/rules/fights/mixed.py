"""Beyond: the other five fights' puzzles take turns, with bigger numbers and some below zero."""

import math
from collections.abc import Sequence
from random import Random

from game.rules.facts import Fact, Operation
from game.rules.fights.balloons import Balloons, deal_balloons
from game.rules.fights.fight import FIRST_PHASE, Dealer, Fight, Move, Puzzle
from game.rules.fights.frames import Frames, deal_frames
from game.rules.fights.number_line import LENGTH, PLACES, NumberLine, is_out_of_reach
from game.rules.fights.rock import Rock, RockDealer
from game.rules.fights.shells import Shells, ShellsDealer

HITS_IN_A_TURN = 2
"""Only hits end a turn, so a child who misses tries the kind that they have just been shown."""

_COUNTERS_WORTH = (50, 20, 25)
_TICK_STEPS = (10, 25, 50)
_LINE_START = -LENGTH // 2
_HULLS_IN_TENS = range(21, 51)
_TABLES = (15, 25, 30, 40, 60, 70, 80)
_LARGEST_FACTOR = 10
_PIECE_SIZES = range(13, 26)


class MixedDealer(Dealer):
    """Deals each kind of puzzle in the order of the map, and then goes round again.

    Its numbers are its own, since no one planet's sums would suit all five kinds.
    """

    def __init__(self, facts: Sequence[Fact]) -> None:
        self._shells = ShellsDealer(_additions(), _HULLS_IN_TENS)
        self._rocks = RockDealer(_divisions(), _PIECE_SIZES)
        self._table = 0
        self._turn = 0

    def deal(self, phase: int, last: Move, rng: Random) -> Puzzle:
        turn = self.hits // HITS_IN_A_TURN
        if turn != self._turn:
            self._turn = turn
            self._table = 0
            last = ()  # It was a move at another kind of puzzle, and means nothing here.
        kinds = (self._frames, self._rack, self._line, self._balloons, self._rock)
        return kinds[turn % len(kinds)](phase, last, rng)

    def _frames(self, phase: int, last: Move, rng: Random) -> Frames:
        return deal_frames(phase, last, rng, worth=_COUNTERS_WORTH[phase])

    def _rack(self, phase: int, last: Move, rng: Random) -> Shells:
        """Deal a rack in tens. Three such shells would be too many to add in the head."""
        rack = self._shells.deal(FIRST_PHASE, tuple(shell // 10 for shell in last), rng)
        return Shells(10 * rack.hull, tuple(10 * shell for shell in rack.shells), rack.barrels)

    def _line(self, phase: int, last: Move, rng: Random) -> NumberLine:
        """A turn's first hit must be below zero."""
        places = [_LINE_START + place for place in PLACES]
        if self.hits % HITS_IN_A_TURN == 0:
            places = [place for place in places if place < 0]
        away = [place for place in places if is_out_of_reach(place, last)]
        return NumberLine(rng.choice(away), _TICK_STEPS[phase], _LINE_START)

    def _balloons(self, phase: int, last: Move, rng: Random) -> Balloons:
        """The decoys end in 0 or 5 as the table does, or they could be told by a glance."""
        self._table = self._table or rng.choice(_TABLES)
        step = math.gcd(self._table, 10)
        return deal_balloons(self._table, _LARGEST_FACTOR, last, rng, step)

    def _rock(self, phase: int, last: Move, rng: Random) -> Rock:
        return self._rocks.deal(phase, last, rng)


def _additions() -> list[Fact]:
    return [
        Fact(shell, Operation.ADD, hull - shell)
        for hull in _HULLS_IN_TENS
        for shell in range(1, hull // 2 + 1)
    ]


def _divisions() -> list[Fact]:
    return [
        Fact(pieces * size, Operation.DIVIDE, pieces)
        for pieces in range(2, 7)
        for size in _PIECE_SIZES
    ]


# Even at its weakest, and with every double hit, it lasts until the fifth kind of puzzle.
MIXED = Fight("mixed", MixedDealer, strength=(5, 6, 5), goes_below_zero=True)
