"""Decides the shade and the mark of each fact's square."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from markupsafe import Markup

from game.classroom.report.evidence import Marks
from game.classroom.report.records import Player
from game.learning.learner import Mastery
from game.rules.facts import Fact
from game.rules.families import FAMILIES
from game.rules.families.family import Bounds, Family
from game.rules.quiz import Answer

_PUPIL_SHADES = {Mastery.FLUENT: "known", Mastery.SLOW: "nearly", Mastery.TRICKY: "tricky"}
_PUPIL_MARKS = {"tricky": "×", "nearly": "•"}
_CLASS_SHADES = ((90, "known"), (75, "nearly"), (50, "learning"), (0, "tricky"))
"""Each shade, after the least percentage of right answers that earns it."""


class Square(NamedTuple):
    """One fact's place and shade in a chart."""

    fact: Fact
    row: int
    column: int
    shade: str
    """The name of a class in the style sheet."""
    marks: Marks | None = None


class Chart(NamedTuple):
    """A grid of all the facts of one family, such as the times tables."""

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
        written = []
        for fact, row, column, shade, marks in self.squares:
            # A class's square shows how many missed it, and a pupil's a sign that reads in grey.
            mark = marks.missed if marks else _PUPIL_MARKS.get(shade)
            if mark:
                share = f": {marks.right} of {marks.asked} right" if marks else ""
                written.append(
                    f'<text class="mark {shade}" x="{10 * column + 4.5}" y="{10 * row + 6.8}">'
                    f"{mark}<title>{str(fact).replace('-', '−')}{share}</title></text>"
                )
        return Markup("\n".join(written))


def pupil_charts(player: Player) -> list[Chart]:
    """Shade the facts as the child's own map does."""
    learner = player.progress.learner

    def shade(fact: Fact) -> tuple[str, None]:
        mastery = learner.mastery(fact)
        return _PUPIL_SHADES[mastery] if mastery else "unmet", None

    return _charts(learner.facts, shade)


def class_charts(latest: Sequence[Answer]) -> list[Chart]:
    """Chart each child's latest answer to each fact, so that keenness does not weigh in."""
    asked = Counter(answer.fact for answer in latest)
    right = Counter(answer.fact for answer in latest if answer.right)

    def shade(fact: Fact) -> tuple[str, Marks]:
        marks = Marks(right[fact], asked[fact])
        return _class_shade(marks), marks

    return _charts(asked, shade)


def _charts(met: Container[Fact], shade: Callable[[Fact], tuple[str, Marks | None]]) -> list[Chart]:
    """Return a chart for each family that has been met, of its sums to 20 or its tables."""
    charted = ((family, list(family.facts(Bounds()))) for family in FAMILIES)
    return [
        Chart(family, [Square(fact, *family.place(fact), *shade(fact)) for fact in facts])
        for family, facts in charted
        if any(fact in met for fact in facts)
    ]


def _class_shade(marks: Marks) -> str:
    if not marks.asked:
        return "unmet"
    return next(shade for least, shade in _CLASS_SHADES if marks.percent >= least)
