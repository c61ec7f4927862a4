"""What scenes draw on.

A frame is a list of cached pictures and their places. Comparing it with the frame before shows
what must be repainted, so a still screen costs almost nothing and no scene has to say what moved.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import art
from game.ui.backdrops import Backdrops
from game.ui.theme import CREAM, INK, Style
from game.ui.typesetter import Block, Typesetter
from game.ui.viewport import STAGE_HEIGHT, STAGE_WIDTH, Area, Point, Viewport

_CACHED_WINDOWFULS = 4
_MOST_PATCHES = 48  # Beyond this many changes, one repaint of everything is quicker.


class Stamp(NamedTuple):
    picture: Surface
    x: int
    y: int
    alpha: int

    @property
    def rect(self) -> Rect:
        return self.picture.get_rect(x=self.x, y=self.y)


class Caption(NamedTuple):
    """Text in the current frame, kept so that tests can read the screen."""

    text: str
    block: Block
    stamp: Stamp


class Canvas:
    def __init__(self, art_folder: Path, drafts: bool) -> None:
        """With `drafts`, a backdrop may be soft for its first few frames."""
        self.viewport = Viewport((STAGE_WIDTH, STAGE_HEIGHT))
        self.typesetter = Typesetter()
        self.stamps: list[Stamp] = []
        self.captions: list[Caption] = []
        self._sprites = art.Sprites(art_folder)
        self._backdrops = Backdrops(art_folder / "backdrops", drafts)
        self._painted: list[Stamp] = []
        self._cache: OrderedDict[Hashable, Block] = OrderedDict()
        self._cached_pixels = 0

    def begin(self, viewport: Viewport) -> None:
        """Start a frame."""
        if viewport.size != self.viewport.size:
            self.viewport = viewport
            self._cache.clear()
            self._cached_pixels = 0
        self.stamps, self.captions = [], []

    def backdrop(self, name: str) -> None:
        self.stamps.append(Stamp(self._backdrops.get(name, self.viewport), 0, 0, 255))

    def dim(self) -> None:
        """Put all that is drawn so far into the shade, behind a dialog."""
        self.box(self.viewport.visible, INK, radius=0, opacity=0.7)
        self.captions.clear()

    def sprite(
        self,
        name: str,
        centre: Point,
        size: float = 1,
        *,
        zoom: float = 1,
        angle: float = 0,
        flip: bool = False,
        opacity: float = 1,
    ) -> None:
        """Draw `name`.svg. Each `size` is rasterised anew, so animate `zoom` instead."""
        scale = size * self.viewport.scale
        upright = picture = self._picture((name, size), lambda: self._sprites.load(name, scale))
        zoom, angle = round(zoom * 32) / 32, round(angle / 2) * 2  # Few variants to keep.
        if zoom <= 0:
            return
        if flip or angle or zoom != 1:
            key = (name, size, flip, angle, zoom)
            picture = self._picture(key, lambda: _transform(upright, flip, angle, zoom))
        x, y = self.viewport.to_pixels(centre)
        self._stamp(picture, x - picture.width // 2, y - picture.height // 2, opacity)

    def icon(self, name: str, centre: Point, height: float) -> None:
        """Draw a sprite at a given height, whatever its own."""
        self.sprite(name, centre, height / self._sprites.size(name)[1])

    def box(
        self, area: Area, fill: str, radius: float = 18, outline: float = 0, opacity: float = 1
    ) -> None:
        length = self.viewport.length
        size = length(area.width), length(area.height)
        shape = size, fill, length(radius) if radius else 0, length(outline) if outline else 0
        picture = self._picture(shape, lambda: art.rounded_box(*shape))
        self._stamp(picture, *self.viewport.to_pixels(area.topleft), opacity)

    def panel(self, area: Area, fill: str = CREAM) -> None:
        """Draw an outlined card with a shadow, for sentences to stand on."""
        self.box(area.move(0, 8), INK, radius=26, opacity=0.4)
        self.box(area, fill, radius=26, outline=5)

    def pill(self, area: Area) -> None:
        """Draw a dark strip, for light text over a backdrop."""
        self.box(area, INK, radius=30, opacity=0.86)

    def text(self, text: str, area: Area, style: Style) -> None:
        """Draw text in the middle of `area`, wrapped and shrunk as far as it needs."""
        if not text:
            return
        box = self.viewport.length(area.width), self.viewport.length(area.height)
        block = self._block(
            (text, style, box), lambda: self.typesetter.set(text, style, box, self.viewport.scale)
        )
        x, y = self.viewport.to_pixels(area.topleft)
        self._stamp(block.picture, x + block.offset[0], y + block.offset[1], 1)
        self.captions.append(Caption(text, block, self.stamps[-1]))

    def text_width(self, text: str, style: Style) -> float:
        """Return the width of one unshrunk line, in stage units."""
        pixels = self.typesetter.width(text, style.face, self.viewport.length(style.size))
        return pixels / self.viewport.scale

    def paint(self, target: Surface, everything: bool = False) -> bool:
        """Bring `target`, which holds the frame before, up to date. Tell whether it changed."""
        if self.stamps == self._painted and not everything:
            return False
        patches = [stamp.rect for stamp in set(self.stamps) ^ set(self._painted)]
        patched_pixels = sum(patch.width * patch.height for patch in patches)
        few = 0 < len(patches) <= _MOST_PATCHES and patched_pixels < target.width * target.height
        rects = [stamp.rect for stamp in self.stamps]
        for patch in patches if few and not everything else [target.get_rect()]:
            target.set_clip(patch)
            for index in patch.collidelistall(rects):
                picture, x, y, alpha = self.stamps[index]
                if picture.get_flags() & pygame.SRCALPHA:
                    picture.set_alpha(alpha)
                target.blit(picture, (x, y))
        target.set_clip(None)
        self._painted = self.stamps
        return True

    def close(self) -> None:
        self._backdrops.close()

    def _stamp(self, picture: Surface, x: int, y: int, opacity: float) -> None:
        self.stamps.append(Stamp(picture, x, y, round(255 * min(max(opacity, 0), 1))))

    def _picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._block(key, lambda: Block(make(), (0, 0), 0, False)).picture

    def _block(self, key: Hashable, make: Callable[[], Block]) -> Block:
        """Return a cached picture, making it first if need be and dropping the stalest."""
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        block = self._cache[key] = make()
        self._cached_pixels += _cost(block)
        width, height = self.viewport.size
        while self._cached_pixels > _CACHED_WINDOWFULS * max(width * height, 500_000):
            self._cached_pixels -= _cost(self._cache.popitem(last=False)[1])
        return block


def _cost(block: Block) -> int:
    return block.picture.width * block.picture.height + 256  # Even an empty one takes memory.


def _transform(picture: Surface, flip: bool, angle: float, zoom: float) -> Surface:
    if flip:
        picture = pygame.transform.flip(picture, flip_x=True, flip_y=False)
    return pygame.transform.rotozoom(picture, angle, zoom) if angle or zoom != 1 else picture
