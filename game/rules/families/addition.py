"""The family of additions."""

from itertools import accumulate

from game.rules.facts import LARGEST, Fact, Operation
from game.rules.families.family import Explanation, Family, Slip, Topic, any_fact
from game.rules.families.parts_and_wholes import (
    BONDS_TO_TEN,
    FEW,
    SECOND_FRAME,
    counting_slips,
    facts_within,
    in_lesson,
    part_and_whole_difficulty,
    within,
)
from game.rules.families.pictures import Blocks, Counters, Jumps, Leaps, by_place
from game.rules.lessons import Lesson
from game.rules.translatable import N_

_TOPICS = (
    BONDS_TO_TEN,
    Topic(
        id="doubles",
        title="Doubles",
        example="7 + 7",
        level="doubles",
        holds=in_lesson(Lesson.DOUBLES, up_to=20),
    ),
    Topic(
        id="add-across-10",
        title="Adding across ten",
        example="8 + 5",
        level="over-ten",
        holds=in_lesson(Lesson.CROSSING_TEN),
    ),
    Topic(
        id="add-within-10",
        title="Adding within 10",
        example="4 + 3",
        level="within-10",
        holds=within(10),
    ),
    Topic(
        id="add-teens",
        title="Adding with teens",
        example="13 + 4",
        level="within-20",
        holds=within(20),
    ),
    Topic(
        id="add-ones",
        title="Adding ones to two digits",
        example="47 + 6",
        level="adding-ones",
        holds=in_lesson(Lesson.TWO_DIGITS_AND_ONE),
    ),
    Topic(
        id="add-carrying",
        title="Adding with carrying",
        example="38 + 27",
        level="carrying",
        holds=in_lesson(Lesson.REGROUPING),
    ),
    Topic(
        id="add-other",
        title="Adding larger numbers",
        example="34 + 25",
        level="within-100",
        holds=any_fact,
    ),
)


def _explain(fact: Fact) -> Explanation:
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


def _slips(fact: Fact) -> dict[int, Slip]:
    slips = counting_slips(fact)
    slips[abs(fact.left - fact.right)] = Slip.WRONG_SIGN
    return slips


ADDITION = Family(
    operation=Operation.ADD,
    inverse=Operation.SUBTRACT,
    commutes=True,
    signs="+＋",
    name="addition",
    facts=lambda bounds: facts_within(bounds, Operation.ADD),
    has_answer=any_fact,
    place=lambda fact: (fact.left, fact.right),
    topics=_TOPICS,
    explain=_explain,
    difficulty=part_and_whole_difficulty,
    slips=_slips,
)
