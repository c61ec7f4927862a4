"""The ways of taking away."""

from game.rules.explanations.by_places import (
    MOST_BLOCKS,
    count_in_units,
    shared_unit,
    take_by_places,
)
from game.rules.explanations.explanation import (
    FEW,
    SECOND_FRAME,
    Explanation,
    Sentence,
    facing_cells,
    say,
)
from game.rules.explanations.jumping import (
    change_nothing,
    count_the_gap,
    leap,
    nearest_hundred,
    stops_by_ones,
)
from game.rules.explanations.pictures import Counters, Jumps, Leaps
from game.rules.explanations.places import POWERS_OF_TEN, regroups
from game.rules.facts import LARGEST, Fact
from game.rules.lessons import Lesson
from game.rules.translatable import N_

_TAKE_ALL = N_("Take {right} away from {left}, and nothing is left.")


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
        return Explanation("TAKE_NOTHING", [Sentence(sentence, numbers)], last_ones_go)
    if answer == 0:
        return Explanation("TAKE_ALL", [Sentence(_TAKE_ALL, numbers)], last_ones_go)
    if right <= FEW:
        sentence = N_("Start at {left} and count back {right} to land on {answer}.")
        jumps = Jumps(list(range(left, answer - 1, -1)))
        return Explanation("COUNT_BACK", [Sentence(sentence, numbers)], jumps)
    if right == answer:
        sentence = N_("Use a double: {right} + {right} = {left}, so half is {answer}.")
        side_by_side = Counters(list(range(answer)), facing_cells(right), taken_away=True)
        return Explanation("HALF", [Sentence(sentence, numbers)], side_by_side)
    if answer <= FEW:
        sentence = N_("Count up from {start} to {end}: the gap is {gap}.")
        counted = say(sentence, start=right, end=left, gap=answer)
        return Explanation("COUNT_UP", [counted], Jumps(list(range(right, left + 1))))
    if fact.belongs_to(Lesson.CROSSING_TEN):
        sentence = N_("Go back to ten: {left} - {ones} = 10, then take {past_ten} more.")
        return Explanation("BACK_TO_TEN", [Sentence(sentence, numbers)], last_ones_go)
    if right > 10:
        sentence = N_("Take ten first: {left} - 10 = {ones}, then take {right_ones} more.")
        return Explanation("TAKE_TEN_FIRST", [Sentence(sentence, numbers)], first_frame_goes)
    sentence = N_("Start with {left} and take away {right}: that leaves {answer}.")
    picture = first_frame_goes if right == 10 else last_ones_go
    return Explanation("TAKE_AWAY", [Sentence(sentence, numbers)], picture)


def _explain_large(fact: Fact) -> Explanation:
    """Explain a sum beyond 20: in jumps if its numbers are handy, and otherwise place by place."""
    left, _operation, right = fact
    answer = fact.answer
    if right == 0:
        return change_nothing(fact)
    if answer == 0:
        sentence = say(_TAKE_ALL, left=left, right=right)
        return Explanation("TAKE_ALL", [sentence], Leaps([left, 0]))
    if unit := shared_unit(fact):
        return count_in_units(fact, unit)
    if right <= FEW or (right < 10 and (regroups(fact) or left > MOST_BLOCKS)):
        return leap(stops_by_ones(left, answer))
    are_close = answer < (10 if left <= MOST_BLOCKS else 20)
    if are_close or left in POWERS_OF_TEN:  # 100 − 35 is change from a hundred.
        return count_the_gap(right, left)
    if (hundred := nearest_hundred(right)) and hundred <= left:
        return leap([left, left - hundred, answer])
    return take_by_places(fact)


def _crossed_out(count: int, kept: range) -> Counters:
    """Return `count` counters, all crossed out but for those in the `kept` cells."""
    gone = [cell for cell in range(count) if cell not in kept]
    return Counters(list(kept), gone, taken_away=True)
