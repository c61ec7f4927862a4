"""Dividing: the times tables backwards, with nothing left over."""

from collections.abc import Callable

from game.rules.facts import Fact, Operation
from game.rules.families.family import N_, TABLES, Bounds, Explanation, Family, Slip, Topic
from game.rules.families.multiplication import product_difficulty
from game.rules.families.pictures import Array, Groups, Strips, by_place

_MOST_RINGS = 6


def _facts(bounds: Bounds) -> list[Fact]:
    return [Fact(size * n, Operation.DIVIDE, size) for size in bounds.tables for n in TABLES]


def _explain(fact: Fact) -> Explanation:
    size, groups = fact.right, fact.answer
    numbers = {"left": fact.left, "right": size, "answer": groups}
    if groups == 0:
        sentence = N_("There is nothing to share, so everyone gets 0.")
        return Explanation("SHARE_NOTHING", sentence, numbers, Strips([size], 0))
    if max(size, groups) > max(TABLES):
        sentence = N_("Think backwards: {answer} × {right} = {left}.")
        return Explanation("BACKWARDS", sentence, numbers, Strips(by_place(groups), size))
    if size == 2:
        sentence = N_("Share {left} into two equal groups: each has {answer}.")
        return Explanation("HALVE", sentence, numbers, Groups(2, groups))
    sentence = N_(
        "Put {left} into groups of {right}: you get {answer}, as {answer} × {right} = {left}."
    )
    picture = Groups(groups, size) if groups <= _MOST_RINGS else Array(groups, size, groups)
    return Explanation("GROUP", sentence, numbers, picture)


def _slips(fact: Fact) -> dict[int, Slip]:
    near = {fact.answer + step: Slip.OFF_BY_ONE for step in (-1, 1)}
    return near | dict.fromkeys((fact.left - fact.right, fact.left * fact.right), Slip.WRONG_SIGN)


def _by(*tables: int) -> Callable[[Fact], bool]:
    return lambda fact: fact.right in tables and fact.answer in TABLES


DIVISION = Family(
    operation=Operation.DIVIDE,
    inverse=Operation.MULTIPLY,
    commutes=False,
    signs="/÷:",
    name="division",
    facts=_facts,
    is_whole=lambda fact: fact.right > 0 and fact.left % fact.right == 0,
    place=lambda fact: (fact.answer, fact.right),
    topics=(
        Topic("Dividing by 2, 5 and 10", "30 ÷ 5", "divide-by-2-5-10", _by(2, 5, 10)),
        Topic("Dividing by 3, 4 and 8", "24 ÷ 4", "divide-by-3-4-8", _by(3, 4, 8)),
        Topic("Dividing by 6, 7 and 9", "42 ÷ 7", "divide-by-6-7-9", _by(6, 7, 9)),
        Topic("Dividing by 11 and 12", "84 ÷ 12", "divide-by-11-12", _by(11, 12)),
        Topic("Other divisions", "91 ÷ 7", "mixed-division", lambda _fact: True),
    ),
    explain=_explain,
    difficulty=lambda fact: 0.5 + product_difficulty(fact.answer, fact.right),
    slips=_slips,
)
