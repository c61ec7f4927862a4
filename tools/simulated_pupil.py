"""A made-up child who answers sums, for the tools that need a class to look at.

The child has been taught as far as one planet of the map. It knows nothing of the difficulties
that the game's learner model uses, so the model is not being tried against itself.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from game.learning.star_map import PATH
from game.levels.sums import QUIZ_LEVELS
from game.rules.facts import Fact
from game.rules.families import usual_misses
from game.rules.questions import Question
from game.rules.quiz import QuizGame, QuizSettings

# A child slips even on a known sum, and sometimes hits on an unknown one.
_BEST_CHANCE = 0.97
_WORST_CHANCE = 0.03
_SHARE_OF_WEAK_SPOTS = 0.1
_WEAK_SPOT_PLANETS = 4
"""A weak spot is as hard as a sum from this many planets further on."""


@cache
def _first_planets() -> dict[Fact, int]:
    """Return the place on the map at which each fact is first asked."""
    first: dict[Fact, int] = {}
    for place, name in enumerate(PATH):
        for fact in QUIZ_LEVELS.find(name).settings.pool:
            first.setdefault(fact, place)
    return first


class SimulatedPupil:
    """A child who mostly knows the sums up to the planet `taught`, and learns by meeting others."""

    def __init__(self, taught: str, rng: Random) -> None:
        self._taught = PATH.index(taught)
        self._rng = rng
        self._meetings: Counter[Fact] = Counter()
        self._weak_spots: dict[Fact, bool] = {}
        self._seconds = 0.0

    def clock(self) -> float:
        return self._seconds

    def play_quiz(self, settings: QuizSettings, planned: Sequence[Fact] = ()) -> QuizGame:
        return self.play(QuizGame(settings, self._rng, self.clock, planned))

    def play(self, game: QuizGame) -> QuizGame:
        while True:
            game.answer(self._answer(game.question.asked))
            if game.must_retype:
                game.retype(game.question.answer)
            if game.over:
                return game
            game.next_question()

    def _answer(self, question: Question) -> int:
        fact = question.fact
        rng = self._rng
        # The first planets leave out 3 + 0 as too easy. It is no harder than 3 + 1.
        like = fact._replace(left=fact.left or 1, right=fact.right or 1)
        first = min(_first_planets().get(each, len(PATH)) for each in (fact, like))
        ahead = first - self._taught
        if self._weak_spots.setdefault(fact, rng.random() < _SHARE_OF_WEAK_SPOTS):
            ahead += _WEAK_SPOT_PLANETS
        # The chance is a half for a sum two and a half planets ahead, and rises with each meeting.
        ease = (2.5 - ahead) / 1.5 + 0.4 * self._meetings[fact]
        chance = _WORST_CHANCE + (_BEST_CHANCE - _WORST_CHANCE) / (1 + math.exp(-ease))
        self._meetings[fact] += 1
        self._seconds += rng.uniform(2, 5) + 8 * (1 - chance)
        if rng.random() < chance:
            return question.answer
        slips = [*sorted(usual_misses(question.backwards)), question.answer + 3]
        return rng.choice([slip for slip in slips if slip >= 0 and slip != question.answer])
