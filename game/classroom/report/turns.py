"""Sees whether a child's marks have taken a sharp turn, for the worse or for the better."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.classroom.report.evidence import Marks, total
from game.learning.results import Result

_BIG_CHANGE = 30
"""Percentage points. A smaller rise or fall is not worth telling the teacher."""
_SURE = 3.0
"""Standard errors. A steady child's marks seldom differ by this much."""

_MOST_ROUNDS_IN_A_DROP = 8
_FEWEST_MISSES_IN_A_DROP = 7
_POOR_PERCENT = 60
_FINE_PERCENT = 70

_MOST_ROUNDS_SEARCHED = 24
_FEWEST_ANSWERS_IN_A_RECOVERY = 20


class Turn(NamedTuple):
    """Some latest rounds, and the marks on the same levels before them."""

    before: Marks
    rounds: Sequence[Result]

    @property
    def after(self) -> Marks:
        return total(map(Marks.of_round, self.rounds))


def drop_in(rounds: Sequence[Result]) -> Turn | None:
    """Return the clearest fall in the latest few rounds, if it is sharp and has not ended."""
    if not rounds or Marks.of_round(rounds[-1]).percent >= _FINE_PERCENT:
        return None
    first_cut = max(1, len(rounds) - _MOST_ROUNDS_IN_A_DROP)
    turns = (_on_levels_that_went_well(rounds, cut) for cut in range(first_cut, len(rounds)))
    drops = [
        turn
        for turn in turns
        if turn.after.missed >= _FEWEST_MISSES_IN_A_DROP
        and turn.after.percent < _POOR_PERCENT
        and _is_clearly_better(turn.before, turn.after)
    ]
    return max(drops, key=lambda drop: drop.before.lead_over(drop.after), default=None)


def _on_levels_that_went_well(rounds: Sequence[Result], cut: int) -> Turn:
    """Low marks on a harder level are no fall."""
    earlier: defaultdict[str, Marks] = defaultdict(Marks)
    for result in rounds[:cut]:
        earlier[result.sums] += Marks.of_round(result)
    later = [each for each in rounds[cut:] if earlier[each.sums].percent >= _FINE_PERCENT]
    return Turn(total(earlier[level] for level in {each.sums for each in later}), later)


def outgrown_ids(rounds: Sequence[Result]) -> set[str]:
    """Return the ids of the rounds from before a clear recovery on their own level."""
    by_level: defaultdict[str, list[Result]] = defaultdict(list)
    for result in rounds:
        by_level[result.sums].append(result)
    outgrown: set[str] = set()
    for own in by_level.values():
        recoveries = _recoveries(own[-_MOST_ROUNDS_SEARCHED:])
        if best := max(
            recoveries, key=lambda each: each.after.lead_over(each.before), default=None
        ):
            outgrown.update(result.id for result in own[: -len(best.rounds)])
    return outgrown


def _recoveries(rounds: Sequence[Result]) -> Iterator[Turn]:
    marks = [Marks.of_round(result) for result in rounds]
    for cut in range(1, len(rounds)):
        before, after = total(marks[:cut]), total(marks[cut:])
        if after.asked >= _FEWEST_ANSWERS_IN_A_RECOVERY and _is_clearly_better(after, before):
            yield Turn(before, rounds[cut:])


def _is_clearly_better(one: Marks, other: Marks) -> bool:
    return one.percent - other.percent >= _BIG_CHANGE and one.lead_over(other) >= _SURE
