"""Guess for two: one child hides a number and the other seeks it, and then they swap.

The hider says whether each guess is too high or too low. Each search is still a plain `GuessGame`,
which gives the true reply whatever the hider says, so a slip or a fib cannot spoil the friend's go.
"""

import math
from enum import Enum, auto
from random import Random

from game.rules import IllegalMoveError
from game.rules.guess import GuessGame, GuessSettings, Reply
from game.rules.sides import Side
from game.rules.stopwatch import Clock


class Turn(Enum):
    """What the game is waiting for."""

    HIDE = auto()
    GUESS = auto()
    CALL = auto()
    """The hider must say which way their number is."""
    SWAP = auto()
    """A search has ended. After the second, the game is over."""


class HideAndSeek:
    """Two searches, one by each side. The one with fewer guesses wins."""

    def __init__(self, settings: GuessSettings, hider: Side, rng: Random, clock: Clock) -> None:
        self.settings = settings
        self.hider = hider
        self.turn = Turn.HIDE
        self.searches: dict[Side, GuessGame] = {}
        """Each seeker's search, from when its number is hidden."""
        self.asked = settings.minimum
        """The guess that waits for the hider's call."""
        self._rng = rng
        self._clock = clock

    @property
    def seeker(self) -> Side:
        return self.hider.other

    @property
    def search(self) -> GuessGame:
        return self.searches[self.seeker]

    def hide(self, number: int) -> bool:
        """Hide a number, and tell whether it was taken. One outside the range is not."""
        self._expect(Turn.HIDE)
        if not self.settings.minimum <= number <= self.settings.maximum:
            return False
        self.searches[self.seeker] = GuessGame(self.settings, self._rng, self._clock)
        self.search.secret = number
        self.turn = Turn.GUESS
        return True

    def guess(self, number: int) -> Reply | None:
        """Return the reply to a hit or a refused guess. Any other waits for the hider's call."""
        self._expect(Turn.GUESS)
        search = self.search
        if number == search.secret or search.refusal_of(number):
            return self._make_the_guess(number)
        self.asked = number
        self.turn = Turn.CALL
        return None

    def call(self) -> Reply:
        """The hider has spoken. Return the true reply, for them to be told if it differs."""
        self._expect(Turn.CALL)
        return self._make_the_guess(self.asked)

    def swap(self) -> None:
        """Let the first seeker hide a number."""
        self._expect(Turn.SWAP)
        if self.over:
            raise IllegalMoveError("the game is over")
        self.hider = self.seeker
        self.turn = Turn.HIDE

    @property
    def over(self) -> bool:
        return [search.over for search in self.searches.values()] == [True, True]

    @property
    def winner(self) -> Side | None:
        if not self.over:
            return None
        left, right = (self._guesses_needed(side) for side in Side)
        if left == right:
            return None
        return Side.LEFT if left < right else Side.RIGHT

    def _guesses_needed(self, side: Side) -> float:
        search = self.searches[side]
        return search.guesses_made if search.won else math.inf

    def _make_the_guess(self, number: int) -> Reply:
        reply = self.search.guess(number)
        self.turn = Turn.SWAP if self.search.over else Turn.GUESS
        return reply

    def _expect(self, turn: Turn) -> None:
        if self.turn is not turn:
            raise IllegalMoveError(f"it is the turn to {self.turn.name}, not to {turn.name}")
