"""Adding, up to 20."""

from game.rules.facts import Fact, Lesson, Operation, facts_to_20
from game.rules.families.family import (
    BONDS_TO_TEN,
    FEW,
    N_,
    Counters,
    Explanation,
    Family,
    Jumps,
    Slip,
    Topic,
    counting_slips,
)


def _explain(fact: Fact) -> Explanation:
    """Choose the first method, in teaching order, that fits the fact."""
    small, big = sorted(fact.parts)
    answer = fact.answer
    picture: Jumps | Counters = Counters([*range(big)], [*range(big, answer)], taken_away=False)
    side_by_side = Counters([*range(small)], [*range(10, 10 + big)], taken_away=False)
    if small == 0:
        method = "ADD_NOTHING"
        sentence = N_("Adding 0 changes nothing, so it is still {answer}.")
    elif small == big:
        method, picture = "DOUBLE", side_by_side
        sentence = N_("It is a double: {small} and {small} make {answer}.")
    elif answer == 10:
        method = "BOND_TO_TEN"
        sentence = N_("{big} and {small} fill the frame: they make ten.")
    elif big == 10:
        method = "TEN_AND_MORE"
        sentence = N_("A full ten and {small} more make {answer}.")
    elif small <= FEW:
        method, picture = "COUNT_ON", Jumps([*range(big, answer + 1)])
        sentence = N_("Start at {big} and count on {small} to land on {answer}.")
    elif big - small == 1:
        method, picture = "NEAR_DOUBLE", side_by_side
        sentence = N_("Use a double: {small} + {small} = {double}, then 1 more.")
    elif big < 10:
        method = "MAKE_TEN"
        sentence = N_("Make ten first: {big} + {to_ten} = 10, then {ones} more.")
    else:
        method = "ADD_THE_ONES"
        sentence = N_("Add the ones: {big_ones} + {small} = {ones}, and ten more makes {answer}.")
    numbers = {"answer": answer, "small": small, "big": big, "double": 2 * small}
    numbers |= {"to_ten": 10 - big, "ones": answer - 10, "big_ones": big - 10}
    return Explanation(method, sentence, numbers, picture)


def _slips(fact: Fact) -> dict[int, Slip]:
    return counting_slips(fact) | {abs(fact.left - fact.right): Slip.WRONG_SIGN}


ADDITION = Family(
    operation=Operation.ADD,
    name="addition",
    title=N_("Adding"),
    facts=facts_to_20(Operation.ADD),
    topics=(
        BONDS_TO_TEN,
        Topic("Doubles", "7 + 7", "doubles", Lesson.DOUBLES),
        Topic("Adding across ten", "8 + 5", "crossing-ten", Lesson.CROSSING_TEN),
        Topic("Adding within 10", "4 + 3", "within-10", largest=10),
        Topic("Adding with teens", "13 + 4", "practice"),
    ),
    explain=_explain,
    slips=_slips,
)
