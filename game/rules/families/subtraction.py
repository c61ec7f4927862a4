"""Taking away, from up to 20."""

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


def _keeping(kept: range, of: int) -> Counters:
    return Counters([*kept], [cell for cell in range(of) if cell not in kept], taken_away=True)


def _slips(fact: Fact) -> dict[int, Slip]:
    return counting_slips(fact) | {fact.left + fact.right: Slip.WRONG_SIGN}


SUBTRACTION = Family(
    operation=Operation.SUBTRACT,
    name="subtraction",
    title=N_("Taking away"),
    facts=facts_to_20(Operation.SUBTRACT),
    topics=(
        BONDS_TO_TEN,
        Topic("Taking away across ten", "13 − 5", "crossing-ten", Lesson.CROSSING_TEN),
        Topic("Taking away within 10", "7 − 3", "within-10", largest=10),
        Topic("Taking away with teens", "17 − 4", "subtraction"),
    ),
    explain=_explain,
    slips=_slips,
)
