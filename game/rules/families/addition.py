"""Adding."""

from itertools import accumulate

from game.rules.facts import LARGEST, Fact, Lesson, Operation
from game.rules.families.family import (
    BONDS_TO_TEN,
    FEW,
    N_,
    Explanation,
    Family,
    Slip,
    Topic,
    counting_slips,
    facts_within,
    lesson,
    part_and_whole_difficulty,
)
from game.rules.families.pictures import Blocks, Counters, Jumps, Leaps, by_place


def _explain(fact: Fact) -> Explanation:
    """Choose the first method, in teaching order, that fits the fact."""
    if fact.whole > LARGEST:
        return _explain_large(fact)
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


def _explain_large(fact: Fact) -> Explanation:
    small, big = sorted(fact.parts)
    answer, ones = fact.answer, small % 10 + big % 10
    numbers = {"answer": answer, "small": small, "big": big}
    blocks = Blocks(big, small, taken_away=False)
    if small == 0:
        sentence = N_("Adding 0 changes nothing, so it is still {answer}.")
        return Explanation("ADD_NOTHING", sentence, numbers, Leaps([big]))
    if answer <= 100 and ones == 0:
        numbers |= {"first": big // 10, "second": small // 10, "tens": answer // 10}
        sentence = N_("Count the tens: {first} + {second} = {tens}, and that makes {answer}.")
        return Explanation("COUNT_TENS", sentence, numbers, blocks)
    if answer <= 100 and ones < 10:
        numbers |= {"tens": answer - ones, "ones": ones}
        sentence = N_("The tens make {tens} and the ones make {ones}: that is {answer}.")
        return Explanation("TENS_AND_ONES", sentence, numbers, blocks)
    steps = by_place(small)
    if small < 10 < ones:
        steps = [10 - big % 10, ones - 10]  # Stop at the next ten.
    picture = Leaps([*accumulate(steps, initial=big)])
    if len(steps) == 1:
        sentence = N_("Start at {big} and jump on {small} to land on {answer}.")
        return Explanation("ONE_JUMP", sentence, numbers, picture)
    numbers |= {"first": steps[0], "stop": big + steps[0], "rest": small - steps[0]}
    sentence = N_("{big} + {first} = {stop}, then {rest} more makes {answer}.")
    return Explanation("JUMP_ON", sentence, numbers, picture)


def _slips(fact: Fact) -> dict[int, Slip]:
    return counting_slips(fact) | {abs(fact.left - fact.right): Slip.WRONG_SIGN}


ADDITION = Family(
    operation=Operation.ADD,
    inverse=Operation.SUBTRACT,
    commutes=True,
    signs="+＋",
    name="addition",
    facts=lambda bounds: facts_within(bounds, Operation.ADD),
    is_whole=lambda _fact: True,
    place=lambda fact: (fact.left, fact.right),
    topics=(
        BONDS_TO_TEN,
        Topic("Doubles", "7 + 7", "doubles", lesson(Lesson.DOUBLES, largest=20)),
        Topic("Adding across ten", "8 + 5", "over-ten", lesson(Lesson.CROSSING_TEN)),
        Topic("Adding within 10", "4 + 3", "within-10", lesson(Lesson.ALL, largest=10)),
        Topic("Adding with teens", "13 + 4", "within-20", lesson(Lesson.ALL, largest=20)),
        Topic(
            "Adding ones to two digits", "47 + 6", "adding-ones", lesson(Lesson.TWO_DIGITS_AND_ONE)
        ),
        Topic("Adding with carrying", "38 + 27", "carrying", lesson(Lesson.REGROUPING)),
        Topic("Adding larger numbers", "34 + 25", "within-100", lambda _fact: True),
    ),
    explain=_explain,
    difficulty=part_and_whole_difficulty,
    slips=_slips,
)
