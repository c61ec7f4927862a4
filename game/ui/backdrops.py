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

_KEPT = 4
_DRAFT_WIDTH = 256


class Backdrops:
    """The few backdrops that were shown last, at the window's size.

    With `jobs`, a thread paints a new one: first a soft draft, which is quick, and then the sharp
    picture. The backdrop before it stays for the frame or two until the draft is done.
    """

    def __init__(self, folder: Path, jobs: Jobs | None) -> None:
        self._folder = folder
        self._jobs = jobs
        self._size = (0, 0)
        self._pictures: dict[str, Surface] = {}
        """The most recently used comes last."""
        self.unfinished = 0
        """How many sharp pictures are still being painted."""

    def get(self, name: str, viewport: Viewport) -> Surface:
        """Return the best picture of a backdrop that there is so far."""
        first_ever = not self._pictures
        if viewport.size != self._size:
            self._size = viewport.size
            self._pictures = {}
        # Taking it out and putting it back moves it to the end.
        picture = self._pictures.pop(name, None) or self._begin(name, viewport, first_ever)
        self._pictures[name] = picture
        if len(self._pictures) > _KEPT:
            oldest = next(iter(self._pictures))
            del self._pictures[oldest]
        return picture

    def _begin(self, name: str, viewport: Viewport, first_ever: bool) -> Surface:
        """Start on a backdrop, and return what to show until it is done."""
        if self._jobs is None:
            return self._paint(name, viewport)
        if first_ever:  # The window waits for its very first picture, so that one needs no draft.
            meanwhile = Surface((1, 1))
        elif self._pictures:
            meanwhile = next(reversed(self._pictures.values()))
            draft = partial(self._draft, name, viewport)
            self._jobs.run("backdrops", draft, partial(self._improve, name))
        else:  # The window has changed size, so no earlier picture fits it.
            meanwhile = self._draft(name, viewport)
        self.unfinished += 1
        paint = partial(self._paint, name, viewport)
        self._jobs.run("backdrops", paint, partial(self._finish, name))
        return meanwhile

    def _improve(self, name: str, picture: Surface) -> None:
        if name in self._pictures and picture.size == self._size:
            self._pictures[name] = picture

    def _finish(self, name: str, picture: Surface) -> None:
        self.unfinished -= 1
        self._improve(name, picture)

    def _draft(self, name: str, viewport: Viewport) -> Surface:
        width, height = viewport.size
        small = self._paint(name, Viewport((_DRAFT_WIDTH, _DRAFT_WIDTH * height // width)))
        return pygame.transform.smoothscale(small, viewport.size)

    def _paint(self, name: str, viewport: Viewport) -> Surface:
        """Rasterise only the part that the window shows."""
        shown = viewport.visible.clip(PAINTED)
        width = viewport.length(shown.width)
        height = viewport.length(shown.height)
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
