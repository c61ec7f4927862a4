"""How near a pal is to its next age, in the terms that the garden shows."""

from typing import NamedTuple

from game.learning.garden import Age, age_after
from game.learning.keepers import KEEPER_NAMED
from game.learning.meals import Meals


class Growth(NamedTuple):
    """A pal's age, and the meals that it has had and needs between that age and the next."""

    age: Age
    had: int
    needed: int

    @classmethod
    def of(cls, name: str, meals: Meals) -> "Growth":
        keeper = KEEPER_NAMED[name]
        days = meals.days_fed[name]
        age = age_after(keeper, days)
        if age is Age.BABY:
            return cls(age, days, keeper.days_to_grow)
        needed = keeper.days_to_crown - keeper.days_to_grow
        return cls(age, min(days - keeper.days_to_grow, needed), needed)

    @property
    def goal_sprite(self) -> str:
        return "garden/leaf" if self.age is Age.BABY else "garden/crown"
