"""A rough order of sums from easy to hard, so that a pause is no way round a hard one."""

from collections.abc import Sequence

from game.rules.facts import Fact, Operation

_TABLES_FROM_EASY_TO_HARD = ((0, 1), (2, 10), (5, 11), (3, 4))
"""Any other table is harder than all of these."""


def hardness(fact: Fact) -> int:
    """Rank a fact among those of its own operation."""
    if fact.operation in (Operation.MULTIPLY, Operation.DIVIDE):
        # The easier table decides, since 10 × 7 is no harder than 10 × 3.
        return min(map(_rank_of_table, fact.parts))
    first, second = fact.parts
    crosses_a_ten = first % 10 + second % 10 > 10
    return len(str(min(first, second))) + crosses_a_ten


def _rank_of_table(table: int) -> int:
    ranks = (rank for rank, tables in enumerate(_TABLES_FROM_EASY_TO_HARD) if table in tables)
    return next(ranks, len(_TABLES_FROM_EASY_TO_HARD))


def no_easier(facts: Sequence[Fact], than: Fact) -> list[Fact]:
    """Return those that are just as hard or, if there are none, the next harder."""
    fit = [
        fact
        for fact in facts
        if fact.operation is than.operation and hardness(fact) >= hardness(than)
    ]
    least = min(map(hardness, fit), default=0)
    return [fact for fact in fit if hardness(fact) == least]


def hardest(facts: Sequence[Fact]) -> list[Fact]:
    most = max(map(hardness, facts), default=0)
    return [fact for fact in facts if hardness(fact) == most]
