"""The ways of adding."""

from game.rules.explanations.by_places import (
    MOST_BLOCKS,
    add_by_places,
    count_in_units,
    shared_unit,
)
from game.rules.explanations.explanation import FEW, Explanation, Sentence, facing_cells
from game.rules.explanations.jumping import change_nothing, leap, nearest_hundred, stops_by_ones
from game.rules.explanations.pictures import Counters, Jumps
from game.rules.explanations.places import regroups
from game.rules.facts import LARGEST, Fact
from game.rules.translatable import N_


def explain_adding(fact: Fact) -> Explanation:
    """Choose the first method, in teaching order, that fits the fact."""
    if fact.whole > LARGEST:
        return _explain_large(fact)
    small, big = sorted(fact.parts)
    answer = fact.answer
    numbers = {
        "answer": answer,
        "small": small,
        "big": big,
        "double": 2 * small,
        "to_ten": 10 - big,
        "ones": answer - 10,
        "big_ones": big - 10,
    }
    # The small number's counters can follow on from the big one's, or stand beside them.
    following_on = Counters(list(range(big)), list(range(big, answer)), taken_away=False)
    side_by_side = Counters(list(range(small)), facing_cells(big), taken_away=False)
    if small == 0:
        sentence = N_("Adding 0 changes nothing, so it is still {answer}.")
        return Explanation("ADD_NOTHING", [Sentence(sentence, numbers)], following_on)
    if small == big:
        sentence = N_("It is a double: {small} and {small} make {answer}.")
        return Explanation("DOUBLE", [Sentence(sentence, numbers)], side_by_side)
    if answer == 10:
        sentence = N_("{big} and {small} fill the frame: they make ten.")
        return Explanation("BOND_TO_TEN", [Sentence(sentence, numbers)], following_on)
    if big == 10:
        sentence = N_("A full ten and {small} more make {answer}.")
        return Explanation("TEN_AND_MORE", [Sentence(sentence, numbers)], following_on)
    if small <= FEW:
        sentence = N_("Start at {big} and count on {small} to land on {answer}.")
        return Explanation(
            "COUNT_ON", [Sentence(sentence, numbers)], Jumps(list(range(big, answer + 1)))
        )
    if big - small == 1:
        sentence = N_("Use a double: {small} + {small} = {double}, then 1 more.")
        return Explanation("NEAR_DOUBLE", [Sentence(sentence, numbers)], side_by_side)
    if big < 10:
        sentence = N_("Make ten first: {big} + {to_ten} = 10, then {ones} more.")
        return Explanation("MAKE_TEN", [Sentence(sentence, numbers)], following_on)
    sentence = N_("Add the ones: {big_ones} + {small} = {ones}, and ten more makes {answer}.")
    return Explanation("ADD_THE_ONES", [Sentence(sentence, numbers)], following_on)


def _explain_large(fact: Fact) -> Explanation:
    """Explain a sum beyond 20: in jumps if one number is handy, and otherwise place by place."""
    small, big = sorted(fact.parts)
    if small == 0:
        return change_nothing(fact)
    if unit := shared_unit(fact):
        return count_in_units(fact, unit)
    if small <= FEW or (small < 10 and (regroups(fact) or fact.whole > MOST_BLOCKS)):
        return leap(stops_by_ones(big, fact.answer))
    for start, added in ((fact.left, fact.right), (fact.right, fact.left)):
        if hundred := nearest_hundred(added):
            return leap([start, start + hundred, fact.answer])
    return add_by_places(fact)
