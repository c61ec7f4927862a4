"""Taking away."""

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
    left, right, answer = fact.left, fact.right, fact.answer
    picture: Jumps | Counters = _keeping(range(answer), of=left)
    first_frame_goes = _keeping(range(10, 10 + answer), of=left)
    if right == 0:
        method = "TAKE_NOTHING"
        sentence = N_("Taking away 0 changes nothing, so it is still {answer}.")
    elif answer == 0:
        method = "TAKE_ALL"
        sentence = N_("Take {right} away from {left}, and nothing is left.")
    elif right <= FEW:
        method, picture = "COUNT_BACK", Jumps([*range(left, answer - 1, -1)])
        sentence = N_("Start at {left} and count back {right} to land on {answer}.")
    elif right == answer:
        method = "HALF"
        picture = Counters([*range(answer)], [*range(10, 10 + right)], taken_away=True)
        sentence = N_("Use a double: {right} + {right} = {left}, so half is {answer}.")
    elif answer <= FEW:
        method, picture = "COUNT_UP", Jumps([*range(right, left + 1)])
        sentence = N_("Count up from {right} to {left}: the gap is {answer}.")
    elif fact.belongs_to(Lesson.CROSSING_TEN):
        method = "BACK_TO_TEN"
        sentence = N_("Go back to ten: {left} - {ones} = 10, then take {past_ten} more.")
    elif right > 10:
        method, picture = "TAKE_TEN_FIRST", first_frame_goes
        sentence = N_("Take ten first: {left} - 10 = {ones}, then take {right_ones} more.")
    else:
        method, picture = "TAKE_AWAY", first_frame_goes if right == 10 else picture
        sentence = N_("Start with {left} and take away {right}: that leaves {answer}.")
    numbers = {"left": left, "right": right, "answer": answer}
    numbers |= {"ones": left - 10, "right_ones": right - 10, "past_ten": 10 - answer}
    return Explanation(method, sentence, numbers, picture)


def _explain_large(fact: Fact) -> Explanation:
    left, right, answer = fact.left, fact.right, fact.answer
    numbers = {"left": left, "right": right, "answer": answer}
    blocks = Blocks(answer, right, taken_away=True)
    if right == 0:
        sentence = N_("Taking away 0 changes nothing, so it is still {answer}.")
        return Explanation("TAKE_NOTHING", sentence, numbers, Leaps([left]))
    if left <= 100 and left % 10 == right % 10 == 0:
        numbers |= {"first": left // 10, "second": right // 10, "tens": answer // 10}
        sentence = N_("Count the tens: {first} - {second} = {tens}, and that makes {answer}.")
        return Explanation("COUNT_TENS", sentence, numbers, blocks)
    if left <= 100 and right % 10 <= left % 10:
        numbers |= {"tens": answer - answer % 10, "ones": answer % 10}
        sentence = N_("The tens leave {tens} and the ones leave {ones}: that is {answer}.")
        return Explanation("TENS_AND_ONES", sentence, numbers, blocks)
    steps = by_place(right)
    if 0 < left % 10 < right < 10:
        steps = [left % 10, right - left % 10]  # Stop at the ten below.
    picture = Leaps([*accumulate((-step for step in steps), initial=left)])
    if len(steps) == 1:
        sentence = N_("Start at {left} and jump back {right} to land on {answer}.")
        return Explanation("ONE_JUMP", sentence, numbers, picture)
    numbers |= {"first": steps[0], "stop": left - steps[0], "rest": right - steps[0]}
    sentence = N_("{left} - {first} = {stop}, then {rest} less leaves {answer}.")
    return Explanation("JUMP_BACK", sentence, numbers, picture)


def _keeping(kept: range, of: int) -> Counters:
    return Counters([*kept], [cell for cell in range(of) if cell not in kept], taken_away=True)


def _slips(fact: Fact) -> dict[int, Slip]:
    return counting_slips(fact) | {fact.left + fact.right: Slip.WRONG_SIGN}


SUBTRACTION = Family(
    operation=Operation.SUBTRACT,
    inverse=Operation.ADD,
    commutes=False,
    signs="-−–—－",
    name="subtraction",
    facts=lambda bounds: facts_within(bounds, Operation.SUBTRACT),
    is_whole=lambda fact: fact.left >= fact.right,
    place=lambda fact: (fact.left, fact.right),
    topics=(
        BONDS_TO_TEN,
        Topic("Taking away across ten", "13 − 5", "back-over-ten", lesson(Lesson.CROSSING_TEN)),
        Topic("Taking away within 10", "7 − 3", "within-10", lesson(Lesson.ALL, largest=10)),
        Topic("Taking away with teens", "17 − 4", "subtraction", lesson(Lesson.ALL, largest=20)),
        Topic(
            "Taking ones from two digits",
            "52 − 7",
            "taking-ones",
            lesson(Lesson.TWO_DIGITS_AND_ONE),
        ),
        Topic("Taking away with exchanging", "62 − 35", "exchanging", lesson(Lesson.REGROUPING)),
        Topic("Taking away larger numbers", "59 − 25", "within-100", lambda _fact: True),
    ),
    explain=_explain,
    difficulty=lambda fact: 0.3 + part_and_whole_difficulty(fact),
    slips=_slips,
)
