"""What a family of sums is: its facts, its topics, and what goes wrong with them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.facts import LARGEST, Fact, Operation

TABLES = tuple(range(1, 13))
"""The times tables that schools teach."""

TABLES_EASIEST_FIRST = (1, 10, 2, 5, 11, 3, 4, 9, 6, 12, 8, 7)
"""A product is explained, and first reported, by whichever of its tables comes first here."""


class Bounds(NamedTuple):
    """The numbers that a level allows.

    Adding and taking away use `smallest` and `largest`. Multiplying and dividing use `tables`.
    """

    smallest: int = 0
    largest: int = LARGEST
    tables: tuple[int, ...] = TABLES


@dataclass(frozen=True, eq=False)
class Topic:
    """A kind of sum that the teacher's report talks about."""

    id: str
    """What the code knows it by. The title can be reworded or translated, and this stays."""
    title: str
    """The English. Use `named` to show it."""
    example: str
    level: str
    """The Quiz level that practises it."""
    holds: Callable[[Fact], bool]
    """Tells whether a fact is of this kind."""
    table: int | None = None
    """Which times table it is, if it is one."""

    def named(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.title).format(table=self.table)


class Slip(Enum):
    """A kind of wrong answer that shows how the child was thinking."""

    WRONG_SIGN = auto()
    OFF_BY_ONE = auto()
    OFF_BY_TEN = auto()
    NEXT_IN_TABLE = auto()
    FORGETS_TO_CARRY = auto()
    """38 + 27 = 55."""
    SMALLER_FROM_LARGER = auto()
    """62 - 46 = 24, since 6 - 2 is easier than 2 - 6."""


@dataclass(frozen=True)
class Family:
    """All that the game needs to know about the sums of one operation."""

    operation: Operation
    inverse: Operation
    """The operation that undoes it."""
    commutes: bool
    """Whether its two operands can change places, as in 3 × 8 and 8 × 3."""
    signs: str
    """The ways in which people type its sign. Saved results hold the first."""
    name: str
    """Its key in a level file, and its heading in the report."""
    facts: Callable[[Bounds], Iterable[Fact]]
    """Returns every fact that a level with these bounds may ask."""
    has_answer: Callable[[Fact], bool]
    """Tells whether a sum has one answer, which is whole. Only + and − may go below zero."""
    place: Callable[[Fact], tuple[int, int]]
    """Returns a fact's row and column in a chart."""
    topics: tuple[Topic, ...]
    """A fact belongs to the first of these that holds it, so the last must hold everything."""
    difficulty: Callable[[Fact], float]
    """From about 0 for 1 + 1 to about 4 for 7 × 8. One more makes the odds 2.7 times worse."""
    slips: Callable[[Fact], Mapping[Slip, set[int]]]
    """Returns the answers that each slip would give. For some facts, that is the right one."""


def any_fact(_fact: Fact) -> bool:
    """Say yes to every fact, as a family's last topic does."""
    return True
