"""A contest's ranking as a picture for a slide. It is SVG, which describes shapes in text.

Each bar starts at an upright line. In the duel the line is a lead of 0. In Guess it is the best
possible mean, so a bar shows the guesses that a file wastes. Measured from 0, every good search
would look the same.
"""

from dataclasses import dataclass
from html import escape

from game.selfplay.contest.entrants import Entrant
from game.selfplay.contest.ranking import Ranking, shortened, written

_MOST_BARS = 12
_NAME_LETTERS = 24

_FAR_BEHIND = 1.5
"""A mean this many times the best possible runs off the chart, or it would flatten the rest."""
_SMALLEST_SPAN = 0.5
"""The chart covers at least so many guesses, so that a tiny difference still looks tiny."""

# Places on the slide, in pixels.
_WIDTH = 1280
_HEIGHT = 720
_MARGIN = 40
_NAMES_END = 450
_BARS_LEFT = 490
_BARS_RIGHT = 1020
_OFF_THE_CHART = 1090
_BARS_TOP = 140
_BARS_HEIGHT = 510
_TALLEST_ROW = 80
_TEXT_DROP = 9  # Text stands on a line, so it is lowered to look level with a bar.

_NIGHT = "#261a52"
_DUSK = "#332569"
_CREAM = "#fff6e0"
_GOLD = "#ffc93c"
_BLUE = "#4cc3ff"


@dataclass(frozen=True)
class _Scale:
    """The chart's scale, which turns a figure into a place across the slide."""

    line: float
    """The figure that every bar starts from."""
    least: float
    most: float

    def x(self, figure: float) -> float:
        share = (figure - self.least) / (self.most - self.least)
        return _BARS_LEFT + share * (_BARS_RIGHT - _BARS_LEFT)


def chart_of(ranking: Ranking) -> bytes:
    """Return a chart with a bar for each of the best."""
    shown = ranking.ranked[:_MOST_BARS]
    key = next(iter(ranking.headings))
    figures = [entrant.figures[key] for entrant in shown]
    if ranking.best_possible is None:
        scale = _scale(0, figures)
        subtitle = "Lead: throws won, less throws lost"
        line_label = "0: level"
    else:
        best = ranking.best_possible
        scale = _scale(best, [mean for mean in figures if mean <= best * _FAR_BEHIND])
        subtitle = "Mean guesses: fewer is better"
        line_label = f"{best:g}: the best possible"
    if len(ranking.ranked) > len(shown):
        subtitle = f"The best {len(shown)} of {len(ranking.ranked)}. {subtitle}"

    row_height = min(_TALLEST_ROW, _BARS_HEIGHT / max(1, len(shown)))
    bottom = _BARS_TOP + row_height * len(shown)
    line_x = scale.x(scale.line)
    shapes = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{_NIGHT}"/>',
        _text(ranking.title, _MARGIN, 65, 'font-size="44" font-weight="bold"'),
        _text(subtitle, _MARGIN, 109),
        *_stripes(len(shown), row_height),
        f'<line x1="{line_x:.0f}" y1="{_BARS_TOP}" x2="{line_x:.0f}" y2="{bottom + 10:.0f}" '
        f'stroke="{_CREAM}" stroke-width="3"/>',
        _text(line_label, line_x, bottom + 32, 'text-anchor="middle"'),
    ]
    for row, entrant in enumerate(shown):
        middle = _BARS_TOP + row_height * (row + 0.5)
        shapes += _row(entrant, entrant.figures[key], scale, middle, row_height)

    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="Arial, sans-serif" font-size="26" '
        f'fill="{_CREAM}">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"]).encode("utf-8")


def _scale(line: float, figures: list[float]) -> _Scale:
    """Return a scale that just holds the line and these figures."""
    least = min([line, *figures])
    most = max([line, least + _SMALLEST_SPAN, *figures])
    return _Scale(line, least, most)


def _stripes(rows: int, height: float) -> list[str]:
    """Shade every other row, to lead the eye from a rank across to its bar."""
    return [
        f'<rect x="{_MARGIN // 2}" y="{_BARS_TOP + row * height:.0f}" width="{_WIDTH - _MARGIN}" '
        f'height="{height:.0f}" rx="12" fill="{_DUSK}"/>'
        for row in range(0, rows, 2)
    ]


def _row(entrant: Entrant, figure: float, scale: _Scale, y: float, height: float) -> list[str]:
    """Return the shapes for one entrant: a rank, a name, a bar and its figure."""
    colour = _GOLD if entrant.rank == 1 else _BLUE
    radius = 0.3 * height
    start = scale.x(scale.line)
    if figure <= scale.most:
        end = scale.x(figure)
        # The dot shows even a bar of no length, which is what a perfect search has.
        tip = f'<circle cx="{end:.0f}" cy="{y:.0f}" r="{radius:.0f}" fill="{colour}"/>'
    else:
        end = _OFF_THE_CHART
        corners = f"{end},{y - radius:.0f} {end + radius:.0f},{y:.0f} {end},{y + radius:.0f}"
        tip = f'<polygon points="{corners}" fill="{colour}"/>'
    dashes = "" if figure <= scale.most else ' stroke-dasharray="24 10"'
    return [
        _text(str(entrant.rank), _MARGIN, y, f'fill="{_GOLD}"'),
        _text(shortened(entrant.name, _NAME_LETTERS), _NAMES_END, y, 'text-anchor="end"'),
        f'<line x1="{end:.0f}" y1="{y:.0f}" x2="{start:.0f}" y2="{y:.0f}" stroke="{colour}" '
        f'stroke-width="{radius:.0f}"{dashes}/>',
        tip,
        _text(written(figure), max(start, end) + radius + 12, y),
    ]


def _text(words: str, x: float, y: float, style: str = "") -> str:
    """Return words whose middle is at the height `y`. `escape` keeps a name like a&b as text."""
    return f'<text x="{x:.0f}" y="{y + _TEXT_DROP:.0f}" {style}>{escape(words)}</text>'
