"""The sprites: SVG files, rasterised at whatever size the window needs."""

import re
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from functools import cache
from pathlib import Path

from pygame import Surface

from game.ui.art import rasterise


class Sprites:
    """With a `painter`, sprites can be drawn ahead of time on its thread."""

    def __init__(self, folder: Path, painter: Executor | None = None) -> None:
        self._folder, self._painter = folder, painter
        self._source = cache(lambda name: (folder / f"{name}.svg").read_text(encoding="utf-8"))
        self._ahead: dict[tuple[str, float], Future[Surface]] = {}
        self.size = cache(self._size)

    def load(self, name: str, scale: float) -> Surface:
        ahead = self._ahead.pop((name, scale), None)
        return ahead.result() if ahead and not ahead.cancel() else self._draw(name, scale)

    def matching(self, patterns: Iterable[str]) -> list[str]:
        """Return the names that patterns such as `boss/*` stand for."""
        files = (file for pattern in patterns for file in self._folder.glob(f"{pattern}.svg"))
        return [f"{file.parent.name}/{file.stem}" for file in files]

    def draw_ahead(self, names: list[str], scale: float) -> None:
        """Start on these, and forget the others that were drawn ahead and never asked for."""
        wanted = [(name, scale) for name in names]
        for key in self._ahead.keys() - wanted:
            self._ahead.pop(key).cancel()
        for key in wanted:
            if self._painter and key not in self._ahead:
                self._ahead[key] = self._painter.submit(self._draw, *key)

    def _draw(self, name: str, scale: float) -> Surface:
        width, height = (max(2, round(side * scale)) for side in self.size(name))
        # Unconverted, every blit would take 30 times as long.
        return rasterise(self._source(name), (width, height)).convert_alpha()

    def _size(self, name: str) -> tuple[float, float]:
        width, height = re.findall(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', self._source(name))[0]
        return float(width), float(height)
