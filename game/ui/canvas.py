"""What scenes draw on.

A frame is a list of cached pictures and their places. Comparing it with the frame before shows
what must be repainted, so a still screen costs almost nothing and no scene has to say what moved.
"""

from collections.abc import Hashable, Iterable
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.system.jobs import Jobs
from game.ui.backdrops import Backdrops
from game.ui.pictures import Pictures
from game.ui.sprites import Sprites
from game.ui.theme import CREAM, INK, Style
from game.ui.typesetter import Block, Typesetter
from game.ui.viewport import STAGE_HEIGHT, STAGE_WIDTH, Area, Point, Viewport

_PIXELS_A_PATCH_COSTS = 4000


class Stamp(NamedTuple):
    """A picture at a place, in pixels."""

    picture: Surface
    x: int
    y: int
    opacity: float
    words: Block | None = None

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.picture.size)


class Caption(NamedTuple):
    text: str
    stamp: Stamp


class Canvas:
    def __init__(self, art_folder: Path, jobs: Jobs | None) -> None:
        """With `jobs`, slow art is drawn off the main thread, and a backdrop starts soft."""
        self._jobs = jobs
        self._sprites = Sprites(art_folder, jobs)
        self._backdrops = Backdrops(art_folder / "backdrops", jobs)
        self._typesetter = Typesetter()
        self.viewport = Viewport((STAGE_WIDTH, STAGE_HEIGHT))
        self.pictures = Pictures(self.viewport, self._sprites, self._typesetter)
        self.captions: list[Caption] = []
        """The text in this frame, so that tests can read the screen."""
        self._stamps: list[Stamp] = []
        self._painted: list[Stamp] = []
        # Most calls are the same as in the frame before, and can skip all the arithmetic.
        self._calls: dict[Hashable, Stamp] = {}
        self._calls_before: dict[Hashable, Stamp] = {}

    def begin(self, viewport: Viewport) -> None:
        """Start a frame."""
        if self._jobs:
            self._jobs.apply_finished()
        if viewport.size != self.viewport.size:
            self.viewport, self._calls = viewport, {}
            self.pictures = Pictures(viewport, self._sprites, self._typesetter)
        self._calls_before, self._calls = self._calls, {}
        self._stamps, self.captions = [], []

    def backdrop(self, name: str) -> None:
        self._stamps.append(Stamp(self._backdrops.get(name, self.viewport), 0, 0, 1))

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
        call = name, centre, size, zoom, angle, flip, opacity
        if not self._repeat(call):
            picture = self.pictures.sprite(name, size, zoom, angle, flip)
            x, y = self.viewport.to_pixels(centre)
            self._add(
                call, Stamp(picture, x - picture.width // 2, y - picture.height // 2, opacity)
            )

    def glow(self, centre: Point, size: float = 1) -> None:
        """Draw a soft light. It has no edges to blur, so it is enlarged from a small one."""
        self.sprite("hall/glow", centre, 0.25, zoom=4 * size)

    def icon(self, name: str, centre: Point, height: float, opacity: float = 1) -> None:
        """Draw a sprite at a given height, whatever its own."""
        self.sprite(name, centre, height / self._sprites.size(name)[1], opacity=opacity)

    def fitted(self, name: str, area: Area) -> None:
        """Draw a sprite as large as fits inside an area, keeping its shape."""
        width, height = self._sprites.size(name)
        self.sprite(name, area.center, min(area.width / width, area.height / height))

    def stretched(self, name: str, area: Area, flip: bool = False) -> None:
        """Draw a sprite so that it fills an area of any shape."""
        picture = self.pictures.stretched(name, area.width, area.height, flip)
        self._stamps.append(Stamp(picture, *self.viewport.to_pixels(area.topleft), 1))

    def box(
        self, area: Area, fill: str, radius: float = 18, outline: float = 0, opacity: float = 1
    ) -> None:
        call = area.topleft, area.size, fill, radius, outline, opacity
        if not self._repeat(call):
            picture = self.pictures.box(area.width, area.height, fill, radius, outline)
            self._add(call, Stamp(picture, *self.viewport.to_pixels(area.topleft), opacity))

    def panel(self, area: Area) -> None:
        """Draw an outlined card with a shadow, for sentences to stand on."""
        self.box(FRect(area.x, area.bottom - 44, area.width, 52), INK, radius=26, opacity=0.4)
        self.box(area, CREAM, radius=26, outline=5)

    def pill(self, area: Area) -> None:
        """Draw a dark strip, for light text over a backdrop."""
        self.box(area, INK, radius=30, opacity=0.86)

    def text(self, text: str, area: Area, style: Style) -> None:
        """Draw text in the middle of `area`, wrapped and shrunk as far as it needs."""
        if not text:
            return
        call = text, area.topleft, area.size, style
        if not self._repeat(call):
            block = self.pictures.text(text, area.width, area.height, style)
            (x, y), (right, down) = self.viewport.to_pixels(area.topleft), block.offset
            self._add(call, Stamp(block.picture, x + right, y + down, 1, block))
        self.captions.append(Caption(text, self._stamps[-1]))

    def text_width(self, text: str, style: Style) -> float:
        """Return the width of one unshrunk line, in stage units."""
        pixels = self._typesetter.width(text, style.face, self.viewport.length(style.size))
        return pixels / self.viewport.scale

    def paint(self, target: Surface, everything: bool = False) -> bool:
        """Bring `target`, which holds the frame before, up to date. Tell whether it changed."""
        if self._stamps == self._painted and not everything:
            return False
        changed = set() if everything else _differences(self._painted, self._stamps)
        rects = [stamp.rect for stamp in self._stamps]
        for patch in _merged(stamp.rect for stamp in changed) or [target.get_rect()]:
            target.set_clip(patch)
            for index in patch.collidelistall(rects):
                picture, x, y, opacity, _words = self._stamps[index]
                if picture.get_flags() & pygame.SRCALPHA:
                    picture.set_alpha(round(255 * opacity))
                target.blit(picture, (x, y))
        target.set_clip(None)
        self._painted = self._stamps
        return True

    def close(self) -> None:
        """Let the art that is being drawn finish, since it needs the display."""
        self._sprites.draw_ahead([], 1)
        if self._jobs:
            self._jobs.wait(timeout=5)

    def _repeat(self, call: Hashable) -> bool:
        stamp = self._calls_before.get(call)
        if stamp:
            self._add(call, stamp)
        return stamp is not None

    def _add(self, call: Hashable, stamp: Stamp) -> None:
        self._calls[call] = stamp
        self._stamps.append(stamp)


def _differences(before: list[Stamp], after: list[Stamp]) -> set[Stamp]:
    """Return the stamps that came, went, or changed their place in the order of drawing."""
    changed = set(before) ^ set(after)
    kept = ([stamp for stamp in frame if stamp not in changed] for frame in (before, after))
    return changed | {stamp for a, b in zip_longest(*kept) if a != b for stamp in (a, b) if stamp}


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Join rectangles wherever one patch is less to paint than two."""
    patches: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in rect.collidelistall(patches):
            both = rect.union(patches[index])
            if _pixels(both) <= _pixels(rect) + _pixels(patches[index]) + _PIXELS_A_PATCH_COSTS:
                patches[index] = both
                break
        else:
            patches.append(rect)
    return patches


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
