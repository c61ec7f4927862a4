"""Simulation: whether a quick child meets something new in every lesson of a term.

The child is a model. It plays by the real rules, and always takes the quickest way through the
map, which is the Quiz. New means one of these, for the first time: a planet finished, a pal freed,
grown or crowned, an ornament for the garden, or a prize. A third star, a best score and a meal do
not count, and nor does anything in Meteors.
"""

import argparse
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from statistics import mean

from game.games.quiz.begin import outcome
from game.learning.ending import planet_that_glows
from game.learning.first_flight import FIRST_FLIGHT, LADDER, FirstFlight
from game.learning.garden import Age
from game.learning.keepers import KEEPERS
from game.learning.news import Snapshot
from game.learning.practice import plan
from game.learning.progress import Progress
from game.learning.results import GARDEN, Outcome, Result
from game.learning.star_map import PATH
from game.learning.visit import Visit
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.questions import Question
from game.rules.quiz import QuizGame, QuizSettings

WEEKS = 12
LESSON_MINUTES = 20
AFTERNOON_MINUTES = 4 * 60

_FIRST_MONDAY = datetime(2026, 9, 7, 9, tzinfo=UTC)
_WEEKDAYS = (0, 3)
_SECONDS_PER_ANSWER = 3
_ACCURACY = 0.95
_SECONDS_AFTER_A_MISS = 6
_SECONDS_BETWEEN_ROUNDS = 12
_SECONDS_PER_CELEBRATION = 4


@cache
def _sums_of(level: str) -> QuizSettings:
    return QUIZ_LEVELS.find(level).settings


class QuickChild:
    """A child who knows nearly every sum. One who `skips_ahead` takes the first flight."""

    def __init__(self, seed: int, skips_ahead: bool, visits_the_garden: bool = True) -> None:
        self.progress = Progress()
        self._rng = Random(seed)
        self._skips_ahead = skips_ahead
        self._visits_the_garden = visits_the_garden
        self._now = _FIRST_MONDAY
        self._new = 0

    def play(self, start: datetime, minutes: int) -> int:
        """Feed the pals, and then play until the time is up. Return how many things were new."""
        self._now = start
        self._new = 0
        if self._visits_the_garden:
            self._feed_the_pals()
        while self._now < start + timedelta(minutes=minutes):
            self._play_a_round()
        return self._new

    def _play_a_round(self) -> None:
        """Fly to the planet that glows. With every star won, play Practice."""
        progress = self.progress
        level = planet_that_glows(progress) or "practice"
        if self._skips_ahead and progress.is_new_to_the_map:
            level = FIRST_FLIGHT
        game = self._new_round(level)
        while True:
            game.answer(self._answer(game.question.asked))
            if game.must_retype:
                game.retype(game.question.answer)
            if game.over:
                break
            game.next_question()
        self._save(GameName.QUIZ, level, outcome(game))

    def _new_round(self, level: str) -> QuizGame:
        if level == FIRST_FLIGHT:
            return FirstFlight([_sums_of(rung) for rung in LADDER], self._rng, self._clock)
        sums = _sums_of(level)
        planned = []
        if sums.practice:
            today = self._now.date()
            planned = plan(self.progress.learner, sums.pool, sums.questions, today, self._rng)
        return QuizGame(sums, self._rng, self._clock, planned)

    def _feed_the_pals(self) -> None:
        visit = Visit(self.progress, self._now.date(), _sums_of, self._rng)
        while hungry := visit.hungry():
            question = visit.ask(hungry[0])
            visit.answer(question, self._answer(question), _SECONDS_PER_ANSWER)
        if fed := visit.outcome():
            self._save(GameName.METEORS, GARDEN, fed)

    def _answer(self, question: Question) -> int:
        is_right = self._rng.random() < _ACCURACY
        self._spend(_SECONDS_PER_ANSWER + (0 if is_right else _SECONDS_AFTER_A_MISS))
        return question.answer if is_right else question.answer + 1

    def _save(self, game: GameName, level: str, played: Outcome) -> None:
        before = Snapshot(self.progress)
        planets_before = self._planets_finished()
        signed = {"id": "", "player": "Quick", "pupil_id": None, "finished": self._now}
        self.progress.add(Result.of(played, game=game, level=level, **signed))
        news = Snapshot(self.progress).news_since(before)
        self._new += len(news) + self._planets_finished() - planets_before
        self._spend(_SECONDS_BETWEEN_ROUNDS + _SECONDS_PER_CELEBRATION * len(news))

    def _planets_finished(self) -> int:
        return sum(map(self.progress.has_finished, PATH))

    def _spend(self, seconds: float) -> None:
        self._now += timedelta(seconds=seconds)

    def _clock(self) -> float:
        return self._now.timestamp()


def lessons() -> Iterator[datetime]:
    for week in range(WEEKS):
        for weekday in _WEEKDAYS:
            yield _FIRST_MONDAY + timedelta(weeks=week, days=weekday)


def term_of(child: QuickChild) -> list[int]:
    """Return how many things were new in each lesson."""
    return [child.play(start, LESSON_MINUTES) for start in lessons()]


def after_an_afternoon(seed: int) -> Snapshot:
    child = QuickChild(seed, skips_ahead=False)
    child.play(_FIRST_MONDAY, AFTERNOON_MINUTES)
    return Snapshot(child.progress)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=20)
    seeds = range(parser.parse_args().children)
    print(f"SIMULATION: {len(seeds)} model children of each kind\n")
    print(f"| Child | Lessons with something new, of {len(list(lessons()))}: mean | Fewest |")
    print("|---|--:|--:|")
    for kind, skips_ahead, visits in (
        ("Starts at the first planet", False, True),
        ("Takes the first flight", True, True),
        ("Never opens the garden", False, False),
    ):
        terms = [term_of(QuickChild(seed, skips_ahead, visits)) for seed in seeds]
        counts = [sum(new > 0 for new in term) for term in terms]
        print(f"| {kind} | {mean(counts):.1f} | {min(counts)} |")
    afternoons = [after_an_afternoon(seed) for seed in seeds]
    grown = max(sum(age > Age.BABY for age in each.ages.values()) for each in afternoons)
    golden = sum(prize.sprite == "rockets/golden" for each in afternoons for prize in each.prizes)
    print(f"\nAfter {AFTERNOON_MINUTES} minutes in one day, at most {grown} of {len(KEEPERS)} pals")
    print(f"have grown, and {golden} of the children have the golden rocket.")


if __name__ == "__main__":
    main()
