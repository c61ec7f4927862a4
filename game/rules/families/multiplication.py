"""The family of multiplications: the times tables, and larger products in a teacher's own sums."""

import math

from game.rules.facts import Fact, Operation
from game.rules.families.beyond import DOUBLING, TIMES_10_100, TWO_DIGITS_TIMES_ONE, rated_by_kind
from game.rules.families.family import (
    TABLES,
    TABLES_EASIEST_FIRST,
    Bounds,
    Family,
    Slip,
    Topic,
    any_fact,
)
from game.rules.translatable import N_


def _facts(bounds: Bounds) -> list[Fact]:
    """Return the tables both ways round, so the 3 times table has 3 × 8 and 8 × 3."""
    return [
        Fact(left, Operation.MULTIPLY, right)
        for left in TABLES
        for right in TABLES
        if left in bounds.tables or right in bounds.tables
    ]


def _table_topic(table: int) -> Topic:
    def holds(fact: Fact) -> bool:
        factors = {fact.left, fact.right}
        return table in factors and factors.issubset(TABLES)

    return Topic(
        id=f"times-{table}",
        title=N_("The {table} times table"),
        example=f"{table} × {7 if table == 6 else 6}",
        level=f"times-{table}",
        holds=holds,
        table=table,
    )


_TOPICS = (
    # In this order, the first topic to hold a product is the easier of its two tables.
    *(_table_topic(table) for table in TABLES_EASIEST_FIRST if table != 1),
    TIMES_10_100.topic,
    DOUBLING.topic,
    TWO_DIGITS_TIMES_ONE.topic,
    Topic(
        id="times-other",
        title=N_("Other products"),
        example="13 × 14",
        level="mixed-tables",
        holds=any_fact,
    ),
)


def product_difficulty(left: int, right: int) -> float:
    """Return how hard a product is. Larger ones are harder, unless a pattern helps."""
    difficulty = 1.2 + 0.4 * math.log(1 + left * right) + 0.3 * math.log(1 + min(left, right))
    if left in (1, 10) or right in (1, 10):
        difficulty -= 0.9  # The answer can be read off the question.
    elif left in (2, 5, 11) or right in (2, 5, 11):
        difficulty -= 0.45  # These tables have a pattern that is easy to see.
    if left == right:
        difficulty -= 0.4  # Squares are learnt by heart.
    return difficulty


def _slips(fact: Fact) -> dict[Slip, set[int]]:
    steps = (fact.left, fact.right, -fact.left, -fact.right)
    return {
        Slip.NEXT_IN_TABLE: {fact.answer + step for step in steps},
        Slip.WRONG_SIGN: {fact.left + fact.right},
    }


MULTIPLICATION = Family(
    operation=Operation.MULTIPLY,
    inverse=Operation.DIVIDE,
    commutes=True,
    signs="*×xX·",
    name="multiplication",
    facts=_facts,
    has_answer=lambda fact: not fact.is_below_zero,
    place=lambda fact: (fact.left, fact.right),
    topics=_TOPICS,
    difficulty=rated_by_kind(lambda fact: product_difficulty(fact.left, fact.right)),
    slips=_slips,
)
