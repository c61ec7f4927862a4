"""The paper of England's multiplication tables check: which 25 sums may be asked together.

A sum's first number says which table it is from, so 7 × 8 is one of the 7s. Each table has a
fewest and a most that a paper may ask. The second numbers keep within one of the same limits.

It is hard to build a paper that is sure to keep every limit, but easy to test one. So `deal_paper`
makes likely papers until one passes, which takes only a few tries. Start at `keeps_the_limits`.

A teacher's own check may be too short or too narrow for the limits, so it uses `hard_ones_first`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.rules.facts import Fact, Operation

QUESTIONS = 25
WARM_UP_QUESTIONS = 3
GAP_SECONDS = 3
"""The rest between one question and the next."""


class Limit(NamedTuple):
    """How many of a paper's sums may be from some tables."""

    fewest: int
    most: int

    def allows(self, count: int, leeway: int) -> bool:
        return self.fewest - leeway <= count <= self.most + leeway


_HARD_TABLES = (6, 7, 8, 9, 12)
_LIMITS = {
    **dict.fromkeys((2, 10), Limit(0, 2)),
    **dict.fromkeys((3, 4, 5, 11), Limit(1, 3)),
    **dict.fromkeys(_HARD_TABLES, Limit(2, 4)),
}
_EASY_TABLES = (2, 5, 10)
_EASY_TABLES_TOGETHER = Limit(3, 7)
_LEEWAY_FOR_SECOND_NUMBERS = 1

PAPER_FACTS = tuple(
    Fact(first, Operation.MULTIPLY, second) for first in _LIMITS for second in _LIMITS
)
"""Every sum that a paper may ask."""

WARM_UP_FACTS = tuple(Fact(1, Operation.MULTIPLY, number) for number in _LIMITS)
"""No paper asks the 1s, so a warm-up on them gives nothing away."""


def keeps_the_limits(paper: Sequence[Fact]) -> bool:
    """Tell whether a paper has the right share of each table, and no sum twice or reversed."""
    return (
        len({either_way(fact) for fact in paper}) == QUESTIONS
        and _are_within_limits((fact.left for fact in paper), leeway=0)
        and _are_within_limits((fact.right for fact in paper), _LEEWAY_FOR_SECOND_NUMBERS)
    )


def _are_within_limits(numbers: Iterable[int], leeway: int) -> bool:
    counts = Counter(numbers)
    easy_count = sum(counts[table] for table in _EASY_TABLES)
    each_is_within = all(limit.allows(counts[table], leeway) for table, limit in _LIMITS.items())
    return each_is_within and _EASY_TABLES_TOGETHER.allows(easy_count, leeway)


def deal_paper(rng: Random) -> list[Fact]:
    """Return 25 sums that keep every limit, in a random order."""
    while True:
        paper = _pair_up(_likely_numbers(rng), _likely_numbers(rng))
        if keeps_the_limits(paper):
            rng.shuffle(paper)
            return paper


def _pair_up(firsts: list[int], seconds: list[int]) -> list[Fact]:
    """Give each first number a second that makes a new sum. One that finds none is left out."""
    paper = {}
    for first in firsts:
        for second in seconds:
            fact = Fact(first, Operation.MULTIPLY, second)
            if either_way(fact) not in paper:
                paper[either_way(fact)] = fact
                seconds.remove(second)
                break
    return list(paper.values())


def _likely_numbers(rng: Random) -> list[int]:
    """Return 25 numbers: the fewest of each table, and the rest drawn from what more is allowed."""
    needed = []
    allowed = []
    for table, limit in _LIMITS.items():
        needed += [table] * limit.fewest
        allowed += [table] * (limit.most - limit.fewest)
    numbers = needed + rng.sample(allowed, QUESTIONS - len(needed))
    rng.shuffle(numbers)
    return numbers


def stand_ins(paper: Sequence[Fact], place: int) -> list[Fact]:
    """Return the other sums that could be at one place of a paper, with every limit still kept."""
    on_the_paper = {either_way(fact) for fact in paper}
    others = [*paper[:place], *paper[place + 1 :]]
    return [
        fact
        for fact in PAPER_FACTS
        if either_way(fact) not in on_the_paper and keeps_the_limits([*others, fact])
    ]


def hard_ones_first(facts: Sequence[Fact], rng: Random) -> tuple[Fact, ...]:
    """Shuffle a teacher's check so that hard tables tend to come first, none reversed or by 1."""

    # Sorting by a random number is a shuffle. `expovariate(2)` gives random numbers that are, on
    # average, half those of `expovariate(1)`. So each hard table in a fact brings it forward.
    def place(fact: Fact) -> float:
        hard_tables = sum(number in _HARD_TABLES for number in fact.parts)
        return rng.expovariate(2**hard_tables)

    without_ones = [fact for fact in facts if 1 not in fact.parts]
    shuffled = sorted(without_ones or facts, key=place)
    firsts: dict[object, Fact] = {}
    for fact in shuffled:
        firsts.setdefault(either_way(fact), fact)
    return tuple(firsts.values())


def either_way(fact: Fact) -> tuple[Operation, int, int]:
    """Return what a fact shares with its reverse, as 7 × 8 does with 8 × 7."""
    return fact.operation, min(fact.parts), max(fact.parts)
