"""Converts between stage units and a window's pixels."""

from pygame import FRect, Rect

Point = tuple[float, float]
Area = Rect | FRect

STAGE_WIDTH = 1280
STAGE_HEIGHT = 720


class Viewport:
    """The stage, as large as fits, in the middle of a window. Backdrops fill the rest."""

    def __init__(self, size: tuple[int, int]) -> None:
        width = max(size[0], 1)
        height = max(size[1], 1)
        self.size = (width, height)
        self.scale = min(width / STAGE_WIDTH, height / STAGE_HEIGHT)
        self._left = round((width - STAGE_WIDTH * self.scale) / 2)
        self._top = round((height - STAGE_HEIGHT * self.scale) / 2)

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return self._left + round(point[0] * self.scale), self._top + round(point[1] * self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def length(self, units: float) -> int:
        """Return a length in pixels. It is at least 1, so that a thin line never vanishes."""
        return max(1, round(units * self.scale))

    @property
    def visible(self) -> FRect:
        """All that the window shows, in stage units."""
        return FRect(self.to_stage((0, 0)), (self.size[0] / self.scale, self.size[1] / self.scale))
