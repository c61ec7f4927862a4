"""Draws the picture that shows why a sum comes out as it does, to fit any area."""

import math
from itertools import pairwise

from pygame import FRect

from game.rules.explanations import explain_as_asked
from game.rules.explanations.pictures import (
    Array,
    Blocks,
    Counters,
    Gap,
    Groups,
    Jumps,
    Leaps,
    Strips,
)
from game.rules.hints import TableRows, hint_for
from game.rules.questions import Hidden, Question
from game.stage.stepping_stones import draw_gap, draw_leaps, draw_table_rows
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.theme import BERRY, INK, LABEL, MINT, SKY, SUN, WHITE
from game.ui.viewport import Point


def draw_sum_picture(
    canvas: Canvas, question: Question, area: FRect, shown: float = 1, secret: bool = False
) -> None:
    """Draw a sum's picture, built up as `shown` goes from 0 to 1. `secret` hides the answer."""
    hint = hint_for(question)
    if question.hidden is not Hidden.RESULT and isinstance(hint, TableRows):
        draw_table_rows(canvas, hint, area, secret)  # Dots would not show which number is missing.
        return
    hidden = question.answer if secret else None
    match explain_as_asked(question).picture:
        case Jumps(stops) | Leaps(stops):
            _draw_jumps(canvas, stops, area, shown, question.answer, secret)
        case Gap(stops):
            draw_gap(canvas, stops, area, secret)
        case Counters() as counters:
            _draw_ten_frames(canvas, counters, area, shown, secret and question.asks_how_many_more)
        case Blocks() as blocks:
            _draw_blocks(canvas, blocks, area, shown)
        case Array() as array:
            _draw_array(canvas, array, area, shown)
        case Groups() as groups:
            _draw_groups(canvas, groups, area, shown)
        case Strips() as strips:
            _draw_strips(canvas, strips, area, hidden)


def draw_hint(canvas: Canvas, question: Question, area: FRect) -> None:
    """Draw help that can be read at speed, and has a question mark in place of the answer."""
    match hint_for(question):
        case Counters() as counters:
            asks_for_the_changed = question.asks_how_many_more or question.asks_how_many_went
            _draw_ten_frames(canvas, counters, area, 1, asks_for_the_changed)
        case Leaps(stops):
            draw_leaps(canvas, stops, area)
        case Gap(stops):
            draw_gap(canvas, stops, area, secret=True)
        case TableRows() as table:
            draw_table_rows(canvas, table, area, secret=True)


def _so_far(count: int, shown: float) -> int:
    return math.ceil(count * shown)


def _dot(canvas: Canvas, centre: Point, side: float, colour: str) -> None:
    canvas.box(around(centre, side, side), colour, radius=side, outline=min(2.5, side / 8))


def _draw_ten_frames(
    canvas: Canvas, counters: Counters, area: FRect, shown: float, asks_for_the_changed: bool
) -> None:
    kept, changed, taken_away = counters
    frames = 2 if max(kept + changed, default=0) >= 10 else 1
    side = min(area.width / (5.4 * frames - 0.4), area.height / 2, 66)
    squares = [
        square
        for frame in row(frames, area.center, 5 * side, 2 * side, 0.4 * side)
        for square in cells(frame, 5, 2)
    ]
    for square in squares:
        canvas.box(square.inflate(2, 2), WHITE, radius=side / 9, outline=side / 22)
    moved = changed[: _so_far(len(changed), shown)]
    for cell in kept + changed if taken_away else kept:
        opacity = 0.45 if cell in moved else 1
        canvas.icon("icons/counter", squares[cell].center, side * 0.83, opacity)
    for cell in moved:
        if asks_for_the_changed:
            canvas.box(inset(squares[cell], side / 14), MINT, radius=side / 9)
            canvas.text("?", squares[cell], LABEL)
            continue
        mark = "icons/cross-out" if taken_away else "icons/star"
        canvas.icon(mark, squares[cell].center, side * 0.85)


def _draw_jumps(
    canvas: Canvas, stops: list[int], area: FRect, shown: float, answer: int, secret: bool
) -> None:
    """Draw jumps along a number line. It is not to scale, so that every label fits.

    Green marks the answer. That is where the jumps land or, in counting up, the jumps themselves.
    """
    lands_on_it = stops[-1] == answer
    height = min(area.height, 160)
    width = min(area.width, height * 1.05 * len(stops) + 60)
    sizes, arcs, labels = rows(around(area.center, width, height), FILL, height * 0.36, FILL)
    places = dict(zip(sorted(stops), cells(labels, len(stops)), strict=True))
    canvas.box(around(arcs.midbottom, width, 4), INK)
    for number, place in places.items():
        canvas.box(around(place.midtop, 4, height / 9), INK)
        label_width = min(place.width, height * 0.6)
        label = around(place.move(0, height / 20).center, label_width, place.height * 0.85)
        is_answer = lands_on_it and number == answer
        if number in (stops[0], stops[-1]):
            canvas.box(label, MINT if is_answer else SKY, radius=height, outline=2.5)
        canvas.text("?" if is_answer and secret else str(number), inset(label, 5, 1), LABEL)
    for start, end in list(pairwise(stops))[: _so_far(len(stops) - 1, shown)]:
        middle = (places[start].centerx + places[end].centerx) / 2
        span = places[start].width
        arc = around((middle, arcs.centery), span, arcs.height)
        canvas.stretched("quiz/jump", arc, flip=end < start)
        step = f"+{end - start}" if end > start else f"−{start - end}"
        if not lands_on_it:
            pill = around((middle, sizes.centery), min(span, height * 0.5), sizes.height * 0.85)
            canvas.box(pill, MINT, radius=height, outline=2.5)
        canvas.text(step, around((middle, sizes.centery), span, sizes.height), LABEL)


def _stacks_of(number: int) -> list[int]:
    """Return a number as rods of ten, and then cubes in stacks of five: 27 is 10, 10, 5, 2."""
    tens, ones = divmod(number, 10)
    stacks = [10] * tens + [min(ones, 5), ones - 5]
    return [cubes for cubes in stacks if cubes > 0]


def _draw_blocks(canvas: Canvas, blocks: Blocks, area: FRect, shown: float) -> None:
    """Draw the blocks that stay, and after a gap those that are added or struck out."""
    kept = _stacks_of(blocks.kept)
    changed = _stacks_of(blocks.changed)
    count = len(kept) + len(changed)
    side = min(area.height / 10, area.width / (1.6 * count + 2))
    step = 1.6 * side
    gap = 2 * side if kept else 0
    left = area.centerx - (step * count + gap) / 2
    floor = area.centery + 5 * side
    for index, cubes in enumerate(kept):
        _draw_stack(canvas, (left + step * index, floor), side, cubes, SKY)
    for index, cubes in enumerate(changed):
        foot = left + step * (len(kept) + index) + gap, floor
        is_reached = index < _so_far(len(changed), shown)
        if blocks.taken_away:
            stack = _draw_stack(canvas, foot, side, cubes, WHITE)
            if is_reached:
                strike = around(stack.center, side * 0.3, stack.height + side * 0.5)
                canvas.box(strike, BERRY, radius=2)
        elif is_reached:
            _draw_stack(canvas, foot, side, cubes, SUN)


def _draw_stack(canvas: Canvas, foot: Point, side: float, cubes: int, colour: str) -> FRect:
    """Draw a stack and return its area. The cubes of a rod touch, and loose ones do not."""
    x, floor = foot
    stack = FRect(x, floor - cubes * side, side, cubes * side)
    for cube in cells(stack, 1, cubes):
        canvas.box(cube if cubes == 10 else inset(cube, 0, 0.6), colour, radius=2, outline=1.3)
    return stack


def _draw_array(canvas: Canvas, array: Array, area: FRect, shown: float) -> None:
    """Draw columns of dots. Those that are added to the easier fact stand apart."""
    side = min(area.height / array.height, area.width / (1.5 * array.columns + 1), 40)
    apart = side if array.known < array.columns else 0
    left = area.centerx - (1.5 * side * (array.columns - 1) + apart) / 2
    for column in range(_so_far(array.columns, shown)):
        added = column >= array.known
        centre = left + 1.5 * side * column + (apart if added else 0), area.centery
        strip = around(centre, side, side * array.height)
        for cell in cells(strip, 1, array.height):
            _dot(canvas, cell.center, side * 0.94, SUN if added else SKY)


def _draw_groups(canvas: Canvas, picture: Groups, area: FRect, shown: float) -> None:
    across = math.ceil(math.sqrt(picture.size))
    down = math.ceil(picture.size / across)
    side = min(area.width / picture.groups / (across + 1.2), area.height / (down + 0.9), 44)
    rings = row(picture.groups, area.center, side * (across + 0.9), side * (down + 0.9), side * 0.3)
    for ring in rings[: _so_far(len(rings), shown)]:
        canvas.box(ring, WHITE, radius=side * 0.8, outline=2.5)
        for cell in cells(inset(ring, side * 0.45), across, down)[: picture.size]:
            _dot(canvas, cell.center, side * 0.86, SKY)


def _draw_strips(canvas: Canvas, strips: Strips, area: FRect, hidden: int | None) -> None:
    """Draw a product as a rectangle in strips. It is not to scale, so that every label fits."""
    count = len(strips.widths)
    whole = around(area.center, min(area.width, 190 * count + 80), min(area.height, 160))
    side, rest = columns(whole, whole.width / 6, FILL, gap=6)
    top, below = rows(rest, whole.height * 0.3, FILL)
    beside = around((side.centerx, below.centery), side.width, top.height)
    canvas.text(str(strips.height), beside, LABEL.right)
    labels = cells(top, count)
    for index, strip in enumerate(cells(below, count)):
        width = strips.widths[index]
        inside = width * strips.height
        canvas.box(strip, SUN if index % 2 else SKY, radius=8, outline=3)
        canvas.text("?" if hidden == width and count == 1 else str(width), labels[index], LABEL)
        canvas.text("?" if hidden == inside else str(inside), inset(strip, 6), LABEL)
