"""Full-window pictures, which are too slow to draw between two frames."""

import re
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.system.jobs import Jobs
from game.ui.art import rasterise
from game.ui.theme import INK
from game.ui.viewport import Viewport

PAINTED = FRect(-200, -152, 1680, 1024)
"""What a backdrop covers, in stage units: enough for every screen from 5:4 to 21:9."""

_KEPT = 3
_DRAFT_WIDTH = 320


class Backdrops:
    """With `jobs`, it gives a soft draft at once and the sharp picture when that is done."""

    def __init__(self, folder: Path, jobs: Jobs | None) -> None:
        self._folder, self._jobs = folder, jobs
        self._size = (0, 0)
        self._pictures: dict[str, Surface] = {}
        """The most recently used comes last."""

    def get(self, name: str, viewport: Viewport) -> Surface:
        first_ever = not self._pictures
        if viewport.size != self._size:
            self._size, self._pictures = viewport.size, {}
        picture = self._pictures.pop(name, None)
        if picture is None and self._jobs:
            # The window waits for its very first picture, so that one needs no draft.
            picture = Surface((1, 1)) if first_ever else self._draft(name, viewport)
            paint = partial(self._paint, name, viewport)
            self._jobs.run("backdrops", paint, partial(self._sharpen, name))
        self._pictures[name] = picture or self._paint(name, viewport)
        if len(self._pictures) > _KEPT:
            del self._pictures[next(iter(self._pictures))]
        return self._pictures[name]

    def _sharpen(self, name: str, picture: Surface) -> None:
        if name in self._pictures and picture.size == self._size:
            self._pictures[name] = picture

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
