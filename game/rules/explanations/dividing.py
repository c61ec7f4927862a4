"""The ways of dividing."""

from game.rules.explanations.explanation import Explanation, Sentence
from game.rules.explanations.pictures import Bar, CountedGroups, Groups
from game.rules.explanations.places import POWERS_OF_TEN
from game.rules.explanations.scaling import move_the_digits, split_or_scale
from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES
from game.rules.translatable import N_


def explain_dividing(fact: Fact) -> Explanation:
    """Think of 12 ÷ 3 as asking how many groups of 3 there are in 12."""
    size = fact.right
    groups = fact.answer
    numbers = {"left": fact.left, "right": size, "answer": groups}
    is_in_a_table = size in TABLES and groups in TABLES
    if groups == 0:
        english = N_("There is nothing to share, so everyone gets 0.")
        return Explanation("SHARE_NOTHING", [Sentence(english, numbers)], Groups(size, 0))
    if size == 2 and is_in_a_table:
        english = N_("Share {left} into two equal groups: each has {answer}.")
        return Explanation("HALVE", [Sentence(english, numbers)], Groups(2, groups))
    if size in POWERS_OF_TEN and not is_in_a_table:
        return move_the_digits(fact)
    if groups in POWERS_OF_TEN and not is_in_a_table and size > 1:
        return move_the_digits(Fact(size, Operation.MULTIPLY, groups), asks_how_far=True)
    if groups in TABLES:
        english = N_(
            "Put {left} into groups of {right}: you get {answer}, as {answer} × {right} = {left}."
        )
        rings = CountedGroups(groups, size, asks_how_many=True)
        picture = rings if is_in_a_table else Bar([size] * groups, asks_how_many=True)
        return Explanation("GROUP", [Sentence(english, numbers)], picture)
    if size == 1:
        english = N_("One group of {size} is just {answer}.")
        return Explanation(
            "ONE_GROUP", [Sentence(english, {"size": groups, "answer": groups})], Bar([groups])
        )
    return split_or_scale(fact)
