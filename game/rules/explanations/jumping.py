"""The ways along a number line, which serve for adding, for taking away and below zero."""

from itertools import pairwise

from game.rules.explanations.explanation import Explanation, added_up, say, say_and_then, solved
from game.rules.explanations.pictures import Gap, Leaps
from game.rules.explanations.places import by_place, unit_of
from game.rules.facts import Fact, Operation
from game.rules.translatable import N_

_MOST_STOPS = 4
_MOST_EQUAL_JUMPS = 6
_HIGHEST_EQUAL_JUMP = 1000
"""Beyond this, the labels of so many stops would not fit on a line."""
_NEARLY = 2
"""A number as close as this to a hundred is used as that hundred, and then put right."""


def leap(stops: list[int]) -> Explanation:
    """Go to the answer in one jump, or in two if there is a handy stop on the way."""
    start, stop, end = stops[0], stops[1], stops[-1]
    if stop != end:
        sentence = say_and_then(solved(step_between(start, stop)), stop, end)
        return Explanation("TWO_JUMPS", [sentence], Leaps(stops))
    if end > start:
        english = N_("Start at {start} and jump on {jump} to land on {answer}.")
    else:
        english = N_("Start at {start} and jump back {jump} to land on {answer}.")
    sentence = say(english, start=start, jump=abs(end - start), answer=end)
    return Explanation("ONE_JUMP", [sentence], Leaps(stops))


def stops_by_ones(start: int, end: int) -> list[int]:
    """Stop at any ten that a jump of under ten passes: 47 + 6 is 47, 50, 53."""
    low, high = sorted((start, end))
    ten = high // 10 * 10
    return [start, ten, end] if low < ten < high else [start, end]


def stops_by_units(start: int, end: int) -> list[int]:
    """Count in tens or hundreds, if the gap is a few of them. Too many begin with five at once."""
    gap = abs(end - start)
    if gap < 10 or len(by_place(gap)) > 1 or max(start, end) > _HIGHEST_EQUAL_JUMP:
        return [start, end]
    step = unit_of(gap) if end > start else -unit_of(gap)
    stops = [*range(start, end, step), end]
    return stops if len(stops) - 1 <= _MOST_EQUAL_JUMPS else [start, *stops[5:]]


def nearest_hundred(number: int) -> int | None:
    """Return 200 for 198 or 201, and `None` for a number that is not just beside a hundred."""
    hundred = round(number, -2)
    return hundred if hundred and 0 < abs(number - hundred) <= _NEARLY else None


def count_the_gap(start: int, end: int) -> Explanation:
    """Find how far it is between two numbers that are given."""
    low, high = sorted((start, end))
    stops = _round_stops(low, high)
    if end >= start:
        english = N_("Count up from {start} to {end}: the gap is {gap}.")
    else:
        english = N_("Count back from {start} to {end}: the gap is {gap}.")
        stops.reverse()
    jumps = [abs(later - earlier) for earlier, later in pairwise(stops)]
    sentence = say(english, start=start, end=end, gap=added_up(jumps))
    return Explanation("COUNT_THE_GAP", [sentence], Gap(stops, shows_zero=low < 0))


def _round_stops(low: int, high: int) -> list[int]:
    """Stop at round numbers: 35 to 100 is 35, 40, 100. Below zero, the only stop is zero."""
    if low < 0:
        return [low, 0, high] if high > 0 else [low, high]
    stops = [low]
    for unit in (10, 100):
        next_round = stops[-1] + -stops[-1] % unit
        if stops[-1] < next_round < high:
            stops.append(next_round)
    last_ten = high // 10 * 10
    if stops[-1] < last_ten < high and len(stops) + 2 <= _MOST_STOPS and low > 0:
        stops.append(last_ten)
    return [*stops, high] if len(stops) > 1 else stops_by_units(low, high)


def step_between(start: int, end: int) -> Fact:
    """Return the sum that goes from one number to another."""
    return Fact(start, Operation.ADD if end >= start else Operation.SUBTRACT, abs(end - start))


def change_nothing(fact: Fact) -> Explanation:
    """Explain adding or taking away 0, for numbers too large or too low for counters."""
    if fact.operation is Operation.ADD:
        english = N_("Adding 0 changes nothing, so it is still {answer}.")
    else:
        english = N_("Taking away 0 changes nothing, so it is still {answer}.")
    picture = Leaps([fact.answer, fact.answer], shows_zero=fact.is_below_zero)
    return Explanation("CHANGE_NOTHING", [say(english, answer=fact.answer)], picture)


def explain_below_zero(fact: Fact) -> Explanation:
    """Move along a line that shows zero, and stop there if it is on the way."""
    start, end = fact.left, fact.answer
    if start == end:
        return change_nothing(fact)
    stops = [start, 0, end] if start * end < 0 else [start, end]
    sentences = leap(stops).sentences
    if fact.right < 0:
        english = N_("{sum} is the same as {other}.")
        sentences = [say(english, sum=str(fact), other=str(step_between(start, end))), *sentences]
    return Explanation("BELOW_ZERO", sentences, Leaps(stops, shows_zero=True))
