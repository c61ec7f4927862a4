"""Chooses the sums of a practice round: what is due, then what the child can mostly do."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random

from game.learning.learner import Learner
from game.rules.facts import LARGEST, Fact

AIM = 0.8
"""The share of a round that the child should get right."""

_REVIEW_SHARE, _REVIEW_MISSES = 0.4, 0.1
"""The most of a round that may be reviews, and that may be reviews likely to be missed."""
_TRIED_OF_EACH_SIZE, _FEWEST_TO_CHOOSE_FROM = 24, 20


def plan(
    learner: Learner, facts: tuple[Fact, ...], count: int, today: date, rng: Random
) -> list[Fact]:
    """Choose up to `count` different facts from among `facts`, the most urgent first."""
    allowed, sizes = _sorted_by_size(facts)
    met = [fact for fact in learner.facts if fact in allowed]
    due = sorted(
        (fact for fact in met if learner.is_due(fact, today)),
        key=lambda fact: (learner.facts[fact].streak, -learner.facts[fact].last_round),
    )
    chosen: list[Fact] = []
    likely_misses = 0.0
    for fact in due[: max(1, round(count * _REVIEW_SHARE))]:
        likely_misses += 1 - learner.chance(fact)
        if chosen and likely_misses > count * _REVIEW_MISSES:
            break
        chosen.append(fact)
    sizes = [size for size in sizes if learner.is_ready_for(size[0].operation)] or sizes
    tried = [f for size in sizes for f in rng.sample(size, min(len(size), _TRIED_OF_EACH_SIZE))]
    # Only a child with no history is taken to know the numbers to 20.
    reach = max(10, 1.5 * learner.largest_right) if learner.facts else LARGEST
    within_reach = [fact for fact in tried if fact.whole <= reach]
    tried = within_reach if len(within_reach) >= min(count, _FEWEST_TO_CHOOSE_FROM) else tried
    chances = {fact: learner.chance(fact) for fact in tried if fact not in chosen}
    # The others make up for hard or easy reviews, and for how the last rounds really went.
    aim = AIM + (AIM - learner.right_lately)
    others = max(1, count - len(chosen))
    wanted = (aim * count - sum(map(learner.chance, chosen))) / others
    wanted = min(max(wanted, 0.65), 0.98)

    def misfit(fact: Fact) -> float:
        resting = 0.04 if fact in learner.facts and not learner.is_due(fact, today) else 0
        teaches_little = 0.15 if 0 in fact.parts else 0
        return abs(chances[fact] - wanted) + resting + teaches_little + rng.uniform(0, 0.06)

    return (chosen + sorted(chances, key=misfit))[:count]


def harder_facts(learner: Learner, facts: tuple[Fact, ...], count: int, rng: Random) -> list[Fact]:
    """Choose up to `count` facts that are harder than a round would ask, the easiest first."""
    sizes = _sorted_by_size(facts)[1]
    tried = [fact for size in sizes for fact in rng.sample(size, min(len(size), 8))]
    harder = [fact for fact in tried if learner.chance(fact) < AIM and min(fact.parts) > 1]
    return sorted(rng.sample(harder, min(len(harder), count)), key=learner.chance, reverse=True)


@lru_cache(4)
def _sorted_by_size(facts: Sequence[Fact]) -> tuple[frozenset[Fact], list[list[Fact]]]:
    """Group the facts, so that the thousands of large sums do not crowd out the small ones."""
    sizes = defaultdict(list)
    for fact in facts:
        sizes[fact.operation, fact.whole.bit_length()].append(fact)
    return frozenset(facts), list(sizes.values())
