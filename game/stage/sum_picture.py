"""The picture that shows why a sum comes out as it does: ten-frames, or jumps on a line."""

from itertools import pairwise

from game.rules.facts import LARGEST, Fact
from game.rules.families import explain
from game.rules.families.family import Counters, Jumps
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Cue, clamp, pop
from game.ui.theme import INK, MINT, SKY, WHITE, display
from game.ui.viewport import Point

_CELL = 60
_STEP = 80  # The length of the jump sprite.
_STOPS = 9


def draw_sum_picture(canvas: Canvas, fact: Fact, centre: Point, cue: Cue) -> None:
    match explain(fact).picture:
        case Jumps(stops):
            _draw_jumps(canvas, stops, centre, cue)
        case Counters() as counters:
            _draw_ten_frames(canvas, counters, centre, cue)


def _draw_ten_frames(canvas: Canvas, counters: Counters, centre: Point, cue: Cue) -> None:
    spots = [
        (
            centre[0] + (cell // 10 - 0.5) * 340 + (cell % 5 - 2) * _CELL,
            centre[1] + (cell % 10 // 5 - 0.5) * _CELL,
        )
        for cell in range(20)
    ]
    for spot in spots:
        canvas.box(around(spot, _CELL + 3, _CELL + 3), WHITE, radius=7, outline=3)
    first, second, taking = counters
    for cell in first + second if taking else first:
        canvas.sprite("icons/counter", spots[cell], 0.78, opacity=0.45 if cell in second else 1)
    for index, cell in enumerate(second):
        grown = pop(clamp(cue.progress * len(second) - index))
        canvas.sprite("icons/cross-out" if taking else "icons/star", spots[cell], 0.8, zoom=grown)


def _draw_jumps(canvas: Canvas, stops: list[int], centre: Point, cue: Cue) -> None:
    first = int(clamp((stops[0] + stops[-1] + 1 - _STOPS) // 2 + 1, 0, LARGEST + 1 - _STOPS))
    xs = {first + index: centre[0] + (index - _STOPS // 2) * _STEP for index in range(_STOPS)}
    y = centre[1] + 4
    canvas.box(around((centre[0], y), _STEP * (_STOPS - 0.4), 5), INK, radius=2)
    for number, x in xs.items():
        canvas.box(around((x, y), 4, 20), INK, radius=2)
        label = around((x, y + 38), 54, 50)
        if number in (stops[0], stops[-1]):
            canvas.box(label, SKY if number == stops[0] else MINT, radius=25, outline=3)
        canvas.text(str(number), label, display(28))
    for index, (start, end) in enumerate(pairwise(stops)):
        shown = clamp(cue.progress * (len(stops) - 1) - index)
        middle = (xs[start] + xs[end]) / 2
        canvas.sprite("quiz/jump", (middle, y - 36), flip=end < start, opacity=shown)
        if shown == 1:
            canvas.text(str(index + 1), around((middle, y - 24), 30, 28), display(24))
