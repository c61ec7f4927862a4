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

_HASTY_SECONDS = 2
_SLOW_SECONDS, _USUAL_SECONDS = 8, 5


class Flag(Enum):
    """Each is named in pupils.csv as its `code`, and on the page by its value."""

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
_SELDOM_BY_CHANCE = (Flag.REVERSES_DIGITS, Flag.WRONG_OPERATION)


def patterns_of_misses(answers: Sequence[Answer]) -> list[Pattern]:
    """Return each slip that is frequent where it is possible, and explains half those misses.

    Every child is out by one now and then, so a near miss needs more evidence than 51 for 15.
    """
    made, chances, misses = Counter[Pattern](), Counter[Pattern](), Counter[Pattern]()
    for answer in answers:
        slips = _possible_slips(answer)
        chances.update({*slips.values()})
        if not answer.right:
            misses.update({*slips.values()})
            made.update([slips[answer.given]] if answer.given in slips else [])
    found = []
    for pattern, count in made.items():
        least, share = (FEWEST_MISSES, 0.12) if pattern in _SELDOM_BY_CHANCE else (6, 0.25)
        if count >= max(least, share * chances[pattern], misses[pattern] / 2):
            found.append(pattern)
    return found or ([Flag.GUESSING] if _is_guessing(answers[-40:]) else [])


def is_reversed(answer: Answer) -> bool:
    return not answer.right and _possible_slips(answer).get(answer.given) is Flag.REVERSES_DIGITS


def recall_seconds(answers: Sequence[Answer]) -> float | None:
    """Return the usual time for a right answer to a fact that can be known by heart."""
    times = [each.seconds for each in answers if each.right and _is_basic(each)]
    return median(times) if len(times) >= 15 else None


def is_slow(seconds: float, classmates_seconds: Sequence[float]) -> bool:
    return seconds > max(_SLOW_SECONDS, 2 * median(classmates_seconds or [_USUAL_SECONDS]))


def _is_basic(answer: Answer) -> bool:
    return answer.fact.whole <= LARGEST or max(answer.fact.parts) <= max(TABLES)


def _is_guessing(answers: Sequence[Answer]) -> bool:
    misses = [answer for answer in answers if not answer.right]
    hasty = sum(miss.seconds < _HASTY_SECONDS for miss in misses)
    return hasty >= max(7, 0.3 * len(answers), len(misses) / 2)


def _possible_slips(answer: Answer) -> dict[int | None, Pattern]:
    solving = answer.question.backwards
    slips: dict[int | None, Pattern] = {
        given: _FLAG_OF_SLIP.get(slip, slip)
        for given, slip in family_of(solving).slips(solving).items()
    }
    tens, ones = divmod(solving.answer, 10)
    if 0 < tens < 10 and ones not in (0, tens):
        slips[10 * ones + tens] = Flag.REVERSES_DIGITS
    return slips
