"""A short flight that finds where on the map a child should start.

It climbs a ladder of levels. Two right answers pass a rung, and two wrong ones end the flight.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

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
_RIGHT_TO_PASS = 2
_WRONG_TO_STOP = 2
_FACTS_TO_CHOOSE_FROM = 40


def starting_planet(answers: Sequence[Answer]) -> str:
    """Return the planet on which a child starts after giving these answers."""
    planets = [*LADDER.values(), _AFTER_THE_LADDER]
    return planets[_climb(answers).rungs_passed]


class _Climb(NamedTuple):
    """How far up the ladder some answers have got."""

    rungs_passed: int
    over: bool


def _climb(answers: Sequence[Answer]) -> _Climb:
    rungs_passed = 0
    right = 0
    wrong = 0
    for answer in answers:
        if answer.right:
            right += 1
        else:
            wrong += 1
        if right == _RIGHT_TO_PASS:
            rungs_passed += 1
            right = 0
            wrong = 0
        if wrong == _WRONG_TO_STOP or rungs_passed == len(LADDER):
            return _Climb(rungs_passed, over=True)
    return _Climb(rungs_passed, over=len(answers) >= _MOST_QUESTIONS)


class FirstFlight(QuizGame):
    """A Quiz whose questions are dealt one at a time, since each depends on the answers so far."""

    def __init__(self, rungs: Sequence[QuizSettings], rng: Random, clock: Clock) -> None:
        """`rungs` holds the settings of the levels in `LADDER`."""
        self._rungs = rungs
        self._rng = rng
        super().__init__(replace(rungs[0], questions=_MOST_QUESTIONS, retype=False), rng, clock)
        self._questions.clear()
        self._deal_one()

    def next_question(self) -> None:
        super().next_question()
        self._deal_one()

    @property
    def over(self) -> bool:
        return _climb(self.answers).over

    @property
    def stars(self) -> int:
        """Always 0, since the flight is meant to end in mistakes."""
        return 0

    def _deal_one(self) -> None:
        """Ask from the rung's harder half, so that a lucky 1 + 0 passes nothing."""
        asked = {answer.fact for answer in self.answers}
        rung = self._rungs[_climb(self.answers).rungs_passed]
        facts = [fact for fact in rung.facts if fact not in asked]
        facts = self._rng.sample(facts, min(len(facts), _FACTS_TO_CHOOSE_FROM))
        facts.sort(key=lambda fact: family_of(fact).difficulty(fact))
        harder_half = facts[len(facts) // 2 :]
        self._questions.append(QandA(self._rng, among=harder_half))
