"""The family of multiplications: the times tables, and larger products in a teacher's own sums."""

import math

from game.rules.facts import Fact, Operation
from game.rules.families.beyond import DOUBLING, TIMES_10_100, TWO_DIGITS_TIMES_ONE, rated_by_kind
from game.rules.families.family import (
    TABLES,
    Bounds,
    Family,
    Slip,
    Topic,
    any_fact,
)

_EASIEST_FIRST = (1, 10, 2, 5, 11, 3, 4, 9, 6, 12, 8, 7)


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
        """A product belongs to the easier of its two tables, not counting the 1 times table."""
        factors = {fact.left, fact.right} - {1}
        if not factors or not factors.issubset(TABLES):
            return False
        return min(factors, key=_EASIEST_FIRST.index) == table

    return Topic(
        id=f"times-{table}",
        title=f"The {table} times table",
        example=f"{table} × {table}",
        level=f"times-{table}",
        holds=holds,
    )


_TOPICS = (
    *(_table_topic(table) for table in TABLES if table != 1),
    TIMES_10_100.topic,
    DOUBLING.topic,
    TWO_DIGITS_TIMES_ONE.topic,
    Topic(
        id="times-other",
        title="Other products",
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


def _slips(fact: Fact) -> dict[int, Slip]:
    steps = (fact.left, fact.right, -fact.left, -fact.right)
    slips = {fact.answer + step: Slip.NEXT_IN_TABLE for step in steps}
    slips[fact.left + fact.right] = Slip.WRONG_SIGN
    return slips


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
