"""The picture that shows why a sum comes out as it does: ten-frames, or jumps on a line."""

from itertools import pairwise

from game.rules.facts import LARGEST, Fact, Operation
from game.rules.methods import Method, jumps_for, method_for
from game.ui.canvas import Canvas
from game.ui.motion import Cue, clamp, pop
from game.ui.theme import INK, MINT, SKY, WHITE, display
from game.ui.viewport import Point, around

_CELL = 60
_STEP = 80  # The length of the jump sprite.
_STOPS = 9


def draw_why(canvas: Canvas, fact: Fact, centre: Point, cue: Cue) -> None:
    if stops := jumps_for(fact):
        _draw_jumps(canvas, stops, centre, cue)
    else:
        _draw_ten_frames(canvas, fact, centre, cue)


def counter_cells(fact: Fact) -> tuple[list[int], list[int]]:
    """Return the cells, from 0 to 19, of the first part and of the part added or taken away."""
    method = method_for(fact)
    small, big = sorted(fact.parts)
    if method in (Method.DOUBLE, Method.NEAR_DOUBLE, Method.HALF):
        return list(range(small)), list(range(10, 10 + big))  # A frame each, so that they match.
    if method is Method.TAKE_TEN_FIRST or (
        fact.operation is Operation.SUBTRACT and fact.right == 10
    ):
        kept = list(range(10, 10 + fact.answer))  # The full frame goes whole.
        return kept, [cell for cell in range(fact.left) if cell not in kept]
    first = big if fact.operation is Operation.ADD else fact.answer
    return list(range(first)), list(range(first, fact.whole))


def _draw_ten_frames(canvas: Canvas, fact: Fact, centre: Point, cue: Cue) -> None:
    spots = [
        (
            centre[0] + (cell // 10 - 0.5) * 340 + (cell % 5 - 2) * _CELL,
            centre[1] + (cell % 10 // 5 - 0.5) * _CELL,
        )
        for cell in range(20)
    ]
    for spot in spots:
        canvas.box(around(spot, _CELL + 3, _CELL + 3), WHITE, radius=7, outline=3)
    first, second = counter_cells(fact)
    taking = fact.operation is Operation.SUBTRACT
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
