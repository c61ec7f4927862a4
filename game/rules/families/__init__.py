"""The families of sums: adding, taking away, multiplying and dividing.

This package shows how to replace a chain of `if`s with a list of records. Code that rates or
reports on a fact never asks "is this an addition?". It finds the fact's `Family`, and asks that.
Only the sign and its function are kept outside, in `Operation`, so that a `Fact` knows its answer.

Start at `family.py` for what a family must offer, and then read `division.py`, which is the
shortest. `beyond.py` has the kinds of sum for older children, which all four families draw on.
"""

from functools import lru_cache

from game.rules.facts import Fact, Operation
from game.rules.families.addition import ADDITION
from game.rules.families.division import DIVISION
from game.rules.families.family import Family, Topic
from game.rules.families.multiplication import MULTIPLICATION
from game.rules.families.subtraction import SUBTRACTION

FAMILIES = (ADDITION, SUBTRACTION, MULTIPLICATION, DIVISION)

FAMILY_FOR: dict[Operation, Family] = {family.operation: family for family in FAMILIES}

TOPICS = tuple(dict.fromkeys(topic for family in FAMILIES for topic in family.topics))
"""Every topic, once each: adding and taking away share the bonds to 10."""


def family_of(fact: Fact) -> Family:
    return FAMILY_FOR[fact.operation]


@lru_cache(20_000)  # A report asks this of every answer, and there are far fewer facts.
def topic_of(fact: Fact) -> Topic:
    """Return the first of its family's topics that holds a fact."""
    return next(topic for topic in family_of(fact).topics if topic.holds(fact))


@lru_cache(20_000)
def topics_of(fact: Fact) -> tuple[Topic, ...]:
    """Return a fact's topic or, for a product such as 7 × 8, both of its tables."""
    first = topic_of(fact)
    if first.table is None:
        return (first,)
    return tuple(topic for topic in family_of(fact).topics if topic.table and topic.holds(fact))


def usual_misses(fact: Fact) -> set[int]:
    """Return the wrong answers that any of the usual slips would give."""
    answers = family_of(fact).slips(fact).values()
    return {given for each in answers for given in each} - {fact.answer}
