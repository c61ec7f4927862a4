"""One visit to the garden: which pals are hungry, and which sum each asks."""

from collections.abc import Callable
from datetime import date
from random import Random

from game.learning.garden import free_pals
from game.learning.keepers import KEEPER_NAMED, keepers_of
from game.learning.learner import Mastery
from game.learning.meals import BERRIES_IN_A_MEAL, Meals
from game.learning.progress import Progress
from game.learning.results import Outcome
from game.learning.star_map import PATH
from game.rules.facts import Fact
from game.rules.families.beyond import BELOW_ZERO, kind_of
from game.rules.questions import Question
from game.rules.quiz import Answer, QuizSettings

_NEW_SUMS_TO_CHOOSE_FROM = 12


class Visit:
    """The answers given in the garden, until they are saved.

    `sums_of` returns a planet's settings. It is called only when a pal asks, as some are slow.
    """

    def __init__(
        self, progress: Progress, today: date, sums_of: Callable[[str], QuizSettings], rng: Random
    ) -> None:
        self.progress = progress
        self.today = today
        self.meals = progress.meals.copy()
        """The meals so far, with this visit's too."""
        self.answers: list[Answer] = []
        self.over = False
        self._kinds_met = progress.learner.kinds_met()
        self._sums_of = sums_of
        self._rng = rng

    @property
    def goes_below_zero(self) -> bool:
        """Whether a pal may ask this child a sum with a negative number in it."""
        return BELOW_ZERO in self._kinds_met

    def berries(self, name: str) -> int:
        """Return how much of today's meal a pal has had."""
        return len(self.meals.berries(name, self.today))

    def hungry(self) -> list[str]:
        return hungry_pals(self.progress, self.meals, self.today)

    def ask(self, name: str) -> Question:
        """Choose a pal's sum: one that is due if there is one, but an easy one after a miss.

        A child who has left the pal's planets behind gets its missed sums, then its hardest.
        """
        learner = self.progress.learner
        planets = KEEPER_NAMED[name].planets
        furthest = self.progress.furthest
        reached = [each for each in planets if PATH.index(each) <= furthest]
        is_outgrown = furthest > PATH.index(planets[-1])
        planet = self._sums_of(reached[-1] if reached else planets[0])
        sample = self._rng.sample(planet.pool, min(len(planet.pool), _NEW_SUMS_TO_CHOOSE_FROM))
        eaten = self.meals.berries(name, self.today)
        facts = [fact for fact in (*self._sums_met(name), *sample) if fact not in eaten]
        asked = [answer.fact for answer in self.answers]
        has_just_missed = bool(self.answers) and not self.answers[-1].right

        def urgency(fact: Fact) -> tuple[float, ...]:
            """The smallest comes first. A sum such as 7 + 0 teaches little, so it waits."""
            history = learner.facts.get(fact)
            is_tricky = learner.mastery(fact) is Mastery.TRICKY
            is_trivial = min(fact.parts) <= (1 if is_outgrown and not is_tricky else 0)
            if has_just_missed:
                rank = 0, -learner.chance(fact)
            elif is_outgrown and (history is None or learner.is_due(fact, self.today)):
                rank = (0 if is_tricky else 1), learner.chance(fact)
            elif history is None:
                rank = 1, -learner.chance(fact)
            elif learner.is_due(fact, self.today):
                rank = 0, history.streak
            else:
                rank = 2, history.last_round
            return asked.count(fact), is_trivial, *rank

        return planet.ways_to_ask([min(facts, key=urgency)], self._rng)[0]

    def answer(self, question: Question, given: int, seconds: float) -> Answer:
        answer = Answer(question.fact, given, seconds, question.hidden)
        self.answers.append(answer)
        self.meals.add([answer], self.today)
        return answer

    def outcome(self) -> Outcome | None:
        """Say what is saved. A visit with no answers leaves nothing."""
        if not self.answers:
            return None
        seconds = sum(answer.seconds for answer in self.answers)
        return Outcome(seconds=seconds, score=0, stars=0, answers=tuple(self.answers))

    def _sums_met(self, name: str) -> list[Fact]:
        """Leave out the harder kinds, for a child who has only looked in at their planets."""
        own = (fact for fact in self.progress.learner.facts if name in keepers_of(fact))
        return [fact for fact in own if kind_of(fact) in (None, *self._kinds_met)]


def hungry_pals(progress: Progress, meals: Meals, today: date) -> list[str]:
    """Return the free pals who have a sum to ask: not fed today, and not ahead of the child.

    Those whose planets are nearest to where the child has got come first.
    """
    hungry = [
        name
        for name in free_pals(progress)
        if len(meals.berries(name, today)) < BERRIES_IN_A_MEAL and _has_sums_to_ask(name, progress)
    ]
    furthest = progress.furthest
    return sorted(hungry, key=lambda name: _planets_away(name, furthest))


def _planets_away(name: str, place: int) -> int:
    return min(abs(PATH.index(planet) - place) for planet in KEEPER_NAMED[name].planets)


def _has_sums_to_ask(name: str, progress: Progress) -> bool:
    keeper = KEEPER_NAMED[name]
    first_planet = keeper.planets[0]
    return (
        keeper.cage is None
        or progress.has_finished(first_planet)
        or PATH.index(first_planet) <= progress.place
    )
