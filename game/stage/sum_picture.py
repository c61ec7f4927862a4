"""Draws the picture that shows why a sum comes out as it does, to fit any area."""

import math
from itertools import accumulate, pairwise

from pygame import FRect

from game.rules.facts import Fact
from game.rules.families import explain
from game.rules.families.pictures import Array, Blocks, Counters, Groups, Jumps, Leaps, Strips
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.theme import BERRY, INK, LABEL, MINT, SKY, SUN, WHITE
from game.ui.viewport import Point


def draw_sum_picture(
    canvas: Canvas, fact: Fact, area: FRect, shown: float = 1, secret: bool = False
) -> None:
    """The picture builds up as `shown` goes from 0 to 1. With `secret`, it writes no answer."""
    hidden = fact.answer if secret else None
    match explain(fact).picture:
        case Jumps(stops) | Leaps(stops):
            _draw_jumps(canvas, stops, area, shown, fact.answer, secret)
        case Counters() as counters:
            _draw_ten_frames(canvas, counters, area, shown)
        case Blocks() as blocks:
            _draw_blocks(canvas, blocks, area, shown)
        case Array() as array:
            _draw_array(canvas, array, area, shown)
        case Groups() as groups:
            _draw_groups(canvas, groups, area, shown)
        case Strips() as strips:
            _draw_strips(canvas, strips, area, hidden)


def _so_far(count: int, shown: float) -> int:
    return math.ceil(count * shown)


def _dot(canvas: Canvas, centre: Point, side: float, colour: str) -> None:
    canvas.box(around(centre, side, side), colour, radius=side, outline=min(2.5, side / 8))


def _draw_ten_frames(canvas: Canvas, counters: Counters, area: FRect, shown: float) -> None:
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
        canvas.icon(
            "icons/cross-out" if taken_away else "icons/star", squares[cell].center, side * 0.85
        )


def _draw_jumps(
    canvas: Canvas, stops: list[int], area: FRect, shown: float, answer: int, secret: bool
) -> None:
    """The line is not to scale, so that every label fits.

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
        label = around(
            place.move(0, height / 20).center, min(place.width, height * 0.6), place.height * 0.85
        )
        is_answer = lands_on_it and number == answer
        if number in (stops[0], stops[-1]):
            canvas.box(label, MINT if is_answer else SKY, radius=height, outline=2.5)
        canvas.text("?" if is_answer and secret else str(number), inset(label, 5, 1), LABEL)
    for start, end in list(pairwise(stops))[: _so_far(len(stops) - 1, shown)]:
        middle, span = (places[start].centerx + places[end].centerx) / 2, places[start].width
        canvas.stretched(
            "quiz/jump", around((middle, arcs.centery), span, arcs.height), end < start
        )
        step = f"+{end - start}" if end > start else f"−{start - end}"
        if not lands_on_it:
            pill = around((middle, sizes.centery), min(span, height * 0.5), sizes.height * 0.85)
            canvas.box(pill, MINT, radius=height, outline=2.5)
        canvas.text(step, around((middle, sizes.centery), span, sizes.height), LABEL)


def _draw_blocks(canvas: Canvas, blocks: Blocks, area: FRect, shown: float) -> None:
    """Each number is its rods, and then its cubes in stacks of five."""
    stacks = [
        (cubes, changed)
        for number, changed in ((blocks.kept, False), (blocks.changed, True))
        for cubes in [
            *[10] * (number // 10),
            *filter(None, (min(number % 10, 5), max(number % 10 - 5, 0))),
        ]
    ]
    side = min(area.height / 10, area.width / (1.6 * len(stacks) + 2))
    gap = 2 * side if blocks.kept else 0
    left = area.centerx - (1.6 * side * len(stacks) + gap) / 2
    unchanged = sum(not changed for _cubes, changed in stacks)
    reached = unchanged + _so_far(len(stacks) - unchanged, shown)
    for index, (cubes, changed) in enumerate(stacks):
        if index >= reached and not blocks.taken_away:
            break
        x, floor = left + 1.6 * side * index + (gap if changed else 0), area.centery + 5 * side
        stack = FRect(x, floor - cubes * side, side, cubes * side)
        colour = SKY if not changed else WHITE if blocks.taken_away else SUN
        for cube in cells(stack, 1, cubes):
            canvas.box(cube if cubes == 10 else inset(cube, 0, 0.6), colour, radius=2, outline=1.3)
        if changed and blocks.taken_away and index < reached:
            canvas.box(around(stack.center, side * 0.3, stack.height + side * 0.5), BERRY, radius=2)


def _draw_array(canvas: Canvas, array: Array, area: FRect, shown: float) -> None:
    """The columns that are added to the easier fact stand apart, in another colour."""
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
    """The rectangle is not to scale, so that every label fits."""
    whole = around(
        area.center, min(area.width, 190 * len(strips.widths) + 80), min(area.height, 160)
    )
    side, rest = columns(whole, whole.width / 6, FILL, gap=6)
    top, below = rows(rest, whole.height * 0.3, FILL)
    canvas.text(
        str(strips.height),
        around((side.centerx, below.centery), side.width, top.height),
        LABEL.right,
    )
    count, totals = len(strips.widths), list(accumulate(strips.widths))
    for index, (label, strip) in enumerate(
        zip(cells(top, count), cells(below, count), strict=True)
    ):
        width, inside = strips.widths[index], strips.widths[index] * strips.height
        canvas.box(strip, SUN if index % 2 else SKY, radius=8, outline=3)
        canvas.text("?" if hidden == width == totals[-1] else str(width), label, LABEL)
        canvas.text("?" if hidden == inside else str(inside), inset(strip, 6), LABEL)
