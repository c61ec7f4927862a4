"""A child's facts as grids of squares."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from game.learning.learner import Learner, Mastery
from game.rules.facts import Fact
from game.rules.families import FAMILIES
from game.rules.families.family import Bounds, Family
from game.rules.questions import Question

_SHADES = {True: "nearly", False: "tricky", None: "unmet"}
_MARKS = {"tricky": "✕", "nearly": "•"}
"""These read on a grey printer."""
_LARGESTS = (10, 20)
_LEAST_SHARE_MET = 0.3
"""A grid that is emptier than this shows nothing, and is left out."""


class Square(NamedTuple):
    """One fact's place and shade in a chart."""

    fact: Fact
    row: int
    column: int
    shade: str
    """The name of a class in the style sheet."""

    @property
    def question(self) -> Question:
        return Question(self.fact)


class Chart(NamedTuple):
    """A grid of the facts of one family, such as the times tables."""

    family: Family
    squares: list[Square]

    # A report has tens of thousands of squares, which are too many for the template's own loops.

    @property
    def first_and_last(self) -> tuple[int, int]:
        rows = [square.row for square in self.squares]
        return min(rows), max(rows)

    @property
    def outlines(self) -> dict[str, str]:
        """An SVG path for each shade. A square is 10 units wide."""
        paths: defaultdict[str, str] = defaultdict(str)
        for square in self.squares:
            paths[square.shade] += f"M{10 * square.column} {10 * square.row}h9v9h-9z"
        return paths

    @property
    def marks(self) -> Markup:
        """The SVG of what is written on the squares. None of it is text that anyone typed."""
        return Markup(
            "".join(
                f'<text class="mark {shade}" x="{10 * column + 4.5}" y="{10 * row + 7.2}">'
                f"{_MARKS[shade]}</text>"
                for _fact, row, column, shade in self.squares
                if shade in _MARKS
            )
        )


def pupil_charts(last_marks: Mapping[Fact, bool], learner: Learner) -> list[Chart]:
    """Return the largest grid of each family that is well enough filled."""

    def shade(fact: Fact) -> str:
        if learner.mastery(fact) is Mastery.FLUENT:
            return "known"
        return _SHADES[last_marks.get(fact)]

    charts = []
    for family in FAMILIES:
        for largest in reversed(_LARGESTS):
            facts = list(family.facts(Bounds(largest=largest)))
            if sum(fact in last_marks for fact in facts) >= _LEAST_SHARE_MET * len(facts):
                squares = [Square(fact, *family.place(fact), shade(fact)) for fact in facts]
                charts.append(Chart(family, squares))
                break
    return charts
