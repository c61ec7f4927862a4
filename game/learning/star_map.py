"""The star map: a path of planets in teaching order, which is cut into stretches."""

from dataclasses import dataclass

from game.rules.translatable import N_

STARS_TO_MOVE_ON = 2
"""A planet is finished once it has given this many stars."""


@dataclass(frozen=True)
class Planet:
    """One stop on the map."""

    level: str
    """The Quiz level that says which sums it asks."""
    example: str
    """A short sum to write on it, for a child who cannot read its title yet."""


@dataclass(frozen=True)
class Stretch:
    """A part of the map with one theme. The Baron waits on its last planet."""

    title: str
    sign: str
    """What its button shows."""
    planets: tuple[Planet, ...]


def _planets(examples: dict[str, str]) -> tuple[Planet, ...]:
    return tuple(Planet(level, example) for level, example in examples.items())


STRETCHES = (
    Stretch(
        N_("To 10"),
        "10",
        _planets(
            {
                "adding-to-5": "1+1",
                "taking-from-5": "4−1",
                "adding-to-10": "6+3",
                "taking-from-10": "9−4",
                "doubles": "4+4",
                "bonds-to-10": "7+?",
                "within-10": "8−3",
            }
        ),
    ),
    Stretch(
        N_("To 20"),
        "20",
        _planets(
            {
                "teens": "13+4",
                "near-doubles": "6+7",
                "over-ten": "8+5",
                "back-over-ten": "13−5",
                "crossing-ten": "9+6",
                "subtraction": "17−4",
                "bonds-to-20": "14+?",
                "missing-numbers": "?+8",
                "within-20": "16−9",
            }
        ),
    ),
    Stretch(
        N_("To 100"),
        "100",
        _planets(
            {
                "tens": "30+40",
                "adding-ones": "47+6",
                "taking-ones": "52−7",
                "two-digits": "34+25",
                "carrying": "38+27",
                "exchanging": "62−35",
                "bonds-to-100": "65+?",
                "within-100": "91−48",
            }
        ),
    ),
    Stretch(
        N_("Times tables"),
        "×",
        _planets(
            {f"times-{table}": f"×{table}" for table in (2, 10, 5, 3, 4, 8, 6, 7, 9, 11, 12)}
            | {"missing-factors": "6×?", "mixed-tables": "7×8"}
        ),
    ),
    Stretch(
        N_("Dividing"),
        "÷",
        _planets(
            {
                "divide-by-2-5-10": "30÷5",
                "divide-by-3-4-8": "24÷4",
                "divide-by-6-7-9": "42÷7",
                "divide-by-11-12": "144÷12",
                "mixed-division": "56÷8",
                "all-four": "+−×÷",
            }
        ),
    ),
    Stretch(
        N_("Beyond"),
        "1000",
        _planets(
            {
                "times-10-100": "×100",
                "divide-by-10-100": "÷100",
                "doubling": "2×36",
                "halving": "72÷2",
                "adding-hundreds": "+250",
                "taking-hundreds": "−250",
                "two-digits-times-one": "23×4",
                "below-zero": "3−5",
                "beyond-all": "+−×÷",
            }
        ),
    ),
)

PATH = tuple(planet.level for stretch in STRETCHES for planet in stretch.planets)
"""Every planet's level, in order."""

BEYOND = tuple(planet.level for planet in STRETCHES[-1].planets)
"""The planets beyond the ending. Neither the ending nor any cage counts them."""

STORY = PATH[: -len(BEYOND)]
"""The planets up to the ending."""

EXAMPLES = {planet.level: planet.example for stretch in STRETCHES for planet in stretch.planets}
"""The sum that is written on each planet."""

BARONS = tuple(stretch.planets[-1].level for stretch in STRETCHES)
"""The levels of the planets where the Baron waits."""

STORY_BARONS = tuple(planet for planet in BARONS if planet in STORY)
"""Those that the ending takes."""

SAME_SUMS = {"classic": "within-20"}
"""A level that is not on the map, and the planet that its stars count for."""


def stretch_of(level: str) -> int | None:
    """Return the place in `STRETCHES` of a level's stretch, if the level is on the map."""
    for index, stretch in enumerate(STRETCHES):
        if any(planet.level == level for planet in stretch.planets):
            return index
    return None
