"""Turns SVG into pixels: any picture, and rounded boxes of any size."""

import io
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.theme import INK


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def rounded_box(size: tuple[int, int], fill: str, radius: int, outline: int) -> Surface:
    """Draw a box with smooth corners.

    Only the corners are rasterised and the rest is stretched, so a large panel costs no more
    than a small one.
    """
    radius = min(radius, size[0] // 2, size[1] // 2)
    edge = max(radius, outline) + 1
    width, height = (min(side, 2 * edge + 1) for side in size)
    small = _small_box(width, height, fill, radius, outline)
    box = Surface(size, pygame.SRCALPHA)
    for from_x, from_width, to_x, to_width in _slices(small.width, size[0]):
        for from_y, from_height, to_y, to_height in _slices(small.height, size[1]):
            source = small.subsurface(Rect(from_x, from_y, from_width, from_height))
            target = box.subsurface(Rect(to_x, to_y, to_width, to_height))
            pygame.transform.scale(source, target.size, target)
    return box


@lru_cache(128)
def _small_box(width: int, height: int, fill: str, radius: int, outline: int) -> Surface:
    stroke = f'stroke="{INK}" stroke-width="{outline}"' if outline else ""
    svg = (
        f'<svg width="{width}" height="{height}"><rect x="{outline / 2}" y="{outline / 2}" '
        f'width="{width - outline}" height="{height - outline}" '
        f'rx="{max(0, radius - outline / 2)}" fill="{fill}" {stroke}/></svg>'
    )
    return rasterise(svg, (width, height)).convert_alpha()


def _slices(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """Return (start, length) before and after, for two kept ends and a stretched middle."""
    if short >= long or short < 3:
        return [(0, short, 0, long)]
    end = (short - 1) // 2
    middle = (end, short - 2 * end, end, long - 2 * end)
    return [(0, end, 0, end), middle, (short - end, end, long - end, end)]
