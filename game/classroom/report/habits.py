"""Finds the kinds of wrong answer that a child gives again and again."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.classroom.report.evidence import FEWEST_MISSES, Try, still_standing
from game.classroom.report.flags import Flag
from game.rules.facts import Fact, Operation
from game.rules.families import family_of
from game.rules.families.family import Slip
from game.rules.questions import Hidden, Question

_LATEST_CHANCES = 60
"""How many of the sums in which a slip could be made are looked at."""


class _Proof(NamedTuple):
    """How often a slip must be made to be called a habit."""

    times: int
    share_of_chances: float
    share_of_misses: float


# Every child is out by one now and then, so a near miss needs more proof than 51 for 15.
_FOR_A_NEAR_MISS = _Proof(times=8, share_of_chances=0.22, share_of_misses=0.7)
_FOR_A_STRANGE_MISS = _Proof(times=FEWEST_MISSES, share_of_chances=0.15, share_of_misses=0.5)
NEAR_MISSES = (Flag.OFF_BY_ONE, Flag.OFF_BY_TEN, Flag.NEXT_IN_TABLE)

_FLAG_OF_SLIP = {
    Slip.SMALLER_FROM_LARGER: Flag.SMALLER_FROM_LARGER,
    Slip.FORGETS_TO_CARRY: Flag.FORGETS_TO_CARRY,
    Slip.WRONG_SIGN: Flag.WRONG_OPERATION,
    Slip.OFF_BY_ONE: Flag.OFF_BY_ONE,
    Slip.OFF_BY_TEN: Flag.OFF_BY_TEN,
    Slip.NEXT_IN_TABLE: Flag.NEXT_IN_TABLE,
}


class Habit(NamedTuple):
    """A slip that is frequent where it is possible, and explains most of the misses there."""

    flag: Flag
    chances: Sequence[Try]
    slips: Sequence[Try]


def habits_in(tries: Sequence[Try]) -> list[Habit]:
    """Return the habits, the strongest first.

    55 for 38 + 27 is both a lost carry and out by ten. Each miss counts for only one habit.
    """
    found: list[Habit] = []
    while habit := max(_candidates(tries), key=_precedence, default=None):
        found.append(habit)
        tries = [each for each in tries if not shows(each, {habit.flag})]
    return found


def _precedence(habit: Habit) -> tuple[float, bool]:
    """Weigh the slips by their share of the chances, so that the narrowest habit that fits wins."""
    return len(habit.slips) ** 2 / len(habit.chances), habit.flag not in NEAR_MISSES


def shows(one: Try, flags: Collection[Flag]) -> bool:
    """Tell whether a try was missed by one of these slips."""
    if one.right:
        return False
    slips = _slips(one.answer.fact, one.answer.hidden)
    return any(one.answer.given in slips.get(flag, ()) for flag in flags)


def _candidates(tries: Sequence[Try]) -> Iterator[Habit]:
    # Each operation is judged alone, since a child may add for − and yet never take away for +.
    chances: defaultdict[tuple[Flag, Operation], list[Try]] = defaultdict(list)
    for each in tries:
        fact = each.answer.fact
        for flag in _slips(fact, each.answer.hidden):
            chances[flag, fact.operation].append(each)

    for (flag, _operation), own in chances.items():
        latest = still_standing(own, _LATEST_CHANCES)
        misses = [each for each in latest if not each.right]
        slips = [each for each in misses if shows(each, (flag,))]
        proof = _FOR_A_NEAR_MISS if flag in NEAR_MISSES else _FOR_A_STRANGE_MISS
        of_chances = proof.share_of_chances * len(latest)
        if len(slips) >= max(proof.times, of_chances, proof.share_of_misses * len(misses)):
            yield Habit(flag, latest, slips)


@lru_cache(10_000)
def _slips(fact: Fact, hidden: Hidden) -> Mapping[Flag, tuple[int, ...]]:
    """Return the wrong answers that each slip would give, if it can be made in this question."""
    solving = Question(fact, hidden).backwards
    slips = {
        _FLAG_OF_SLIP[slip]: given for slip, given in family_of(solving).slips(solving).items()
    }
    tens, ones = divmod(solving.answer, 10)
    if 0 < tens < 10 and ones:
        slips[Flag.REVERSES_DIGITS] = {10 * ones + tens}
    wrong = {flag: tuple(given - {solving.answer}) for flag, given in slips.items()}
    return {flag: given for flag, given in wrong.items() if given}
