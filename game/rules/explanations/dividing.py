"""The ways of dividing."""

from game.rules.explanations.explanation import Explanation
from game.rules.explanations.pictures import Array, Groups, Strips, by_place
from game.rules.facts import Fact
from game.rules.families.family import TABLES
from game.rules.translatable import N_

_MOST_RINGS = 6
"""More groups than this are drawn as columns of dots."""


def explain_dividing(fact: Fact) -> Explanation:
    """Think of 12 ÷ 3 as asking how many groups of 3 there are in 12."""
    size = fact.right
    groups = fact.answer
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
