"""The number line on the sea bed: its labels, its flags, and the map that shows a zoom."""

import itertools
import math

from pygame import FRect

from game.games.guess.scenes.view import View
from game.rules.guess import GuessGame, GuessSettings
from game.stage.answer_bar import WORLD
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset, rows
from game.ui.motion import mix
from game.ui.theme import CORAL, CREAM, HEADING, INK, LABEL, MINT, PLUM, SKY, SUN, WHITE
from game.wording import common

_LABEL_STYLE = LABEL._replace(colour=CREAM, outlined=True)


def draw_line(canvas: Canvas, view: View, game: GuessGame, left: float, right: float) -> None:
    """Draw the line, lit from `left` to `right`."""
    line = view.depths.line
    canvas.box(line.inflate(12, 0), INK, radius=18)
    lit = FRect(left, line.y, max(right - left, 6), line.height)
    canvas.box(inset(lit, 0, 5), SUN, radius=12)
    _draw_labels(canvas, view, game)
    if view.width < game.settings.size and game.replies:
        _draw_map(canvas, view, game.settings)


def draw_cursor(canvas: Canvas, view: View, x: float, number: int) -> None:
    """Draw the submarine's number on the line."""
    line = view.depths.line
    text = common.number(number)
    tag = around((x, line.centery), 21 * len(text) + 30, line.height + 10).clamp(_room(view))
    canvas.box(tag, WHITE, radius=14, outline=4)
    canvas.text(text, inset(tag, 8, 5), HEADING)


def draw_flags(canvas: Canvas, view: View, game: GuessGame) -> None:
    """Flag the guess that set each end of the lit water, with an arrow that points into it."""
    below = game.low - 1
    above = game.high + 1
    left = view.x(game.low)
    right = view.x(above)
    _arrow_row, flag_row, _pole_row = _rows_of_a_flag(view)
    low_flag = around(flag_row.center, _width(below), flag_row.height)
    high_flag = around(flag_row.center, _width(above), flag_row.height)
    low_flag.right = left
    high_flag.left = right
    # At the side of the screen, one flag pushes the other along.
    if below in game.replies:
        low_flag.clamp_ip(_room(view))
        high_flag.left = max(high_flag.left, low_flag.right)
    if above in game.replies:
        high_flag.clamp_ip(_room(view))
        low_flag.right = min(low_flag.right, high_flag.left)
    if below in game.replies:
        _draw_flag(canvas, view, below, low_flag, left - 3, SKY, "icons/arrow-right")
    if above in game.replies:
        _draw_flag(canvas, view, above, high_flag, right + 3, CORAL, "icons/arrow-left")


def _draw_flag(
    canvas: Canvas, view: View, number: int, flag: FRect, pole_x: float, colour: str, arrow: str
) -> None:
    arrow_row, _flag_row, pole_row = _rows_of_a_flag(view)
    canvas.box(around((pole_x, pole_row.centery), 6, pole_row.height + 24), colour, radius=3)
    canvas.box(flag, colour, radius=14, outline=4)
    canvas.text(common.number(number), inset(flag, 8, 4), LABEL)
    canvas.sprite(arrow, (flag.centerx, arrow_row.centery - 6), 0.75)


def _room(view: View) -> FRect:
    """Return the area that flags and labels stay in. A sea may be narrower than the screen."""
    sea = view.depths.flags
    return inset(FRect(sea.left, WORLD.top, sea.width, WORLD.height), 6)


def _rows_of_a_flag(view: View) -> list[FRect]:
    return rows(view.depths.flags, FILL, 52, 22)


def _width(number: int) -> float:
    """Return the room that a number needs as a label."""
    return 19 * max(2, len(common.number(number))) + 16


def _draw_labels(canvas: Canvas, view: View, game: GuessGame) -> None:
    """Label the tip, the ends and round numbers, leaving out any that would touch another."""
    line = view.depths.line
    first = math.ceil(view.start)
    last = math.floor(view.end) - 1
    step = _round_step(max(_width(first), _width(last)) * view.width / line.width)
    tip = game.tip
    wanted = (tip, game.settings.minimum, game.settings.maximum)
    taken: list[FRect] = []
    for number in (*wanted, *range(math.ceil(first / step) * step, last + 1, step)):
        if number is None or not first <= number <= last:
            continue
        x = view.x(number + 0.5)
        label = around((x, view.depths.labels.centery), _width(number) - 2, 40).clamp(_room(view))
        if label.collidelist(taken) >= 0:
            continue
        taken.append(label)
        canvas.box(around((x, line.bottom - 8), 4, 16), PLUM, radius=2)
        if number == tip:
            canvas.box(label, MINT, radius=14, outline=3)
        canvas.text(common.number(number), label, LABEL if number == tip else _LABEL_STYLE)


def _round_step(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20, 50... that is at least this big."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _draw_map(canvas: Canvas, view: View, settings: GuessSettings) -> None:
    """Draw the whole range small, and on it the part that the line has zoomed in to."""
    strip = around(view.depths.zoom_map.move(0, -3).center, 720, 32)
    glass, start, whole, end = columns(inset(strip, 10, 1), 34, 170, FILL, 170, gap=8)
    canvas.pill(strip)
    canvas.icon("sea/magnifier", glass.center, 40)
    style = LABEL.coloured(CREAM)
    canvas.text(common.number(settings.minimum), start, style.right)
    canvas.text(common.number(settings.maximum), end, style.left)
    canvas.box(inset(whole, 0, 10), PLUM, radius=5)
    left = mix(whole.left, whole.right, (view.start - settings.minimum) / settings.size)
    right = mix(whole.left, whole.right, (view.end - settings.minimum) / settings.size)
    shown = around(((left + right) / 2, whole.centery), max(right - left, 8), 18)
    canvas.box(shown, SUN, radius=4)
