"""Simulation: how much sooner `practice` meets a pupil's weak facts than `classic` does.

The pupils are a model, not children. The figures describe the scheduling and nothing else.
"""

import argparse
from random import Random
from statistics import mean, median
from typing import NamedTuple

from game.games.quiz import QUIZ
from game.learning.practice import Deck
from game.rules.facts import Fact, Lesson, all_facts
from game.rules.quiz import QuizSettings
from tools.simulated_pupil import SimulatedPupil

_WEAK_FACTS = 30
_EARLY_ROUNDS = 30
_ROUNDS = 600  # Long enough for even `classic` to ask nearly every fact several times.


class Run(NamedTuple):
    waits: list[int]
    """The rounds from each miss of a weak fact to its next asking."""
    early_weak_questions: int
    early_known: int
    rounds_to_meet_all: int
    rounds_to_drill_half: int
    """Until half of the weak facts have been asked four times."""


def simulate(settings: QuizSettings, seed: int) -> Run:
    rng = Random(seed)
    weak = rng.sample([f for f in all_facts() if f.belongs_to(Lesson.CROSSING_TEN)], _WEAK_FACTS)
    pupil, deck, facts = SimulatedPupil(weak, learning=0.3, rng=rng), Deck(), settings.facts
    asked_in: dict[Fact, list[int]] = {fact: [] for fact in weak}
    missed_in: dict[Fact, int] = {}
    waits, early_known = [], 0
    for number in range(1, _ROUNDS + 1):
        planned = deck.plan(facts, settings.questions, rng) if settings.practice else []
        answers = pupil.play_quiz(settings, planned).answers
        deck.add_round(answers)
        for answer in (answer for answer in answers if answer.fact in asked_in):
            asked_in[answer.fact].append(number)
            if answer.fact in missed_in:
                waits.append(number - missed_in.pop(answer.fact))
            if not answer.right:
                missed_in[answer.fact] = number
        if number == _EARLY_ROUNDS:
            early_known = deck.count_known()
    histories = [[*rounds, *[_ROUNDS] * 4] for rounds in asked_in.values()]
    return Run(
        waits,
        sum(number <= _EARLY_ROUNDS for rounds in histories for number in rounds),
        early_known,
        max(rounds[0] for rounds in histories),
        sorted(rounds[3] for rounds in histories)[_WEAK_FACTS // 2 - 1],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    pupils = parser.parse_args().pupils
    print(f"SIMULATION: {pupils} model pupils, each weak on {_WEAK_FACTS} of the 462 facts")
    for name in ("classic", "practice"):
        level = QUIZ.levels.find(name)
        runs = [simulate(level.settings, seed) for seed in range(pupils)]
        waits = [wait for run in runs for wait in run.waits]
        figures = {
            "rounds until a missed fact returns, median": median(waits),
            "rounds until a missed fact returns, worst": max(waits),
            "rounds until every weak fact is met": mean(r.rounds_to_meet_all for r in runs),
            "rounds until half are asked 4 times": mean(r.rounds_to_drill_half for r in runs),
            f"weak questions in {_EARLY_ROUNDS} rounds": mean(r.early_weak_questions for r in runs),
            f"facts known after {_EARLY_ROUNDS} rounds": mean(r.early_known for r in runs),
        }
        print(name)
        for meaning, figure in figures.items():
            print(f"  {meaning:<46}{figure:6.0f}")


if __name__ == "__main__":
    main()
