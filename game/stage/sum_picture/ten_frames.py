"""Draws counters in one or two ten-frames."""

from pygame import FRect

from game.rules.explanations.pictures import Counters
from game.stage.sum_picture.marks import Reveal, draw_dot
from game.ui.canvas import Canvas
from game.ui.layout import cells, inset, row
from game.ui.theme import LABEL, MINT, SKY, SUN, WHITE


def draw_ten_frames(
    canvas: Canvas, counters: Counters, area: FRect, reveal: Reveal, asks_for_the_changed: bool
) -> None:
    kept, changed, taken_away, worth = counters
    frames = 2 if max(kept + changed, default=0) >= 10 else 1
    side = min(area.width / (5.4 * frames - 0.4), area.height / 2, 66) - 1
    squares = [
        square
        for frame in row(frames, area.center, 5 * side, 2 * side, 0.4 * side)
        for square in cells(frame, 5, 2)
    ]
    for square in squares:
        canvas.box(square.inflate(2, 2), WHITE, radius=side / 9, outline=side / 22)
    moved = reveal.so_far(changed)
    for cell in kept + changed if taken_away else kept:
        if worth > 1:
            draw_dot(canvas, squares[cell].center, side * 0.88, SKY, worth)
        else:
            opacity = 0.45 if cell in moved else 1
            canvas.icon("icons/counter", squares[cell].center, side * 0.83, opacity)
    for square in (squares[cell] for cell in moved):
        if asks_for_the_changed:
            canvas.box(inset(square, side / 14), MINT, radius=side / 9)
            canvas.text("?", square, LABEL)
        elif worth > 1 and not taken_away:
            draw_dot(canvas, square.center, side * 0.88, SUN, worth)
        else:
            canvas.icon(
                "icons/cross-out" if taken_away else "icons/star", square.center, side * 0.85
            )
