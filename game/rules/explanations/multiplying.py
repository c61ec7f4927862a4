"""The ways of multiplying."""

from game.rules.explanations.explanation import (
    Count,
    Explanation,
    Sentence,
    Thing,
    say,
    say_and_then,
    solved,
)
from game.rules.explanations.pictures import Array, Bar, CountedGroups, Groups
from game.rules.explanations.places import POWERS_OF_TEN
from game.rules.explanations.scaling import move_the_digits, split_or_scale
from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES, TABLES_EASIEST_FIRST
from game.rules.translatable import N_

_BUILT_ON = {3: 2, 4: 2, 6: 5, 7: 5, 8: 4, 9: 10, 11: 10, 12: 10}
"""The easier table that each is worked out from: 6 eights are 5 eights and one more eight."""


def explain_multiplying(fact: Fact) -> Explanation:
    """Choose a method by the easier of the two numbers: 7 × 2 is thought of as two sevens."""
    small, big = sorted((fact.left, fact.right))
    if small == 0:
        sentence = say(N_("Any number of groups with 0 in each makes 0."))
        return Explanation("TIMES_NOTHING", [sentence], Groups(max(big, 1), 0))
    if small == 1:
        sentence = say(N_("One group of {size} is just {answer}."), size=big, answer=big)
        return Explanation("ONE_GROUP", [sentence], Groups(1, big) if big in TABLES else Bar([big]))
    if big in TABLES:
        times, size = sorted((small, big), key=TABLES_EASIEST_FIRST.index)
        return _explain_table(times, size)
    for number, by in ((fact.left, fact.right), (fact.right, fact.left)):
        if by in POWERS_OF_TEN:
            return move_the_digits(Fact(number, Operation.MULTIPLY, by))
    return split_or_scale(fact)


def _explain_table(times: int, size: int) -> Explanation:
    answer = times * size
    numbers = {"answer": answer, "size": size}
    if times == 2:
        english = N_("Two groups of {size} make {size} + {size} = {answer}.")
        return Explanation("TWO_GROUPS", [Sentence(english, numbers)], Groups(2, size))
    if times in (5, 10):
        if times == 5:
            english, thing = N_("Count in fives: {groups} make {answer}."), Thing.FIVES
        else:
            english, thing = N_("Count in tens: {groups} make {answer}."), Thing.TENS
        sentence = say(english, groups=Count(size, thing), answer=answer)
        return Explanation("COUNT_IN_STEPS", [sentence], CountedGroups(size, times))
    known = Fact(_BUILT_ON[times], Operation.MULTIPLY, size)
    picture = Array(times, size, known.left)
    if times == 2 * known.left:
        sentence = say(N_("{sum}, and double that is {answer}."), sum=solved(known), answer=answer)
        return Explanation("DOUBLE_IT", [sentence], picture)
    return Explanation("BUILD_ON", [say_and_then(solved(known), known.answer, answer)], picture)
