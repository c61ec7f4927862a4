"""Two children against one of the Baron's machines. Each solves the puzzles of their own fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules import IllegalMoveError
from game.rules.facts import Fact
from game.rules.fights.battle import HEARTS, Battle
from game.rules.fights.events import Event, FightEnded
from game.rules.fights.fight import LAST_PHASE, PHASES, Fight, Move
from game.rules.meteors.together.jam import Jam
from game.rules.meteors.together.patience import Patience
from game.rules.timing import Timing

LOCKS = len(PHASES)
"""Each child has this many on the machine, and only their own hits break them."""

_USUAL_SECONDS = 60
_FEWEST_HITS = 5
_MOST_HITS = 30
_EACH_FURTHER_NUMBER = 0.5  # A move of two numbers takes half as long again as a move of one.
_SHARE_FOR_THE_LOCKS = 0.6
_MISSES_FOR_A_JAM = 2
_POINTS_FOR_THE_MACHINE = 2800
_POINTS_A_HEART = 200


@dataclass(frozen=True)
class Challenger:
    """What one child brings to the fight."""

    fight: Fight
    facts: Sequence[Fact]
    pace: float
    timing: Timing = Timing.USUAL


class Raid:
    """The machine and the hearts, which are shared. The moves are made on its `flanks`.

    A slow child's hit does more damage than a quick one's, so that each breaks about half of the
    machine in the same time. Neither has a turn to wait for, and neither can win alone.
    """

    def __init__(
        self, challengers: Sequence[Challenger], rng: Random, spare_hearts: int = 0
    ) -> None:
        self.hearts = HEARTS
        self.flanks: tuple[Flank, ...] = ()
        flanks = tuple(Flank(self, challenger, rng) for challenger in challengers)
        seconds = max(_USUAL_SECONDS, *(_FEWEST_HITS * flank.seconds_a_move for flank in flanks))
        for flank in flanks:
            flank.share = min(round(seconds / flank.seconds_a_move), _MOST_HITS)
        self.flanks = flanks
        self.hearts += spare_hearts

    @property
    def broken(self) -> float:
        """How much of the machine is broken, from 0 to 1. It holds while any lock does."""
        if not self.flanks:
            return 0
        by_hits = sum(flank.damage / flank.share for flank in self.flanks) / len(self.flanks)
        locks_left = max(flank.locks_left for flank in self.flanks)
        return min(by_hits, 1 - locks_left / (4 * LOCKS))

    @property
    def phase(self) -> int:
        return min(int(self.broken * len(PHASES)), LAST_PHASE)

    @property
    def won(self) -> bool:
        return self.broken == 1

    @property
    def over(self) -> bool:
        return self.won or self.hearts == 0

    @property
    def correction(self) -> Move | None:
        """The right move that either child is being shown after a miss."""
        return next((flank.correction for flank in self.flanks if flank.correction), None)

    @property
    def score(self) -> int:
        for_hearts = _POINTS_A_HEART * self.hearts if self.won else 0
        return round(_POINTS_FOR_THE_MACHINE * self.broken) + for_hearts


class Flank(Battle):
    """One child's side of a raid: their own puzzles and clock, against the shared machine."""

    def __init__(self, raid: Raid, challenger: Challenger, rng: Random) -> None:
        self._raid = raid
        super().__init__(
            challenger.fight, challenger.facts, rng, challenger.pace, timing=challenger.timing
        )
        further_numbers = len(self.puzzle.right_moves[0]) - 1
        self.seconds_a_move = challenger.pace * (1 + _EACH_FURTHER_NUMBER * further_numbers)
        self.share = _FEWEST_HITS
        """The hits with which this child would break half of the machine."""
        self.jam = Jam(_MISSES_FOR_A_JAM)
        self.patience = Patience(self.seconds_a_move, challenger.timing)

    def advance(self, seconds: float) -> list[Event]:
        events = super().advance(seconds)
        if self.locks_left:  # Once they are off, the friend can finish the fight alone.
            self.patience.advance(seconds, is_jammed=self.jam.seconds_left > 0)
        self.jam.advance(seconds)
        if self.patience.has_run_out and not self.over:
            self.hearts = 0
            events.append(FightEnded(won=False))
        return events

    def go_on(self) -> None:
        if self.jam.seconds_left:
            raise IllegalMoveError("the gun is jammed")
        super().go_on()

    def _hit(self, is_double: bool) -> list[Event]:
        self.jam.clear()
        self.patience.renew(self.seconds_a_move)
        return super()._hit(is_double)

    def _pay_for_a_miss(self, too_slow: bool) -> None:
        """Only the first of a run of wrong moves costs a heart, since it is the friend's too."""
        if too_slow or not self.jam.misses_in_a_row:
            super()._pay_for_a_miss(too_slow)
        if not too_slow:
            self.jam.note_miss()
            self.patience.note_miss()

    @property
    def locks_left(self) -> int:
        hits_for_all = round(_SHARE_FOR_THE_LOCKS * self.share)
        return max(0, LOCKS - LOCKS * self.damage // hits_for_all)

    @property
    def hearts(self) -> int:
        return self._raid.hearts

    @hearts.setter
    def hearts(self, hearts: int) -> None:
        self._raid.hearts = hearts

    @property
    def phase(self) -> int:
        return self._raid.phase

    @property
    def won(self) -> bool:
        return self._raid.won
