"""Chooses a game's few facts from a level's many, so that each sort of sum gets its share."""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from random import Random

from game.rules.facts import Fact
from game.rules.families.beyond import Kind, kind_of

_MANY_FACTS = 500  # More than a teacher may list, and than the classic level has.


def choose_facts(
    facts: Sequence[Fact], planned: Sequence[Fact], count: int, rng: Random
) -> list[Fact]:
    """Take the planned facts that the level allows, and make up the number at random."""
    wanted = [fact for fact in dict.fromkeys(planned) if fact in facts][:count]
    if len(wanted) == count:
        return wanted
    others = [fact for fact in facts if fact not in wanted]
    return wanted + sample_evenly(others, count - len(wanted), rng)


def sample_evenly(facts: Sequence[Fact], count: int, rng: Random) -> list[Fact]:
    """Choose up to `count` facts, so that thousands of additions do not crowd out the tables."""
    if all(map(kind_of, facts)):
        return _kinds_in_turn(facts, count, rng)
    by_operation = [list(group) for _sign, group in groupby(facts, lambda fact: fact.operation)]
    sizes = [len(group) for group in by_operation]
    if len(facts) > _MANY_FACTS and max(sizes) > 2 * min(sizes):
        facts = [fact for group in by_operation for fact in rng.sample(group, min(sizes))]
    return rng.sample(facts, min(len(facts), count))


def _kinds_in_turn(facts: Sequence[Fact], count: int, rng: Random) -> list[Fact]:
    """Take a sum from each of the harder kinds, and only then a second from any."""
    by_kind: dict[Kind | None, list[Fact]] = {}
    for fact in facts:
        by_kind.setdefault(kind_of(fact), []).append(fact)
    piles = [rng.sample(pile, min(len(pile), count)) for pile in by_kind.values()]
    chosen: list[Fact] = []
    for turn in zip_longest(*piles):
        chosen += rng.sample(turn, len(turn))
    return [fact for fact in chosen if fact is not None][:count]
