"""The class against the Baron: each week he has a machine, and every right answer dents it.

The machine is as strong as the class can just manage. Only a share of each child's answers counts,
so the quickest few cannot beat it alone.
"""

import math
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

MACHINES = ("walrus", "teapot", "cake", "cone", "banana")
"""They take turns, a week each."""
STAGES = 3
"""A machine is whole, then dented, and then falling apart."""

MOST_NOTED = 200
"""A child's answers beyond this many in a week change nothing, and so need not be noted."""

ONE_WEEK = timedelta(weeks=1)

_FIRST_AIM = 30
_AIMS = range(10, 151, 5)
_SHARE_NEEDED = 0.75
"""This much of the crew must join in. The rest may be away."""
_EFFORT_NEEDED = 0.8
"""The machine would have fallen to this much of last week's play."""
_LEAST_TURNOUT = 0.5
"""A week in which less of the class played was a holiday, and says nothing about them."""


def week_of(day: date) -> date:
    """Return the Monday that a day's week began with, which is how a week is named."""
    return day - timedelta(days=day.weekday())


def machine_of(week: date) -> str:
    return MACHINES[week.toordinal() // 7 % len(MACHINES)]


class Plan(NamedTuple):
    """What a machine is built to stand: `aim` right answers from each of a `crew` of children."""

    aim: int
    crew: int

    @property
    def strength(self) -> int:
        return self.aim * self.crew

    @property
    def needed(self) -> int:
        """The fewest children who can beat it. One is enough only in a crew of one."""
        return max(min(2, self.crew), math.floor(_SHARE_NEEDED * self.crew))

    @property
    def share(self) -> int:
        """The most dents that one child can make."""
        return math.ceil(self.strength / self.needed)

    def dents(self, right_answers: Collection[int]) -> int:
        """Count the dents, given how many right answers each child has."""
        return sum(min(count, self.share) for count in right_answers)

    def for_a_class_of(self, size: int) -> "Plan":
        """Fit the crew to the class as it is now, since pupils may have come or gone.

        It shrinks only if too few are left to win, or removing a pupil could finish the fight.
        """
        crew = self.crew if size >= self.needed else size
        return Plan(self.aim, max(crew, math.ceil(size / 2), 1))


def plan_after(last_week: Collection[int], size: int) -> Plan:
    """Build a machine for a class, from the right answers of each child who played last week.

    A thin week may lower the effort or the number of children who are needed, but never both.
    """
    players = len(last_week)
    if not players or players < _LEAST_TURNOUT * size:
        return Plan(_FIRST_AIM, max(size, 1))
    if players >= _SHARE_NEEDED * size:
        plans = [Plan(aim, size) for aim in _AIMS]
    else:
        plans = [Plan(aim, max(players, 2)) for aim in _AIMS if aim >= _FIRST_AIM]
    with_less_effort = [math.floor(_EFFORT_NEEDED * count) for count in last_week]
    beatable = [plan for plan in plans if plan.dents(with_less_effort) >= plan.strength]
    return max(beatable, default=plans[0])


class Standing(NamedTuple):
    """How one week's fight stands."""

    week: date
    plan: Plan
    right_answers: dict[str, int]
    """How many each child has given, of those who have given any."""
    was_beaten: bool = False
    """A machine that has fallen stays down, whoever leaves the class afterwards."""

    @property
    def machine(self) -> str:
        return machine_of(self.week)

    @property
    def to_go(self) -> int:
        if self.was_beaten:
            return 0
        return max(0, self.plan.strength - self.plan.dents(self.right_answers.values()))

    @property
    def is_beaten(self) -> bool:
        return self.to_go == 0

    @property
    def health(self) -> float:
        """What is left of the machine, from 1 down to 0."""
        return self.to_go / self.plan.strength

    @property
    def stage(self) -> int:
        """How battered it looks, from 1 to `STAGES`."""
        return min(STAGES, 1 + math.floor(STAGES * (1 - self.health)))

    @property
    def pilots_wanted(self) -> int:
        """How many more children must join in. It is 0 until someone's share holds them back."""
        if self.is_beaten or max(self.right_answers.values(), default=0) < self.plan.share:
            return 0
        return max(0, math.ceil(self.plan.strength / self.plan.share) - len(self.right_answers))

    def dents_of(self, child: str) -> int:
        return min(self.plan.share, self.right_answers.get(child, 0))

    def room_for(self, child: str) -> int:
        """Return how many more dents a child can make."""
        return min(self.to_go, self.plan.share - self.dents_of(child))
