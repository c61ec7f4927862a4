"""Full-window pictures, which are too slow to draw between two frames."""

import re
from concurrent.futures import Executor, Future
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.ui.art import rasterise
from game.ui.theme import INK
from game.ui.viewport import Viewport

PAINTED = FRect(-200, -152, 1680, 1024)
"""What a backdrop covers, in stage units: enough for every screen from 5:4 to 21:9."""

_KEPT = 3
_DRAFT_WIDTH = 320


class Backdrops:
    """With a `painter`, it gives a soft draft at once and the sharp picture when that is done."""

    def __init__(self, folder: Path, painter: Executor | None) -> None:
        self._folder = folder
        self._painter = painter
        self._size = (0, 0)
        self._pictures: dict[str, Surface] = {}
        self._sharpening: dict[str, Future[Surface]] = {}

    def get(self, name: str, viewport: Viewport) -> Surface:
        first_ever = not self._pictures
        if viewport.size != self._size:
            self._size = viewport.size
            for old in list(self._pictures):
                self._forget(old)
        if name not in self._pictures:
            if len(self._pictures) == _KEPT:
                self._forget(next(iter(self._pictures)))
            if self._painter is None or first_ever:
                self._pictures[name] = self._paint(name, viewport)
            else:
                self._pictures[name] = self._draft(name, viewport)
                self._sharpening[name] = self._painter.submit(self._paint, name, viewport)
        if name in self._sharpening and self._sharpening[name].done():
            self._pictures[name] = self._sharpening.pop(name).result()
        self._pictures[name] = self._pictures.pop(name)  # Now the last to be forgotten.
        return self._pictures[name]

    def _forget(self, name: str) -> None:
        del self._pictures[name]
        if name in self._sharpening:
            self._sharpening.pop(name).cancel()

    def _draft(self, name: str, viewport: Viewport) -> Surface:
        width, height = viewport.size
        small = self._paint(name, Viewport((_DRAFT_WIDTH, _DRAFT_WIDTH * height // width)))
        return pygame.transform.smoothscale(small, viewport.size)

    def _paint(self, name: str, viewport: Viewport) -> Surface:
        """Rasterise only the part that the window shows."""
        shown = viewport.visible.clip(PAINTED)
        width, height = viewport.length(shown.width), viewport.length(shown.height)
        root = (
            f'<svg width="{width}" height="{height}" preserveAspectRatio="none" '
            f'viewBox="{shown.x} {shown.y} {shown.width} {shown.height}">'
        )
        svg = (self._folder / f"{name}.svg").read_text(encoding="utf-8")
        drawn = rasterise(re.sub("<svg[^>]*>", root, svg, count=1), (width, height))
        drawn.set_alpha(None)  # It is opaque, and copying is far quicker than blending.
        picture = Surface(viewport.size)
        picture.fill(INK)
        picture.blit(drawn, viewport.to_pixels(shown.topleft))
        return picture
