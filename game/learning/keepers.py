"""Which sums each pal looks after, where the Baron has caged it, and how long it takes to grow.

What a pal does in Meteors is in `game.rules.meteors.pals`. The two lists share only the names.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.facts import Fact, Lesson, Operation

_Test = Callable[[Fact], bool]


class Cage(NamedTuple):
    """The two ways to open a cage. Either will do."""

    planet: str
    """Finishing this planet opens it."""
    later_planets: int
    """So does finishing this many further on, so an older child need not go back to easy sums."""


@dataclass(frozen=True)
class Keeper:
    """A pal, as the keeper of some planets' sums."""

    name: str
    planets: tuple[str, ...]
    looks_after: _Test
    """Tells whether a sum is one of those planets'. It counts in whichever game it is asked."""
    days_to_grow: int
    days_to_crown: int
    cage: Cage | None = None
    """`None` for a pal who is free from the start."""


def _up_to_ten(operation: Operation) -> _Test:
    return lambda fact: fact.operation is operation and fact.whole <= 10 and not fact.is_below_zero


def _lessons(*lessons: Lesson, wholes: range = range(21)) -> _Test:
    def test(fact: Fact) -> bool:
        adds_or_takes = fact.operation in (Operation.ADD, Operation.SUBTRACT)
        return adds_or_takes and fact.whole in wholes and any(map(fact.belongs_to, lessons))

    return test


def _crosses_ten_or_zero(fact: Fact) -> bool:
    """The penguin is at home below zero too, but only asks such a sum once it has been met."""
    return fact.is_below_zero or _lessons(Lesson.CROSSING_TEN)(fact)


def _tables(*tables: int) -> _Test:
    return lambda fact: fact.operation is Operation.MULTIPLY and bool({*tables} & {*fact.parts})


# The pals need different numbers of days, so that they do not all grow in one lesson and leave
# nothing for the next. After changing one, run `tools.simulate_term`.
KEEPERS = (
    Keeper(
        "giraffe",
        planets=("adding-to-5", "adding-to-10"),
        looks_after=_up_to_ten(Operation.ADD),
        days_to_grow=2,
        days_to_crown=9,
    ),
    Keeper(
        "elephant",
        planets=("taking-from-5", "taking-from-10"),
        looks_after=_up_to_ten(Operation.SUBTRACT),
        days_to_grow=3,
        days_to_crown=13,
    ),
    Keeper(
        "turtle",
        planets=("bonds-to-10",),
        looks_after=_lessons(Lesson.BONDS_TO_TEN),
        days_to_grow=5,
        days_to_crown=17,
    ),
    Keeper(
        "bunny",
        planets=("doubles", "near-doubles"),
        looks_after=_lessons(Lesson.DOUBLES, Lesson.NEAR_DOUBLES),
        days_to_grow=4,
        days_to_crown=15,
        cage=Cage("adding-to-10", later_planets=1),
    ),
    Keeper(
        "mouse",
        planets=("teens", "bonds-to-20"),
        looks_after=_lessons(Lesson.TEENS, Lesson.BONDS_TO_TWENTY),
        days_to_grow=8,
        days_to_crown=14,
        cage=Cage("within-10", later_planets=2),
    ),
    Keeper(
        "penguin",
        planets=("over-ten", "back-over-ten", "crossing-ten"),
        looks_after=_crosses_ten_or_zero,
        days_to_grow=7,
        days_to_crown=19,
        cage=Cage("crossing-ten", later_planets=4),
    ),
    Keeper(
        "owl",
        planets=("tens", "adding-ones", "taking-ones"),
        looks_after=_lessons(Lesson.TENS, Lesson.TWO_DIGITS_AND_ONE, wholes=range(20, 101)),
        days_to_grow=8,
        days_to_crown=18,
        cage=Cage("tens", later_planets=5),
    ),
    Keeper(
        "mole",
        planets=("two-digits", "carrying", "exchanging"),
        looks_after=_lessons(Lesson.TWO_DIGITS, Lesson.REGROUPING, wholes=range(20, 101)),
        days_to_grow=11,
        days_to_crown=22,
        cage=Cage("carrying", later_planets=7),
    ),
    Keeper(
        "starfish",
        planets=("times-2", "times-10", "times-5"),
        looks_after=_tables(2, 10, 5),
        days_to_grow=3,
        days_to_crown=12,
        cage=Cage("times-5", later_planets=8),
    ),
    Keeper(
        "zebra",
        planets=("times-3", "times-4", "times-8", "times-6"),
        looks_after=_tables(3, 4, 8, 6),
        days_to_grow=6,
        days_to_crown=16,
        cage=Cage("times-8", later_planets=9),
    ),
    Keeper(
        "parrot",
        planets=("times-7", "times-9", "times-11", "times-12"),
        looks_after=_tables(7, 9, 11, 12),
        days_to_grow=9,
        days_to_crown=20,
        cage=Cage("times-9", later_planets=10),
    ),
    Keeper(
        "octopus",
        planets=("divide-by-2-5-10", "divide-by-3-4-8", "divide-by-6-7-9", "divide-by-11-12"),
        looks_after=lambda fact: fact.operation is Operation.DIVIDE,
        days_to_grow=7,
        days_to_crown=19,
        cage=Cage("divide-by-3-4-8", later_planets=3),
    ),
)

KEEPER_NAMED = {keeper.name: keeper for keeper in KEEPERS}


@lru_cache(20_000)
def keepers_of(fact: Fact) -> tuple[str, ...]:
    """Return the names of the pals who look after a sum. 5 + 5 has three, and 13 × 14 has none."""
    return tuple(keeper.name for keeper in KEEPERS if keeper.looks_after(fact))
