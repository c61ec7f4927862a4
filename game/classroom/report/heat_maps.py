"""Decides the shade and the mark of each fact's square. The template draws them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.report.findings import Marks
from game.classroom.report.records import Player
from game.rules.facts import Fact
from game.rules.families import every_fact

_CLASS_SHADES = ((90, "known"), (75, "nearly"), (50, "learning"), (0, "tricky"))
"""Each shade, after the least percentage of right answers that earns it."""


class Square(NamedTuple):
    fact: Fact
    shade: str
    """The name of a class in the style sheet."""
    marks: Marks | None = None


def pupil_squares(player: Player) -> list[Square]:
    """Shade the facts as the child's own map does."""
    mastery = player.progress.mastery
    return [
        Square(fact, mastery[fact].name.lower() if fact in mastery else "unmet")
        for fact in every_fact()
    ]


def class_squares(players: Sequence[Player]) -> list[Square]:
    """Count each child's latest answer only, so that neither keenness nor last term weighs in."""
    latest = [answer for player in players for answer in player.latest_answers.values()]
    asked = Counter(answer.fact for answer in latest)
    right = Counter(answer.fact for answer in latest if answer.right)
    by_fact = {fact: Marks(right[fact], asked[fact]) for fact in every_fact()}
    return [Square(fact, _class_shade(marks), marks) for fact, marks in by_fact.items()]


def _class_shade(marks: Marks) -> str:
    if not marks.asked:
        return "unmet"
    return next(shade for least, shade in _CLASS_SHADES if marks.percent >= least)
