"""Makes the pictures that a canvas stamps, and keeps the recently used ones."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache

import pygame
from pygame import Surface

from game.ui import art
from game.ui.sprites import Sprites
from game.ui.theme import Style
from game.ui.typesetter import Block, Typesetter
from game.ui.viewport import Viewport

_KEPT_WINDOWFULS = 6
_FEWEST_PIXELS_IN_A_WINDOWFUL = 500_000
_ANGLES_OF_A_PARTICLE = 24
_STRIP_HEIGHT = 64
_ALLOWANCE_IN_WINDOWFULS = 0.04
_PIXELS_THAT_READING_A_SPRITE_COSTS = 8000


class Pictures:
    """The sprites, boxes and text that have been made for one size of window.

    Making a picture is slow and stamping it is quick, so each is kept until the room is needed.
    Then the one that has gone unused for longest is dropped. Lengths are in stage units.
    """

    def __init__(self, viewport: Viewport, sprites: Sprites, typesetter: Typesetter) -> None:
        self._viewport = viewport
        self._sprites = sprites
        self._typesetter = typesetter
        self._kept: OrderedDict[Hashable, Block] = OrderedDict()
        width, height = viewport.size
        self._spare_pixels = _KEPT_WINDOWFULS * max(width * height, _FEWEST_PIXELS_IN_A_WINDOWFUL)
        self._preloaded: tuple[str, ...] = ()
        self._allowance = math.inf
        """How many more pixels of sprites this frame will wait for."""

    def begin_frame(self, opens_a_scene: bool) -> None:
        """Limit the wait for a new scene's sprites. The rest follow in the next few frames.

        Later there is no limit, since a thing that is on the screen must not blink out.
        """
        width, height = self._viewport.size
        self._allowance = _ALLOWANCE_IN_WINDOWFULS * width * height if opens_a_scene else math.inf

    def preload(self, patterns: tuple[str, ...]) -> None:
        """Get full-size sprites, such as `boss/*`, ready before they are needed."""
        if patterns != self._preloaded:
            self._preloaded = patterns
            names = [
                name for name in self._sprites.matching(patterns) if (name, 1) not in self._kept
            ]
            self._sprites.draw_ahead(names, self._viewport.scale)

    def sprite(self, name: str, size: float, zoom: float, angle: float, flip: bool) -> Surface:
        is_new = (name, size) not in self._kept
        if is_new and (stand_in := self._stand_in(name, size)):
            return _transform(stand_in, zoom, angle, flip)
        upright = self._upright(name, size)
        # Rounding these means that an animation needs only a few different pictures.
        zoom = round(zoom * 32) / 32
        angle = round(angle / 2) * 2
        if zoom == 1 and not angle and not flip:
            return upright
        key = (name, size, zoom, angle, flip)
        return self._surface(key, lambda: _transform(upright, zoom, angle, flip))

    def turned(self, name: str, size: float) -> Callable[[float], Surface]:
        """Return a function that gives a sprite at the nearest of a few angles, each drawn once."""
        step = 360 / _ANGLES_OF_A_PARTICLE
        at_step = cache(lambda steps: self.sprite(name, size, 1, steps * step, flip=False))
        return lambda angle: at_step(round(angle / step) % _ANGLES_OF_A_PARTICLE)

    def band(self, name: str) -> Surface:
        """Return a wide sprite, packed so that its clear and solid parts need no blending."""
        scale = self._viewport.scale
        is_new = (name, 1) not in self._kept
        if is_new and (stand_in := self._sprites.stand_in(name, scale, may_be_late=True)):
            return stand_in  # It is too large to wait for, even in the middle of a scene.

        def make() -> Surface:
            picture = self._sprites.load(name, scale)
            picture.set_alpha(255, pygame.RLEACCEL)
            return picture

        return self._surface((name, 1), make)

    def stretched(self, name: str, width: float, height: float, flip: bool) -> Surface:
        size = self._in_pixels(width, height)

        def make() -> Surface:
            large = _transform(self._upright(name, size=2), zoom=1, angle=0, flip=flip)
            return pygame.transform.smoothscale(large, size)

        return self._surface((name, size, flip), make)

    def box(
        self, width: float, height: float, fill: str, radius: float, outline: float
    ) -> list[Surface]:
        """Return a box's strips, from the top down. A tall box repeats its middle one."""
        # `length` never gives less than one pixel, but 0 must stay 0.
        radius_pixels = self._viewport.length(radius) if radius else 0
        outline_pixels = self._viewport.length(outline) if outline else 0
        across, down = self._in_pixels(width, height)
        cap = max(radius_pixels, outline_pixels) + 1
        repeats = max(1, (down - 2 * cap) // _STRIP_HEIGHT)
        size = across, down - (repeats - 1) * _STRIP_HEIGHT
        shape = (size, fill, radius_pixels, outline_pixels)
        short = self._surface(shape, lambda: art.rounded_box(*shape))
        if repeats == 1:
            return [short]

        def strip(top: int, bottom: int) -> Surface:
            rows = (0, top, across, bottom - top)
            return self._surface((shape, top), lambda: short.subsurface(rows))

        foot = cap + _STRIP_HEIGHT
        return [strip(0, cap), *[strip(cap, foot)] * repeats, strip(foot, short.height)]

    def text(self, text: str, width: float, height: float, style: Style, mirrored: bool) -> Block:
        box = self._in_pixels(width, height)
        scale = self._viewport.scale
        key = (text, style, box, mirrored)
        if block := self._find(key):
            return block
        return self._keep(key, self._typesetter.set(text, style, box, scale, mirrored))

    def _upright(self, name: str, size: float) -> Surface:
        scale = size * self._viewport.scale
        return self._surface((name, size), lambda: self._sprites.load(name, scale))

    def _stand_in(self, name: str, size: float) -> Surface | None:
        """Return what to show in a sprite's place, if it is not worth waiting for."""
        scale = size * self._viewport.scale
        cost = math.prod(self._sprites.pixels(name, scale)) + _PIXELS_THAT_READING_A_SPRITE_COSTS
        may_be_late = cost > self._allowance
        if not may_be_late:
            self._allowance -= cost
        return self._sprites.stand_in(name, scale, may_be_late)

    def _in_pixels(self, width: float, height: float) -> tuple[int, int]:
        return self._viewport.length(width), self._viewport.length(height)

    def _surface(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Return the picture that is kept under a key, and call `make` only if none is."""
        block = self._find(key) or self._keep(key, Block(make(), (0, 0), 0, cut_short=False))
        return block.picture

    def _find(self, key: Hashable) -> Block | None:
        if block := self._kept.get(key):
            self._kept.move_to_end(key)
        return block

    def _keep(self, key: Hashable, block: Block) -> Block:
        self._kept[key] = block
        self._spare_pixels -= _cost(block)
        while self._spare_pixels < 0:
            _key, oldest = self._kept.popitem(last=False)
            self._spare_pixels += _cost(oldest)
        return block


def _cost(block: Block) -> int:
    return block.picture.width * block.picture.height + 256  # Even an empty one takes memory.


def _transform(picture: Surface, zoom: float, angle: float, flip: bool) -> Surface:
    if zoom <= 0 or not picture.width:
        return Surface((0, 0), pygame.SRCALPHA)
    if flip:
        picture = pygame.transform.flip(picture, flip_x=True, flip_y=False)
    if angle:
        return pygame.transform.rotozoom(picture, angle, zoom)
    return picture if zoom == 1 else pygame.transform.smoothscale_by(picture, zoom)
