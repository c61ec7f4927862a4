"""Chooses the sums of a practice round: first those that are due, then some that suit the child.

A round that is too easy teaches nothing, and one that is too hard is given up. So `plan` aims at
four right answers in five.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.learning.learner import Learner
from game.rules.facts import LARGEST, Fact
from game.rules.families.beyond import Kind, kind_of
from game.rules.quiz import QuizSettings
from game.rules.sampling import sample_evenly

AIM = 0.8
"""The share of a round that the child should get right."""

# Reviews are facts that are due again. These are shares of a round.
_MOST_REVIEWS = 0.4
_MOST_MISSED_REVIEWS = 0.1

# The other facts are chosen from a sample, since a level can have thousands.
_SAMPLE_OF_EACH_SIZE = 24
_SAMPLE_OF_EACH_SIZE_FOR_HARDER = 8
_FEWEST_TO_CHOOSE_FROM = 20
_REACH = 1.5
"""A sum's numbers may be this many times the largest that the child has managed."""
_SMALLEST_REACH = 10

# Whatever there is to make up for, the chance that the other facts aim at stays between these.
_LOWEST_CHANCE = 0.65
_HIGHEST_CHANCE = 0.98

# A fact's misfit is how far its chance is from the one aimed at, and these are added to it.
_MISFIT_IF_NOT_DUE = 0.04
_MISFIT_IF_IT_HAS_A_ZERO = 0.15
"""Sums such as 7 + 0 teach little."""
_MOST_RANDOM_MISFIT = 0.06
"""A little luck keeps two rounds from being the same."""


def widened_for(learner: Learner, sums: QuizSettings) -> QuizSettings:
    """Add to Practice the harder kinds of sum that this child has met, and no others."""
    kinds = learner.kinds_met() if sums.adds_kinds_met else ()
    return _with_kinds(sums, kinds) if kinds else sums


@lru_cache(4)  # Settings keep their pool, which is slow to make.
def _with_kinds(sums: QuizSettings, kinds: tuple[Kind, ...]) -> QuizSettings:
    return replace(sums, kinds=tuple(dict.fromkeys(sums.kinds + kinds)))


def plan(
    learner: Learner, facts: tuple[Fact, ...], count: int, today: date, rng: Random
) -> list[Fact]:
    """Choose up to `count` different facts from among `facts`, the most urgent first."""
    pool = _pool_of(facts)
    reviews = _reviews(learner, pool, count, today)
    candidates = [fact for fact in _candidates(learner, pool, count, rng) if fact not in reviews]
    wanted_chance = _chance_to_aim_at(learner, reviews, count)

    def misfit(fact: Fact) -> float:
        total = abs(learner.chance(fact) - wanted_chance)
        if fact in learner.facts and not learner.is_due(fact, today):
            total += _MISFIT_IF_NOT_DUE
        if 0 in fact.parts:
            total += _MISFIT_IF_IT_HAS_A_ZERO
        return total + rng.uniform(0, _MOST_RANDOM_MISFIT)

    best_first = sorted(candidates, key=misfit)
    return (reviews + best_first)[:count]


def first_facts(
    learner: Learner, facts: tuple[Fact, ...], count: int, today: date, rng: Random
) -> list[Fact]:
    """Choose facts for a child of whom nothing is known: those within 10, the smallest first."""
    small = tuple(fact for fact in facts if fact.whole <= _SMALLEST_REACH and not kind_of(fact))
    chosen = plan(learner, small or facts, count, today, rng)
    return sorted(chosen, key=lambda fact: fact.whole)


def facts_for_a_race(
    learner: Learner, sums: QuizSettings, count: int, today: date, rng: Random
) -> list[Fact]:
    """Choose a level's facts for a game in real time, in the order in which to ask them."""
    if not sums.practice:
        return sample_evenly(sums.pool, count, rng)
    if not learner.facts:
        return first_facts(learner, sums.pool, count, today, rng)
    facts = plan(learner, sums.pool, count, today, rng)
    rng.shuffle(facts)
    return facts


def harder_facts(learner: Learner, facts: tuple[Fact, ...], count: int, rng: Random) -> list[Fact]:
    """Choose up to `count` facts that are harder than a round would ask, the easiest first."""
    sample = _sample(_pool_of(facts).by_size, _SAMPLE_OF_EACH_SIZE_FOR_HARDER, rng)
    # A sum with a 0 or a 1 in it is no challenge, however large its other number is.
    harder = [fact for fact in sample if learner.chance(fact) < AIM and min(fact.parts) > 1]
    chosen = rng.sample(harder, min(len(harder), count))
    return sorted(chosen, key=learner.chance, reverse=True)


class _Pool(NamedTuple):
    """A level's facts, arranged for choosing from."""

    facts: frozenset[Fact]
    by_size: list[list[Fact]]
    """Groups with one operation, and one harder kind or numbers of one size, such as 8 to 15."""


@lru_cache(4)
def _pool_of(facts: Sequence[Fact]) -> _Pool:
    by_size = defaultdict(list)
    for fact in facts:
        size = fact.whole.bit_length()  # This goes up by one each time the number doubles.
        by_size[fact.operation, kind_of(fact) or size].append(fact)
    return _Pool(frozenset(facts), list(by_size.values()))


def _sample(groups: Iterable[list[Fact]], from_each: int, rng: Random) -> list[Fact]:
    """Take as many from each group, so that thousands of large sums do not crowd out the small."""
    sample = []
    for group in groups:
        sample += rng.sample(group, min(len(group), from_each))
    return sample


def _reviews(learner: Learner, pool: _Pool, count: int, today: date) -> list[Fact]:
    """Return the due facts for a round of `count`, but not so many that it would dishearten."""

    def urgency(fact: Fact) -> tuple[int, int]:
        """The shakiest facts come first, and among those the ones asked most recently."""
        history = learner.facts[fact]
        return history.streak, -history.last_round

    due = [fact for fact in learner.facts if fact in pool.facts and learner.is_due(fact, today)]
    due.sort(key=urgency)
    most = max(1, round(count * _MOST_REVIEWS))
    reviews: list[Fact] = []
    likely_misses = 0.0
    for fact in due[:most]:
        likely_misses += 1 - learner.chance(fact)
        if reviews and likely_misses > count * _MOST_MISSED_REVIEWS:
            break
        reviews.append(fact)
    return reviews


def _candidates(learner: Learner, pool: _Pool, count: int, rng: Random) -> list[Fact]:
    """Return a sample of the facts whose sign and size the child is ready for.

    Either test is dropped if it would leave too few, since there must be something to ask.
    """
    ready = [group for group in pool.by_size if learner.is_ready_for(group[0].operation)]
    sample = _sample(ready or pool.by_size, _SAMPLE_OF_EACH_SIZE, rng)
    reach = _largest_within_reach(learner)
    within_reach = [fact for fact in sample if fact.whole <= reach or kind_of(fact)]
    if len(within_reach) < min(count, _FEWEST_TO_CHOOSE_FROM):
        return sample
    return within_reach


def _largest_within_reach(learner: Learner) -> float:
    if not learner.facts:
        return LARGEST  # With nothing to go on, start as the classic Quiz does.
    return max(_SMALLEST_REACH, _REACH * learner.largest_right)


def _chance_to_aim_at(learner: Learner, reviews: list[Fact], count: int) -> float:
    """Return the chance that the other facts need, for the whole round to come out at `AIM`."""
    # If the last rounds fell short of the aim, aim that much higher, and the other way round.
    aim = AIM + (AIM - learner.right_lately)
    right_in_reviews = sum(learner.chance(fact) for fact in reviews)
    others = max(1, count - len(reviews))
    chance = (aim * count - right_in_reviews) / others
    return min(max(chance, _LOWEST_CHANCE), _HIGHEST_CHANCE)
