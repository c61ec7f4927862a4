"""The families of sums. Whatever depends on the operation is in its family's record."""

from functools import lru_cache

from game.rules.facts import Fact
from game.rules.families.addition import ADDITION
from game.rules.families.division import DIVISION
from game.rules.families.family import Explanation, Family, Topic
from game.rules.families.multiplication import MULTIPLICATION
from game.rules.families.subtraction import SUBTRACTION

FAMILIES = (ADDITION, SUBTRACTION, MULTIPLICATION, DIVISION)

TOPICS = tuple(dict.fromkeys(topic for family in FAMILIES for topic in family.topics))

_BY_OPERATION = {family.operation: family for family in FAMILIES}


def family_of(fact: Fact) -> Family:
    return _BY_OPERATION[fact.operation]


@lru_cache(64)  # A picture on the screen asks for its explanation in every frame.
def explain(fact: Fact) -> Explanation:
    return family_of(fact).explain(fact)


@lru_cache(20_000)
def topic_of(fact: Fact) -> Topic:
    return next(topic for topic in family_of(fact).topics if topic.holds(fact))
