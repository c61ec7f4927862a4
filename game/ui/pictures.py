"""Makes the pictures that a canvas stamps, and keeps the recently used ones."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from game.ui import art
from game.ui.sprites import Sprites
from game.ui.theme import Style
from game.ui.typesetter import Block, Typesetter
from game.ui.viewport import Viewport

_KEPT_WINDOWFULS = 5


class Pictures:
    """For one window size. Lengths are in stage units."""

    def __init__(self, viewport: Viewport, sprites: Sprites, typesetter: Typesetter) -> None:
        self._viewport, self._sprites, self._typesetter = viewport, sprites, typesetter
        self._kept: OrderedDict[Hashable, Block] = OrderedDict()
        self._spare_pixels = _KEPT_WINDOWFULS * max(viewport.size[0] * viewport.size[1], 500_000)
        self._preloaded: tuple[str, ...] = ()

    def preload(self, patterns: tuple[str, ...]) -> None:
        """Get full-size sprites, such as `boss/*`, ready before they are needed."""
        if patterns != self._preloaded:
            self._preloaded = patterns
            names = [
                name for name in self._sprites.matching(patterns) if (name, 1) not in self._kept
            ]
            self._sprites.draw_ahead(names, self._viewport.scale)

    def sprite(self, name: str, size: float, zoom: float, angle: float, flip: bool) -> Surface:
        scale = size * self._viewport.scale
        upright = self._surface((name, size), lambda: self._sprites.load(name, scale))
        zoom, angle = round(zoom * 32) / 32, round(angle / 2) * 2  # Few variants to keep.
        if zoom == 1 and not angle and not flip:
            return upright
        key = (name, size, zoom, angle, flip)
        return self._surface(key, lambda: _transform(upright, max(zoom, 0), angle, flip))

    def stretched(self, name: str, width: float, height: float, flip: bool) -> Surface:
        size = self._viewport.length(width), self._viewport.length(height)

        def make() -> Surface:
            return pygame.transform.smoothscale(self.sprite(name, 2, 1, 0, flip), size)

        return self._surface((name, size, flip), make)

    def box(self, width: float, height: float, fill: str, radius: float, outline: float) -> Surface:
        length = self._viewport.length
        size = length(width), length(height)
        shape = size, fill, length(radius) if radius else 0, length(outline) if outline else 0
        return self._surface(shape, lambda: art.rounded_box(*shape))

    def text(self, text: str, width: float, height: float, style: Style) -> Block:
        box, scale = (
            (self._viewport.length(width), self._viewport.length(height)),
            self._viewport.scale,
        )
        return self._block(
            (text, style, box), lambda: self._typesetter.set(text, style, box, scale)
        )

    def _surface(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._block(key, lambda: Block(make(), (0, 0), 0, False)).picture

    def _block(self, key: Hashable, make: Callable[[], Block]) -> Block:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        block = self._kept[key] = make()
        self._spare_pixels -= _cost(block)
        while self._spare_pixels < 0:
            self._spare_pixels += _cost(self._kept.popitem(last=False)[1])
        return block


def _cost(block: Block) -> int:
    return block.picture.width * block.picture.height + 256  # Even an empty one takes memory.


def _transform(picture: Surface, zoom: float, angle: float, flip: bool) -> Surface:
    if flip:
        picture = pygame.transform.flip(picture, flip_x=True, flip_y=False)
    if angle and zoom:
        return pygame.transform.rotozoom(picture, angle, zoom)
    return picture if zoom == 1 else pygame.transform.smoothscale_by(picture, zoom)
