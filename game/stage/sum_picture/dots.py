"""Draws multiplying and dividing with dots: in an array, or ringed in equal groups."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.rules.explanations.pictures import Array, CountedGroups, Groups
from game.stage.sum_picture.marks import Reveal, draw_dot, draw_line, draw_tile
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.theme import HEADING, LABEL, MINT, SAND, SKY, SUN, WHITE

_BESIDE = 112
"""The width of the words on each side of an array."""
_BRACE_HEIGHT = 44
_LARGEST_DOT = 46
_RING_MARGIN = 0.4
_RING_GAP = 0.3
"""These two are in dots' widths."""
_COUNT_HEIGHT = 32
_MOST_PLATES = 12


def draw_array(canvas: Canvas, array: Array, area: FRect, reveal: Reveal) -> None:
    """Draw the easier fact, and the columns that are added to it or crossed out."""
    if array.known > array.columns:
        _draw_too_many(canvas, array, area, reveal)
        return
    count, height, known = array
    side = min(area.height / height, (area.width - 2 * _BESIDE) / (1.3 * count + 1.6), 40)
    whole = around(area.center, side * (1.3 * count + 1.6) + 2 * _BESIDE, side * height)
    widths = 1.3 * side * known, 1.3 * side * (count - known)
    before, kept, added, after = columns(whole, _BESIDE, *widths, _BESIDE, gap=side * 1.6 / 3)
    for cell in cells(kept, known, height):
        draw_dot(canvas, cell.center, side * 0.94, SKY)
    for cell in reveal.so_far(cells(added, count - known, height)):
        draw_dot(canvas, cell.center, side * 0.94, SUN)
    _draw_product(canvas, known, height, before, SKY)
    _draw_product(canvas, count - known, height, after, SUN, "+")


def _draw_too_many(canvas: Canvas, array: Array, area: FRect, reveal: Reveal) -> None:
    """Put a brace over all of the easier fact's columns, and then cross out the last."""
    count, height, known = array
    side = min((area.height - _BRACE_HEIGHT) / height, 40)
    step = min(max(1.3 * side, 28), (area.width - 2 * _BESIDE) / known)
    whole = around(area.center, step * known, _BRACE_HEIGHT + side * height)
    caption, brace, dots = rows(whole, _BRACE_HEIGHT - 12, 12, FILL)
    canvas.text(f"{known} × {height} = {known * height}", caption, LABEL)
    draw_line(canvas, brace.move(0, 2).topleft, brace.move(0, 2).topright)
    for x in (brace.left, brace.right):
        draw_line(canvas, (x, brace.top + 2), (x, brace.bottom))
    kept, gone = columns(dots, step * count, FILL)
    for cell in cells(kept, count, height):
        draw_dot(canvas, cell.center, side * 0.94, SKY)
    extra = cells(gone, known - count, height)
    for cell in extra:
        draw_dot(canvas, cell.center, side * 0.94, SUN)
    for cell in reveal.so_far(extra):
        canvas.fitted("quiz/strike", cell)
    tile = around((gone.right + _BESIDE / 2, gone.centery), _BESIDE - 24, 52)
    draw_tile(canvas, f"−{len(extra)}", tile, SUN)


def _draw_product(
    canvas: Canvas, times: int, size: int, area: FRect, colour: str, sign: str = ""
) -> None:
    caption, tile = rows(around(area.center, area.width, 88), 36, FILL)
    canvas.text(f"{times} × {size}", caption, LABEL)
    draw_tile(canvas, f"{sign}{times * size}", inset(tile, 8, 0), colour)


class _Rings(NamedTuple):
    """A way to lay out equal groups."""

    side: float
    """The room for each dot."""
    lines: int
    across: int
    """How many dots stand side by side in a ring."""


@lru_cache(64)
def _roomiest(groups: int, size: int, width: float, height: float, under: float) -> _Rings:
    """Return the layout with the largest dots. Only a prime number may have a short last row."""
    tidy = [across for across in range(1, size + 1) if size % across == 0]

    def ways() -> Iterator[_Rings]:
        for lines in (1, 2):
            for across in tidy if len(tidy) > 2 else range(1, size + 1):
                wide = math.ceil(groups / lines) * (across + 2 * _RING_MARGIN + _RING_GAP)
                tall = math.ceil(size / across) + 2 * _RING_MARGIN + _RING_GAP
                side = min(width / wide, (height / lines - under) / tall, _LARGEST_DOT)
                yield _Rings(side, lines, across)

    def merit(way: _Rings) -> tuple[float, int]:
        tidiness = (1 if size % way.across == 0 else 0.85) * (1 if way.lines == 1 else 0.8)
        return way.side * tidiness, -abs(way.across - math.ceil(size / way.across))

    return max(ways(), key=merit)


def _draw_rings(
    canvas: Canvas, picture: Groups, area: FRect, reveal: Reveal, under: float = 0
) -> list[FRect]:
    """Draw the rings that have been revealed, and return the room that is left under each."""
    groups, size, worth = picture
    side, lines, across = _roomiest(groups, size, area.width, area.height, under)
    down = math.ceil(size / across)
    padding = 2 * _RING_MARGIN + _RING_GAP
    in_a_line = math.ceil(groups / lines)
    slot_width = max(side * (across + padding), min(56, area.width / in_a_line))
    block = around(area.center, in_a_line * slot_width, lines * (side * (down + padding) + under))
    spaces = []
    for slot in reveal.so_far(cells(block, in_a_line, lines)[:groups]):
        above, space = rows(slot, FILL, under)
        dots = around(above.center, side * across, side * down)
        canvas.box(inset(dots, -side * _RING_MARGIN), WHITE, radius=side * 0.8, outline=2.5)
        for cell in cells(dots, across, down)[:size]:
            draw_dot(canvas, cell.center, side * (0.88 if worth == 1 else 0.98), SKY, worth)
        spaces.append(space)
    return spaces


def draw_groups(canvas: Canvas, picture: Groups, area: FRect, reveal: Reveal) -> None:
    if picture.size:
        _draw_rings(canvas, picture, area, reveal)
    else:
        _draw_empty_plates(canvas, picture.groups, area, reveal)


def draw_counted_groups(
    canvas: Canvas, picture: CountedGroups, area: FRect, reveal: Reveal
) -> None:
    groups, size, asks_how_many = picture
    spaces = _draw_rings(canvas, Groups(groups, size), area, reveal, _COUNT_HEIGHT)
    for number, space in enumerate(spaces, 1):
        label = around(space.center, min(space.width, 64), space.height)
        if number == groups and not asks_how_many:
            draw_tile(canvas, reveal.answer(number * size), label, MINT, LABEL)
        else:
            canvas.text(str(number * size), inset(label, 4, 2), LABEL)


def _draw_empty_plates(canvas: Canvas, count: int, area: FRect, reveal: Reveal) -> None:
    """Too many to draw are shown as a few, and some dots for the rest."""
    places = count if count <= _MOST_PLATES else 6
    lines = 1 if places <= 7 else 2
    in_a_line = math.ceil(places / lines)
    side = min(area.width / in_a_line - 8, area.height / lines - 8, 110)
    plates = [
        plate
        for line in cells(around(area.center, area.width, lines * (side + 8)), 1, lines)
        for plate in row(in_a_line, line.center, side, side, 8)
    ]
    for index, plate in enumerate(reveal.so_far(plates[:places])):
        if count > places and index == places - 2:
            canvas.text("…", plate, HEADING)
        else:
            canvas.box(plate, WHITE, radius=side, outline=3)
            canvas.box(inset(plate, side / 6), SAND, radius=side)
            canvas.box(inset(plate, side / 6 + 3), WHITE, radius=side)
