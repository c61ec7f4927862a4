"""What every fight has: a record, a dealer, and the puzzles that it deals."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from game.rules.facts import Fact
from game.rules.questions import Question

Move = tuple[int, ...]
"""The numbers of one move, in the order in which they were entered. Most moves have only one."""

FIRST_PHASE = 0
MIDDLE_PHASE = 1
LAST_PHASE = 2
PHASES = (FIRST_PHASE, MIDDLE_PHASE, LAST_PHASE)


class Ruling(Enum):
    """What a puzzle says of the numbers that have been entered so far."""

    UNFINISHED = auto()
    MISS = auto()
    HIT = auto()
    DOUBLE_HIT = auto()


class Puzzle(ABC):
    """What the Baron shows for one move. It is a value, and never changes."""

    shows_a_picture = False
    """Its sums can be counted on the screen, so an answer is saved as one that had help."""

    @property
    @abstractmethod
    def right_moves(self) -> Sequence[Move]:
        """The moves that the player can be expected to find. There may be others."""

    @abstractmethod
    def choices(self, loaded: Move) -> Sequence[int]:
        """Return the numbers that can follow `loaded`. Any other is refused, and costs nothing."""

    def judge(self, move: Move) -> Ruling:
        return Ruling.HIT if move in self.right_moves else Ruling.MISS

    def can_hit(self, move: Move) -> bool:
        """Tell whether a move is right, or is the start of one that is."""
        ruling = self.judge(move)
        if ruling is Ruling.UNFINISHED:
            return any(self.can_hit((*move, number)) for number in self.choices(move))
        return ruling is not Ruling.MISS

    def correction(self, move: Move) -> Move:
        """Return the right move to show after a wrong one: that which starts most like it."""
        if not move:
            return self.right_moves[0]
        return min(self.right_moves, key=lambda right: abs(right[0] - move[0]))

    def question_in(self, move: Move) -> Question | None:
        """Return the sum that a move's last number answers, if it is plainly just one."""
        return None


class Dealer(ABC):
    """Makes one fight's puzzles."""

    hits = 0
    """The right moves so far, which the battle counts for it."""

    @abstractmethod
    def deal(self, phase: int, last: Move, rng: Random) -> Puzzle:
        """Return a puzzle that the `last` move, made again, would not solve."""


@dataclass(frozen=True)
class Fight:
    """One of the Baron's fights."""

    name: str
    dealer: Callable[[Sequence[Fact]], Dealer]
    """It is given the sums that the player has been flying with, and keeps to their numbers."""
    strength: tuple[int, int, int]
    """The hits that each phase takes."""
    goes_below_zero: bool = False
    """A move may be a negative number, so the player needs a minus key."""


def plainly_meant(given: int, questions: Sequence[Question]) -> Question | None:
    """Return the sum that a number answers, or the only one that it can have been a slip at.

    A teacher's report is made from this, so it is better to blame no sum than the wrong one.
    """
    if len(questions) == 1:
        return questions[0]
    answered = [question for question in questions if question.answer == given]
    slips = [question for question in questions if abs(question.answer - given) == 1]
    likely = answered or slips
    return likely[0] if len(likely) == 1 else None
