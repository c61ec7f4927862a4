"""A short flight that finds where on the map a child should start.

It climbs a ladder of levels. Two right answers pass a rung, and two wrong ones end the flight.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.rules.families import family_of
from game.rules.quiz import Answer, QandA, QuizGame, QuizSettings
from game.rules.stopwatch import Clock

FIRST_FLIGHT = "first-flight"

LADDER = {
    "adding-to-10": "adding-to-5",
    "taking-from-10": "taking-from-10",
    "teens": "teens",
    "crossing-ten": "over-ten",
    "two-digits": "tens",
    "carrying": "carrying",
    "times-5": "times-2",
    "mixed-tables": "times-3",
}
"""Each rung's level, and the planet for a child who stops there."""

_AFTER_THE_LADDER = "divide-by-2-5-10"
_MOST_QUESTIONS = 20


def starting_planet(answers: Sequence[Answer]) -> str:
    return [*LADDER.values(), _AFTER_THE_LADDER][_climb(answers)[0]]


def _climb(answers: Sequence[Answer]) -> tuple[int, bool]:
    """Return how many rungs are passed, and whether the flight is over."""
    rungs = right = wrong = 0
    for answer in answers:
        if answer.right:
            right += 1
        else:
            wrong += 1
        if right == 2:
            rungs, right, wrong = rungs + 1, 0, 0
        if wrong == 2 or rungs == len(LADDER):
            return rungs, True
    return rungs, len(answers) >= _MOST_QUESTIONS


class FirstFlight(QuizGame):
    """`rungs` holds the settings of the levels in `LADDER`."""

    def __init__(self, rungs: Sequence[QuizSettings], rng: Random, clock: Clock) -> None:
        self._rungs, self._rng = rungs, rng
        super().__init__(replace(rungs[0], questions=_MOST_QUESTIONS, retype=False), rng, clock)
        self._questions.clear()
        self._deal_one()

    def next_question(self) -> None:
        super().next_question()
        self._deal_one()

    @property
    def over(self) -> bool:
        return _climb(self.answers)[1]

    @property
    def stars(self) -> int:
        return 0

    def _deal_one(self) -> None:
        """Ask from the rung's harder half, so that a lucky 1 + 0 passes nothing."""
        asked = {answer.fact for answer in self.answers}
        facts = [fact for fact in self._rungs[_climb(self.answers)[0]].facts if fact not in asked]
        facts = self._rng.sample(facts, min(len(facts), 40))
        facts.sort(key=lambda fact: family_of(fact).difficulty(fact))
        self._questions.append(QandA(self._rng, among=facts[len(facts) // 2 :]))
