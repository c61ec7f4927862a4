"""Simulation: how Practice and the first flight treat pupils from weak to strong.

The pupils are a model, not children. The figures describe the game's choices and nothing else.
"""

import argparse
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import mean, median

from game.learning.first_flight import LADDER, FirstFlight, starting_planet
from game.learning.learner import Learner
from game.learning.practice import plan
from game.levels.sums import QUIZ_LEVELS
from tools.simulated_pupil import SimulatedPupil

PUPILS = (
    "adding-to-10",
    "within-10",
    "crossing-ten",
    "two-digits",
    "within-100",
    "times-4",
    "mixed-tables",
)
"""The planet up to which each kind of pupil has been taught."""

_FIRST_ROUNDS = 3
_ROUNDS = 21
_ROUNDS_A_WEEK = 3
_PRACTICE = QUIZ_LEVELS.find("practice").settings
_RUNGS = [QUIZ_LEVELS.find(name).settings for name in LADDER]


def share_right(taught: str, seed: int) -> float:
    """Return the share of Practice that a new pupil gets right, after the first rounds."""
    rng = Random(seed)
    learner = Learner()
    scores = []
    pupil = SimulatedPupil(taught, rng)
    for number in range(_ROUNDS):
        day = date(2026, 9, 7) + timedelta(weeks=number // _ROUNDS_A_WEEK)
        planned = plan(learner, _PRACTICE.pool, _PRACTICE.questions, day, rng)
        game = pupil.play_quiz(_PRACTICE, planned)
        learner.add_round(game.answers, day)
        scores.append(game.score / _PRACTICE.questions)
    return mean(scores[_FIRST_ROUNDS:])


def first_flight(taught: str, seed: int) -> tuple[str, int]:
    """Return where a pupil is placed, and after how many questions."""
    rng = Random(seed)
    pupil = SimulatedPupil(taught, rng)
    answers = pupil.play(FirstFlight(_RUNGS, rng, pupil.clock)).answers
    return starting_planet(answers), len(answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    seeds = range(parser.parse_args().pupils)
    print(f"SIMULATION: {len(seeds)} model pupils of each kind\n")
    print("| Taught up to | Practice right | Most often placed at | Questions (most) |")
    print("|---|--:|---|--:|")
    for taught in PUPILS:
        shares = [share_right(taught, seed) for seed in seeds]
        places, lengths = zip(*(first_flight(taught, seed) for seed in seeds), strict=True)
        [(usual, count)] = Counter(places).most_common(1)
        print(
            f"| `{taught}` | {mean(shares):.0%} ({min(shares):.0%} to {max(shares):.0%}) "
            f"| `{usual}`, {count / len(seeds):.0%} | {median(lengths):.0f} ({max(lengths)}) |"
        )


if __name__ == "__main__":
    main()
