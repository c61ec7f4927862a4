"""Decides the shade and the mark of each fact's square. The template draws them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.report.findings import Tally
from game.classroom.report.records import Player
from game.rules.facts import Fact, all_facts

_CLASS_SHADES = ((90, "known"), (75, "nearly"), (50, "learning"), (0, "tricky"))
"""Each shade, after the least percentage of right answers that earns it."""


class Square(NamedTuple):
    fact: Fact
    shade: str
    """The name of a class in the style sheet."""
    tally: Tally | None = None


def pupil_squares(player: Player) -> list[Square]:
    """Shade the facts as the child's own map does."""
    mastery = player.progress.mastery
    return [
        Square(fact, mastery[fact].name.lower() if fact in mastery else "unmet")
        for fact in all_facts()
    ]


def class_squares(players: Sequence[Player]) -> list[Square]:
    """Count each child's latest answer only, so that neither keenness nor last term weighs in."""
    latest = [answer for player in players for answer in player.latest_answers.values()]
    asked = Counter(answer.fact for answer in latest)
    right = Counter(answer.fact for answer in latest if answer.right)
    tallies = {fact: Tally(right[fact], asked[fact]) for fact in all_facts()}
    return [Square(fact, _class_shade(tally), tally) for fact, tally in tallies.items()]


def _class_shade(tally: Tally) -> str:
    if not tally.asked:
        return "unmet"
    return next(shade for least, shade in _CLASS_SHADES if tally.percent >= least)
