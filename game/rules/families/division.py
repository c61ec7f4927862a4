"""The family of divisions: the times tables backwards, with nothing left over."""

from collections.abc import Callable

from game.rules.facts import Fact, Operation
from game.rules.families.beyond import DIVIDE_BY_10_100, HALVING, rated_by_kind
from game.rules.families.family import (
    TABLES,
    Bounds,
    Family,
    Slip,
    Topic,
    any_fact,
)
from game.rules.families.multiplication import product_difficulty
from game.rules.translatable import N_

_HARDER_THAN_MULTIPLYING = 0.5


def _facts(bounds: Bounds) -> list[Fact]:
    """Start from each answer and multiply, so that every division comes out exactly."""
    return [
        Fact(table * answer, Operation.DIVIDE, table)
        for table in bounds.tables
        for answer in TABLES
    ]


def _dividing_by(*tables: int) -> Callable[[Fact], bool]:
    """Return a topic's test for the facts of these tables."""
    return lambda fact: fact.right in tables and fact.answer in TABLES


_TOPICS = (
    Topic(
        id="divide-by-2-5-10",
        title=N_("Dividing by 2, 5 and 10"),
        example="30 ÷ 5",
        level="divide-by-2-5-10",
        holds=_dividing_by(2, 5, 10),
    ),
    Topic(
        id="divide-by-3-4-8",
        title=N_("Dividing by 3, 4 and 8"),
        example="24 ÷ 4",
        level="divide-by-3-4-8",
        holds=_dividing_by(3, 4, 8),
    ),
    Topic(
        id="divide-by-6-7-9",
        title=N_("Dividing by 6, 7 and 9"),
        example="42 ÷ 7",
        level="divide-by-6-7-9",
        holds=_dividing_by(6, 7, 9),
    ),
    Topic(
        id="divide-by-11-12",
        title=N_("Dividing by 11 and 12"),
        example="84 ÷ 12",
        level="divide-by-11-12",
        holds=_dividing_by(11, 12),
    ),
    DIVIDE_BY_10_100.topic,
    HALVING.topic,
    Topic(
        id="divide-other",
        title=N_("Other divisions"),
        example="91 ÷ 7",
        level="mixed-division",
        holds=any_fact,
    ),
)


def _slips(fact: Fact) -> dict[Slip, set[int]]:
    return {
        Slip.OFF_BY_ONE: {fact.answer - 1, fact.answer + 1},
        Slip.WRONG_SIGN: {fact.left - fact.right, fact.left * fact.right},
    }


DIVISION = Family(
    operation=Operation.DIVIDE,
    inverse=Operation.MULTIPLY,
    commutes=False,
    signs="/÷:",
    name="division",
    facts=_facts,
    has_answer=lambda fact: fact.left >= 0 and fact.right > 0 and fact.left % fact.right == 0,
    place=lambda fact: (fact.answer, fact.right),
    topics=_TOPICS,
    difficulty=rated_by_kind(
        lambda fact: _HARDER_THAN_MULTIPLYING + product_difficulty(fact.answer, fact.right)
    ),
    slips=_slips,
)
