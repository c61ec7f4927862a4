"""The ways of taking away."""

from itertools import accumulate

from game.rules.explanations.explanation import FEW, SECOND_FRAME, Explanation
from game.rules.explanations.pictures import Blocks, Counters, Jumps, Leaps, by_place
from game.rules.facts import LARGEST, Fact
from game.rules.lessons import Lesson
from game.rules.translatable import N_


def explain_taking_away(fact: Fact) -> Explanation:
    """Choose the first method, in teaching order, that fits the fact."""
    if fact.whole > LARGEST:
        return _explain_large(fact)
    left = fact.left
    right = fact.right
    answer = fact.answer
    numbers = {
        "left": left,
        "right": right,
        "answer": answer,
        "ones": left - 10,
        "right_ones": right - 10,
        "past_ten": 10 - answer,
    }
    # Counters are crossed out from the end, unless a whole ten goes: then the first frame does.
    last_ones_go = _crossed_out(left, kept=range(answer))
    first_frame_goes = _crossed_out(left, kept=range(SECOND_FRAME, SECOND_FRAME + answer))
    if right == 0:
        sentence = N_("Taking away 0 changes nothing, so it is still {answer}.")
        return Explanation("TAKE_NOTHING", sentence, numbers, last_ones_go)
    if answer == 0:
        sentence = N_("Take {right} away from {left}, and nothing is left.")
        return Explanation("TAKE_ALL", sentence, numbers, last_ones_go)
    if right <= FEW:
        sentence = N_("Start at {left} and count back {right} to land on {answer}.")
        jumps = Jumps(list(range(left, answer - 1, -1)))
        return Explanation("COUNT_BACK", sentence, numbers, jumps)
    if right == answer:
        sentence = N_("Use a double: {right} + {right} = {left}, so half is {answer}.")
        second_frame = list(range(SECOND_FRAME, SECOND_FRAME + right))
        side_by_side = Counters(list(range(answer)), second_frame, taken_away=True)
        return Explanation("HALF", sentence, numbers, side_by_side)
    if answer <= FEW:
        sentence = N_("Count up from {right} to {left}: the gap is {answer}.")
        return Explanation("COUNT_UP", sentence, numbers, Jumps(list(range(right, left + 1))))
    if fact.belongs_to(Lesson.CROSSING_TEN):
        sentence = N_("Go back to ten: {left} - {ones} = 10, then take {past_ten} more.")
        return Explanation("BACK_TO_TEN", sentence, numbers, last_ones_go)
    if right > 10:
        sentence = N_("Take ten first: {left} - 10 = {ones}, then take {right_ones} more.")
        return Explanation("TAKE_TEN_FIRST", sentence, numbers, first_frame_goes)
    sentence = N_("Start with {left} and take away {right}: that leaves {answer}.")
    picture = first_frame_goes if right == 10 else last_ones_go
    return Explanation("TAKE_AWAY", sentence, numbers, picture)


def _explain_large(fact: Fact) -> Explanation:
    """Explain a sum beyond 20: with blocks if no ten is exchanged, and otherwise in jumps."""
    left = fact.left
    right = fact.right
    answer = fact.answer
    numbers = {"left": left, "right": right, "answer": answer}
    blocks = Blocks(answer, right, taken_away=True)
    if right == 0:
        sentence = N_("Taking away 0 changes nothing, so it is still {answer}.")
        return Explanation("TAKE_NOTHING", sentence, numbers, Leaps([left]))
    if left <= 100 and left % 10 == 0 and right % 10 == 0:
        numbers |= {"first": left // 10, "second": right // 10, "tens": answer // 10}
        sentence = N_("Count the tens: {first} - {second} = {tens}, and that makes {answer}.")
        return Explanation("COUNT_TENS", sentence, numbers, blocks)
    if left <= 100 and right % 10 <= left % 10:
        numbers |= {"tens": answer - answer % 10, "ones": answer % 10}
        sentence = N_("The tens leave {tens} and the ones leave {ones}: that is {answer}.")
        return Explanation("TENS_AND_ONES", sentence, numbers, blocks)
    steps = by_place(right)
    if 0 < left % 10 < right < 10:
        steps = [left % 10, right - left % 10]  # Stop at the ten below: 52 - 7 is 52 - 2 - 5.
    picture = Leaps(list(accumulate((-step for step in steps), initial=left)))
    if len(steps) == 1:
        sentence = N_("Start at {left} and jump back {right} to land on {answer}.")
        return Explanation("ONE_JUMP", sentence, numbers, picture)
    numbers |= {"first": steps[0], "stop": left - steps[0], "rest": right - steps[0]}
    sentence = N_("{left} - {first} = {stop}, then {rest} less leaves {answer}.")
    return Explanation("JUMP_BACK", sentence, numbers, picture)


def _crossed_out(count: int, kept: range) -> Counters:
    """Return `count` counters, all crossed out but for those in the `kept` cells."""
    gone = [cell for cell in range(count) if cell not in kept]
    return Counters(list(kept), gone, taken_away=True)
