"""Draws a hint as a number line with only its two ends written, so that it can be counted along."""

from itertools import pairwise

from pygame import FRect

from game.stage.sum_picture.marks import draw_line, draw_tile, signed, written
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import mix
from game.ui.theme import CREAM, LABEL, MINT, SKY, WHITE

_CLOSEST_TICKS = 12
_ZERO = 26
_WIDEST_HOP = 70


class _ShortLine:
    """A line to scale, with room for jumps over it and for tiles under it."""

    def __init__(self, low: int, high: int, area: FRect, widest: float) -> None:
        self._low = low
        self._high = high
        self._area = area
        self._tile_width = 16 + 15 * max(2, len(str(low)), len(str(high)))
        self.width = min(area.width - self._tile_width, widest)
        self.y = area.top + 0.44 * area.height

    def x(self, number: float) -> float:
        share = (number - self._low) / (self._high - self._low)
        return self._area.centerx + mix(-self.width, self.width, share) / 2

    def over(self, start: int, end: int) -> FRect:
        left, right = sorted((self.x(start), self.x(end)))
        return FRect(left, self._area.top, right - left, self.y - self._area.top)

    def draw(self, canvas: Canvas, ticks: range | list[int]) -> None:
        draw_line(canvas, (self.x(self._low), self.y), (self.x(self._high), self.y))
        for x in map(self.x, ticks):
            draw_line(canvas, (x, self.y - 3), (x, self.y + 5))

    def draw_tile(self, canvas: Canvas, number: float, text: str, colour: str) -> None:
        tile = FRect(0, self.y + 10, self._tile_width, self._area.bottom - self.y - 10)
        tile.centerx = self.x(number)
        draw_tile(canvas, text, tile, colour, LABEL)


def draw_leap_near_zero(canvas: Canvas, start: int, end: int, area: FRect) -> None:
    """Draw one jump to a question mark. Zero stands where it truly is, among ticks to count."""
    low, high = sorted((start, end))
    line = _ShortLine(low, high, area, _WIDEST_HOP * max(2, high - low))
    has_room = line.width / (high - low) >= _CLOSEST_TICKS
    line.draw(canvas, range(low, high + 1) if has_room else [low, high])
    over = line.over(start, end)
    canvas.stretched("quiz/leap", over, flip=end < start)
    size = signed(end - start)
    label = around((over.centerx, over.top + 9), 12 + 15 * len(size), 26)
    canvas.box(label, CREAM, radius=8)
    canvas.text(size, label, LABEL)
    line.draw_tile(canvas, start, written(start), SKY)
    line.draw_tile(canvas, end, "?", MINT)
    if low < 0 < high:
        zero = around((line.x(0), line.y + 2), _ZERO, _ZERO)
        canvas.box(zero, WHITE, radius=_ZERO, outline=2.5)
        canvas.text("0", zero, LABEL)


def draw_hops(canvas: Canvas, start: int, end: int, unit: int, area: FRect) -> None:
    """Draw the gap between two given numbers as equal hops, each with its size."""
    low, high = sorted((start, end))
    stops = range(low, high + 1, unit)
    line = _ShortLine(low, high, area, _WIDEST_HOP * max(3, len(stops) - 1))
    line.draw(canvas, stops)
    for left, right in pairwise(stops):
        over = line.over(left, right)
        size = FRect(over.left, over.top - 3, over.width, 0.62 * over.height)
        arc = FRect(over.left, size.bottom, over.width, over.bottom - size.bottom)
        canvas.stretched("quiz/jump", arc.inflate(0.25 * arc.width, 0), flip=end < start)
        canvas.text(str(unit), size, LABEL)
    for number in (start, end):
        line.draw_tile(canvas, number, written(number), SKY)
