"""A made-up child who answers quiz questions, for the tools that need a class to look at."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from game.rules.facts import Fact, Operation
from game.rules.quiz import QuizGame, QuizSettings

_SURE = 0.97
_UNSURE = 0.25


class SimulatedPupil:
    """Is nearly always right, but for some weak facts that improve each time they are met.

    `learning` is the share of the gap between unsure and sure that one meeting closes.
    """

    def __init__(self, weak: Collection[Fact], learning: float, rng: Random) -> None:
        self.weak = frozenset(weak)
        self.meetings: Counter[Fact] = Counter()
        self._learning = learning
        self._mixes_up_signs = rng.random() < 0.3
        self._rng = rng
        self._seconds = 0.0

    def play_quiz(self, settings: QuizSettings, planned: Sequence[Fact] = ()) -> QuizGame:
        game = QuizGame(settings, self._rng, lambda: self._seconds, planned)
        while True:
            self._seconds += self._rng.uniform(2, 14 if game.fact in self.weak else 7)
            game.answer(self._answer(game.fact))
            if game.must_retype:
                game.retype(game.fact.answer)
            if game.over:
                return game
            game.next_question()

    def _answer(self, fact: Fact) -> int:
        gap = (_SURE - _UNSURE) * (1 - self._learning) ** self.meetings[fact]
        self.meetings[fact] += 1
        if self._rng.random() < _SURE - (gap if fact in self.weak else 0):
            return fact.answer
        if self._mixes_up_signs and fact.operation is Operation.SUBTRACT and fact.right:
            return fact.left + fact.right
        return abs(fact.answer + self._rng.choice((-1, 1, 1, -2, 2, 3)))
