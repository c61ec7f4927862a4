"""Rectangles cut from other rectangles, so that moving a panel moves all that is on it."""

import math

from pygame import FRect

from game.ui.viewport import STAGE_HEIGHT, STAGE_WIDTH, Area, Point

STAGE = FRect(0, 0, STAGE_WIDTH, STAGE_HEIGHT)

FILL = math.inf
"""A size for `columns` and `rows`: an equal share of what the other parts leave."""


def around(centre: Point, width: float, height: float) -> FRect:
    """Return the area of this size whose middle is `centre`."""
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(area: Area, across: float, down: float | None = None) -> FRect:
    """Return what lies inside a margin. Unless `down` is given, it is the same all round."""
    if down is None:
        down = across
    return FRect(area).inflate(-2 * across, -2 * down)


def columns(area: Area, *widths: float, gap: float = 0) -> list[FRect]:
    """Cut an area from left to right, as in `picture, words = columns(card, 120, FILL)`."""
    spans = _spans(area.x, area.width, widths, gap)
    return [FRect(x, area.y, width, area.height) for x, width in spans]


def columns_as_read(area: Area, *widths: float, mirrored: bool, gap: float = 0) -> list[FRect]:
    """Cut an area for pictures and words that are read as one phrase: from the right, in Arabic."""
    if mirrored:
        return columns(area, *reversed(widths), gap=gap)[::-1]
    return columns(area, *widths, gap=gap)


def rows(area: Area, *heights: float, gap: float = 0) -> list[FRect]:
    """Cut an area from top to bottom."""
    spans = _spans(area.y, area.height, heights, gap)
    return [FRect(area.x, y, area.width, height) for y, height in spans]


def cells(area: Area, across: int, down: int = 1, gap: float = 0) -> list[FRect]:
    """Cut an area into equal cells, in reading order."""
    lines = rows(area, *[FILL] * down, gap=gap)
    return [cell for line in lines for cell in columns(line, *[FILL] * across, gap=gap)]


def row(count: int, centre: Point, width: float, height: float, gap: float) -> list[FRect]:
    """Return `count` areas of one size side by side, the whole row centred on `centre`."""
    return cells(around(centre, count * (width + gap) - gap, height), count, gap=gap)


def _spans(
    start: float, length: float, sizes: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    """Share out a length, and return where each part starts and how long it is."""
    gaps = gap * (len(sizes) - 1)
    spare = length - gaps - sum(size for size in sizes if size != FILL)
    spans = []
    for size in sizes:
        share = spare / sizes.count(FILL) if size == FILL else size
        spans.append((start, share))
        start += share + gap
    return spans
