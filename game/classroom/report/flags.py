"""Patterns in a child's latest answers that a teacher would want to know of."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from statistics import median

from game.classroom.report.evidence import FEWEST_MISSES
from game.rules.facts import LARGEST
from game.rules.families import family_of
from game.rules.families.family import TABLES, Slip
from game.rules.quiz import Answer

FLAG_ANSWERS = 60
"""How many of the latest answers are searched for a pattern."""

_GUESSING_ANSWERS = 40
_HASTY_SECONDS = 2
_FEWEST_HASTY_MISSES = 7
_HASTY_SHARE = 0.3

_SLOW_SECONDS = 8
_USUAL_SECONDS = 5
"""This stands in for the class's time when there are no classmates."""
_FEWEST_TIMES = 15

# How often a slip must be made, and in what share of the sums where it could be.
_EVIDENCE_FOR_A_RARE_SLIP = (FEWEST_MISSES, 0.12)
_EVIDENCE_FOR_A_COMMON_SLIP = (6, 0.25)


class Flag(Enum):
    """Something that a teacher is told of one child.

    Each is named in pupils.csv as its `code`, and on the page by its value.
    """

    DROPPED = "Marks have dropped sharply"
    GUESSING = "Seems to guess: many quick, wrong answers"
    SLOW = "Takes a long time over sums, even when right"
    REVERSES_DIGITS = "Writes digits the wrong way round, such as 51 for 15"
    OFF_BY_ONE = Slip.OFF_BY_ONE.value
    WRONG_OPERATION = Slip.WRONG_SIGN.value
    NEXT_IN_TABLE = Slip.NEXT_IN_TABLE.value

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


Pattern = Flag | Slip
"""A slip that has no flag, such as being out by ten, is told on the page only."""

_FLAG_OF_SLIP: dict[Slip, Pattern] = {
    Slip.OFF_BY_ONE: Flag.OFF_BY_ONE,
    Slip.WRONG_SIGN: Flag.WRONG_OPERATION,
    Slip.NEXT_IN_TABLE: Flag.NEXT_IN_TABLE,
}
_RARE_SLIPS = (Flag.REVERSES_DIGITS, Flag.WRONG_OPERATION)


def patterns_of_misses(answers: Sequence[Answer]) -> list[Pattern]:
    """Return each slip that is frequent where it is possible, and explains half those misses.

    Every child is out by one now and then, so a near miss needs more evidence than 51 for 15.
    """
    chances: Counter[Pattern] = Counter()  # The sums in which the slip could have been made.
    misses: Counter[Pattern] = Counter()  # Those of them that were missed, in any way.
    made: Counter[Pattern] = Counter()  # Those of them that were missed by that very slip.
    for answer in answers:
        slips = _possible_slips(answer)
        possible = set(slips.values())
        chances.update(possible)
        if not answer.right:
            misses.update(possible)
            if answer.given in slips:
                made[slips[answer.given]] += 1

    found = []
    for pattern, count in made.items():
        is_rare = pattern in _RARE_SLIPS
        fewest, share = _EVIDENCE_FOR_A_RARE_SLIP if is_rare else _EVIDENCE_FOR_A_COMMON_SLIP
        if count >= max(fewest, share * chances[pattern], misses[pattern] / 2):
            found.append(pattern)
    # Quick misses that a slip explains are not guesses.
    if not found and _is_guessing(answers[-_GUESSING_ANSWERS:]):
        return [Flag.GUESSING]
    return found


def is_reversed(answer: Answer) -> bool:
    return not answer.right and _possible_slips(answer).get(answer.given) is Flag.REVERSES_DIGITS


def recall_seconds(answers: Sequence[Answer]) -> float | None:
    """Return the usual time for a right answer to a fact that can be known by heart."""
    times = [each.seconds for each in answers if each.right and _is_basic(each)]
    return median(times) if len(times) >= _FEWEST_TIMES else None


def is_slow(seconds: float, classmates_seconds: Sequence[float]) -> bool:
    return seconds > max(_SLOW_SECONDS, 2 * median(classmates_seconds or [_USUAL_SECONDS]))


def _is_basic(answer: Answer) -> bool:
    return answer.fact.whole <= LARGEST or max(answer.fact.parts) <= max(TABLES)


def _is_guessing(answers: Sequence[Answer]) -> bool:
    misses = [answer for answer in answers if not answer.right]
    hasty = sum(miss.seconds < _HASTY_SECONDS for miss in misses)
    return hasty >= max(_FEWEST_HASTY_MISSES, _HASTY_SHARE * len(answers), len(misses) / 2)


def _possible_slips(answer: Answer) -> dict[int | None, Pattern]:
    """Return the slip that each likely wrong answer to this sum would show."""
    solving = answer.question.backwards
    slips: dict[int | None, Pattern] = {
        given: _FLAG_OF_SLIP.get(slip, slip)
        for given, slip in family_of(solving).slips(solving).items()
    }
    tens, ones = divmod(solving.answer, 10)
    if 0 < tens < 10 and ones not in (0, tens):
        slips[10 * ones + tens] = Flag.REVERSES_DIGITS
    return slips
