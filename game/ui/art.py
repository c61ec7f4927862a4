"""Turns SVG into pixels: any picture, and rounded boxes of any size."""

import io
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.theme import INK


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    """Turn the text of an SVG picture into pixels."""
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
    for across in _slices(small.width, box.width):
        for down in _slices(small.height, box.height):
            source = small.subsurface(across.start, down.start, across.length, down.length)
            target = box.subsurface(
                across.new_start, down.new_start, across.new_length, down.new_length
            )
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


class _Slice(NamedTuple):
    """A band of the small box, and where it goes in the large one."""

    start: int
    length: int
    new_start: int
    new_length: int


def _slices(short: int, long: int) -> list[_Slice]:
    """Cut one side into two ends that keep their length, and a middle that grows."""
    if short >= long or short < 3:
        return [_Slice(0, short, 0, long)]
    end = (short - 1) // 2
    return [
        _Slice(0, end, 0, end),
        _Slice(end, short - 2 * end, end, long - 2 * end),
        _Slice(short - end, end, long - end, end),
    ]
