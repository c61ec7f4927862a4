"""The sprites: SVG files, rasterised at whatever size the window needs."""

import re
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from pygame import Surface

from game.system.jobs import Jobs
from game.ui.art import rasterise

_Sized = tuple[str, float]
"""A sprite's name, and its scale."""


class Sprites:
    """A folder of SVG sprites. With `jobs`, a thread can draw them before they are needed."""

    def __init__(self, folder: Path, jobs: Jobs | None = None) -> None:
        self._folder = folder
        self._jobs = jobs
        self._source = cache(lambda name: (folder / f"{name}.svg").read_text(encoding="utf-8"))
        self._wanted: list[_Sized] = []
        self._ready: dict[_Sized, Surface] = {}
        self._drawing = False
        self.size = cache(self._size)

    def load(self, name: str, scale: float) -> Surface:
        """Return a sprite's picture: the one that was drawn ahead, or else a new one."""
        if (name, scale) in self._wanted:
            self._wanted.remove((name, scale))
        return self._ready.pop((name, scale), None) or self._draw(name, scale)

    def matching(self, patterns: Iterable[str]) -> list[str]:
        """Return the names that patterns such as `boss/*` stand for."""
        files = (file for pattern in patterns for file in self._folder.glob(f"{pattern}.svg"))
        return [f"{file.parent.name}/{file.stem}" for file in files]

    def draw_ahead(self, names: list[str], scale: float) -> None:
        """Start on these, and forget the others that were drawn ahead and never asked for."""
        self._wanted = [(name, scale) for name in names]
        self._ready = {key: self._ready[key] for key in self._wanted if key in self._ready}
        self._draw_next()

    def _draw_next(self) -> None:
        """Draw one at a time, so that a change of scene leaves no queue of unwanted work."""
        key = next((key for key in self._wanted if key not in self._ready), None)
        if self._jobs and key and not self._drawing:
            self._drawing = True
            self._jobs.run("sprites", partial(self._draw, *key), partial(self._keep, key))

    def _keep(self, key: _Sized, picture: Surface) -> None:
        self._drawing = False
        if key in self._wanted:
            self._ready[key] = picture
        self._draw_next()

    def _draw(self, name: str, scale: float) -> Surface:
        width, height = (max(2, round(side * scale)) for side in self.size(name))
        # Unconverted, every blit would take 30 times as long.
        return rasterise(self._source(name), (width, height)).convert_alpha()

    def _size(self, name: str) -> tuple[float, float]:
        """Return a sprite's size in stage units, as its file gives it."""
        width, height = re.findall(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', self._source(name))[0]
        return float(width), float(height)
