"""The ways of adding."""

from itertools import accumulate

from game.rules.explanations.explanation import FEW, SECOND_FRAME, Explanation
from game.rules.explanations.pictures import Blocks, Counters, Jumps, Leaps, by_place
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
    # The small number's counters can follow on from the big one's, or have a frame to themselves.
    following_on = Counters(list(range(big)), list(range(big, answer)), taken_away=False)
    second_frame = list(range(SECOND_FRAME, SECOND_FRAME + big))
    side_by_side = Counters(list(range(small)), second_frame, taken_away=False)
    if small == 0:
        sentence = N_("Adding 0 changes nothing, so it is still {answer}.")
        return Explanation("ADD_NOTHING", sentence, numbers, following_on)
    if small == big:
        sentence = N_("It is a double: {small} and {small} make {answer}.")
        return Explanation("DOUBLE", sentence, numbers, side_by_side)
    if answer == 10:
        sentence = N_("{big} and {small} fill the frame: they make ten.")
        return Explanation("BOND_TO_TEN", sentence, numbers, following_on)
    if big == 10:
        sentence = N_("A full ten and {small} more make {answer}.")
        return Explanation("TEN_AND_MORE", sentence, numbers, following_on)
    if small <= FEW:
        sentence = N_("Start at {big} and count on {small} to land on {answer}.")
        return Explanation("COUNT_ON", sentence, numbers, Jumps(list(range(big, answer + 1))))
    if big - small == 1:
        sentence = N_("Use a double: {small} + {small} = {double}, then 1 more.")
        return Explanation("NEAR_DOUBLE", sentence, numbers, side_by_side)
    if big < 10:
        sentence = N_("Make ten first: {big} + {to_ten} = 10, then {ones} more.")
        return Explanation("MAKE_TEN", sentence, numbers, following_on)
    sentence = N_("Add the ones: {big_ones} + {small} = {ones}, and ten more makes {answer}.")
    return Explanation("ADD_THE_ONES", sentence, numbers, following_on)


def _explain_large(fact: Fact) -> Explanation:
    """Explain a sum beyond 20: with blocks if nothing is carried, and otherwise in jumps."""
    small, big = sorted(fact.parts)
    answer = fact.answer
    ones = small % 10 + big % 10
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
        steps = [10 - big % 10, ones - 10]  # Stop at the next ten: 47 + 6 is 47 + 3 + 3.
    picture = Leaps(list(accumulate(steps, initial=big)))
    if len(steps) == 1:
        sentence = N_("Start at {big} and jump on {small} to land on {answer}.")
        return Explanation("ONE_JUMP", sentence, numbers, picture)
    numbers |= {"first": steps[0], "stop": big + steps[0], "rest": small - steps[0]}
    sentence = N_("{big} + {first} = {stop}, then {rest} more makes {answer}.")
    return Explanation("JUMP_ON", sentence, numbers, picture)
