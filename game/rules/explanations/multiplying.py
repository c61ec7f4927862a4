"""The ways of multiplying."""

from game.rules.explanations.explanation import Explanation
from game.rules.explanations.pictures import Array, Groups, Strips, by_place
from game.rules.facts import Fact
from game.rules.families.family import TABLES
from game.rules.translatable import N_

_EASIEST_FIRST = (1, 10, 2, 5, 11, 3, 4, 9, 6, 12, 8, 7)
_BUILT_ON = {3: 2, 4: 2, 6: 5, 7: 5, 8: 4, 11: 10, 12: 10}
"""The easier table that each is worked out from: 6 eights are 5 eights and one more eight."""


def explain_multiplying(fact: Fact) -> Explanation:
    """Choose a method by the easier of the two numbers: 7 × 2 is thought of as two sevens."""
    small, big = sorted((fact.left, fact.right))
    if small == 0:
        sentence = N_("Any number of groups with 0 in each makes 0.")
        return Explanation("TIMES_NOTHING", sentence, {}, Strips([big], 0))
    if big > max(TABLES):
        return _explain_large(small, big)
    times, size = sorted((small, big), key=_EASIEST_FIRST.index)
    known = _BUILT_ON.get(times, times)
    numbers = {
        "answer": fact.answer,
        "size": size,
        "known": known,
        "part": known * size,
        "more": (times - known) * size,
        "tens": 10 * size,
    }
    picture = Array(times, size, known)
    if times == 1:
        sentence = N_("One group of {size} is just {answer}.")
        return Explanation("ONE_GROUP", sentence, numbers, Groups(1, size))
    if times == 2:
        sentence = N_("Two groups of {size}: {size} + {size} = {answer}.")
        return Explanation("TWO_GROUPS", sentence, numbers, Groups(2, size))
    if times == 10:
        sentence = N_("Count in tens: {size} tens make {answer}.")
        return Explanation("TENS", sentence, numbers, Array(size, 10, size))
    if times == 5:
        sentence = N_("Count in fives: {size} fives make {answer}.")
        return Explanation("FIVES", sentence, numbers, Array(size, 5, size))
    if times == 9:
        sentence = N_("10 × {size} = {tens}, and {size} less is {answer}.")
        return Explanation("ONE_LESS", sentence, numbers, picture)
    if times == 2 * known:
        sentence = N_("{known} × {size} = {part}, and double that is {answer}.")
        return Explanation("DOUBLE_IT", sentence, numbers, picture)
    sentence = N_("{known} × {size} = {part}, and {more} more is {answer}.")
    return Explanation("BUILD_ON", sentence, numbers, picture)


def _explain_large(small: int, big: int) -> Explanation:
    """Explain a product beyond the tables, by breaking up the big number."""
    answer = small * big
    numbers = {"answer": answer, "small": small}
    first = by_place(big)[0]
    if first == big:  # It is a round number, such as 300.
        zeros = 10 ** (len(str(big)) - 1)
        numbers |= {"digit": big // zeros, "part": answer // zeros, "zeros": zeros}
        sentence = N_("{digit} × {small} = {part}, and {part} × {zeros} = {answer}.")
        return Explanation("SCALE_UP", sentence, numbers, Strips([big], small))
    rest = big - first
    numbers |= {"first": first, "rest": rest, "part": first * small, "more": rest * small}
    sentence = N_("{first} × {small} = {part} and {rest} × {small} = {more}: {answer} in all.")
    return Explanation("SPLIT", sentence, numbers, Strips([first, rest], small))
