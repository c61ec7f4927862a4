"""Which pals a child has freed, and how far each has grown. Like stars, neither is ever saved."""

from enum import IntEnum

from game.learning.keepers import KEEPER_NAMED, KEEPERS, Cage, Keeper
from game.learning.meals import Meals
from game.learning.progress import Progress
from game.learning.star_map import STORY


class Age(IntEnum):
    """How far a pal has grown."""

    BABY = 0
    GROWN = 1
    CROWNED = 2


_SPRITE_ENDINGS = {Age.BABY: "-baby", Age.GROWN: "", Age.CROWNED: "-crowned"}

# These come on the days when no pal is sure to grow.
ORNAMENTS = {
    "ornaments/lantern": 6,
    "ornaments/balloon": 10,
    "ornaments/doughnut": 12,
    "ornaments/snowflake": 14,
    "ornaments/teacup": 16,
    "ornaments/pennant": 18,
    "ornaments/pie": 21,
    "ornaments/rainbow": 23,
    "ornaments/sun": 24,
}
"""What the pals hang up in the garden, and after how many days on which any of them was fed."""


def free_pals(progress: Progress) -> list[str]:
    """Return the names of the pals who are out of their cages."""
    return [
        keeper.name for keeper in KEEPERS if keeper.cage is None or _is_open(keeper.cage, progress)
    ]


def age_of(progress: Progress, name: str) -> Age:
    return age_after(KEEPER_NAMED[name], progress.meals.days_fed[name])


def age_after(keeper: Keeper, days_fed: int) -> Age:
    if days_fed >= keeper.days_to_crown:
        return Age.CROWNED
    return Age.GROWN if days_fed >= keeper.days_to_grow else Age.BABY


def pal_sprite(name: str, age: Age) -> str:
    return f"pals/{name}{_SPRITE_ENDINGS[age]}"


def ornaments(meals: Meals) -> list[str]:
    """Return the sprites of the ornaments that have been hung up."""
    return [sprite for sprite, days in ORNAMENTS.items() if len(meals.mealtimes) >= days]


def cages(progress: Progress) -> dict[str, str]:
    """Return each caged pal's name, and the planet on which this child will come to its cage."""
    return {
        keeper.name: _planet_that_opens(keeper.cage, progress)
        for keeper in KEEPERS
        if keeper.cage and not _is_open(keeper.cage, progress)
    }


def _is_open(cage: Cage, progress: Progress) -> bool:
    return progress.has_finished(cage.planet) or _later_planets_to_go(cage, progress) <= 0


def _later_planets_to_go(cage: Cage, progress: Progress) -> int:
    later = STORY[STORY.index(cage.planet) + 1 :]
    return cage.later_planets - sum(map(progress.has_finished, later))


def _planet_that_opens(cage: Cage, progress: Progress) -> str:
    """A cage that is behind the child is shown ahead, on the last of the later planets it needs."""
    if STORY.index(cage.planet) >= progress.place:
        return cage.planet
    ahead = [planet for planet in STORY[progress.place :] if not progress.has_finished(planet)]
    to_go = _later_planets_to_go(cage, progress)
    return ahead[to_go - 1] if to_go <= len(ahead) else cage.planet
