"""What the pals have been fed. A right answer is a berry, and three in one day are a meal.

A pal eats one meal a day at most, so playing on does not help it grow, and coming back does.
Nothing here is ever taken away: a miss, or a month off, only fails to add anything.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from game.learning.keepers import keepers_of
from game.rules.facts import Fact
from game.rules.quiz import Answer

BERRIES_IN_A_MEAL = 3


class Meals:
    """Each pal's meals. The order in which answers are added makes no difference."""

    def __init__(self) -> None:
        self.days_fed: Counter[str] = Counter()
        """On how many days each pal has had a meal."""
        self.mealtimes: set[date] = set()
        """The days on which any pal has had one."""
        self._berries: dict[tuple[str, date], tuple[Fact, ...]] = {}

    def add(self, answers: Iterable[Answer], day: date) -> None:
        """Feed the pals with the answers that were right with no picture, at any speed."""
        for answer in answers:
            for name in keepers_of(answer.fact):
                eaten = self._berries.get((name, day), ())
                is_wanted = len(eaten) < BERRIES_IN_A_MEAL and answer.fact not in eaten
                if is_wanted and answer.right and not answer.helped:
                    self._berries[name, day] = (*eaten, answer.fact)
                    if len(eaten) + 1 == BERRIES_IN_A_MEAL:
                        self.days_fed[name] += 1
                        self.mealtimes.add(day)

    def berries(self, name: str, day: date) -> tuple[Fact, ...]:
        """Return the sums that a pal ate on a day. The same sum twice is only one berry."""
        return self._berries.get((name, day), ())

    def copy(self) -> "Meals":
        twin = Meals()
        twin.days_fed = self.days_fed.copy()
        twin.mealtimes = self.mealtimes.copy()
        twin._berries = self._berries.copy()
        return twin
