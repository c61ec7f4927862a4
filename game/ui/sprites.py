"""The sprites: SVG files, rasterised at whatever size the window needs.

One sprite can take as long to draw as several whole frames, so a thread does all that it can.
It draws ahead what a scene says that it will need, and draws at once what takes one by surprise.
"""

import re
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from game.system.jobs import Jobs
from game.ui.art import rasterise

_Sized = tuple[str, float]
"""A sprite's name, and its scale."""

_DRAWN_AHEAD_TOGETHER = 6


class Sprites:
    """A folder of SVG sprites. With `jobs`, a thread can draw them before they are needed."""

    def __init__(self, folder: Path, jobs: Jobs | None = None) -> None:
        self._folder = folder
        self._jobs = jobs
        self._source = cache(lambda name: (folder / f"{name}.svg").read_text(encoding="utf-8"))
        self._names = cache(self._glob)
        self._wanted: list[_Sized] = []
        self._hurried: set[_Sized] = set()
        self._ready: dict[_Sized, Surface] = {}
        self._largest: WeakValueDictionary[str, Surface] = WeakValueDictionary()
        """Each sprite's largest picture. Being weak, it lets go of one that nothing else holds."""
        self._is_drawing_ahead = False
        self.size = cache(self._size)

    def load(self, name: str, scale: float) -> Surface:
        """Return a sprite's picture: the one that a thread has drawn, or else a new one."""
        if (name, scale) in self._wanted:
            self._wanted.remove((name, scale))
        picture = self._ready.pop((name, scale), None) or self._draw(name, scale)
        self._note(name, picture)
        return picture

    def stand_in(self, name: str, scale: float, may_be_late: bool) -> Surface | None:
        """Leave a sprite to a thread, and return what to show meanwhile. `None` means `load` it.

        The stand-in is the same sprite, scaled from another size. If there is no such picture it
        is an empty one, provided that the sprite `may_be_late`.
        """
        key = (name, scale)
        if not self._jobs or key in self._ready:
            return None
        other = self._largest.get(name)
        if key not in self._hurried:
            if not other and not may_be_late:
                return None
            self._hurried.add(key)
            self._jobs.run("hurried", partial(self._draw, *key), partial(self._arrive, key))
        if other:
            return pygame.transform.smoothscale(other, self.pixels(name, scale))
        return Surface((0, 0), pygame.SRCALPHA)

    @property
    def any_is_late(self) -> bool:
        return bool(self._hurried)

    def matching(self, patterns: Iterable[str]) -> list[str]:
        """Return the names that patterns such as `boss/*` stand for."""
        return [name for pattern in patterns for name in self._names(pattern)]

    def draw_ahead(self, names: list[str], scale: float) -> None:
        """Start on these, and forget the others that were drawn ahead and never asked for."""
        self._wanted = [(name, scale) for name in names]
        self._ready = {key: self._ready[key] for key in self._wanted if key in self._ready}
        self._draw_the_next_few()

    def pixels(self, name: str, scale: float) -> tuple[int, int]:
        """Return the width and height of a sprite's picture, without drawing it."""
        width, height = self.size(name)
        return max(2, round(width * scale)), max(2, round(height * scale))

    def _draw_the_next_few(self) -> None:
        """Ask for only a few, so that a change of scene leaves no queue of unwanted work."""
        keys = [key for key in self._wanted if key not in self._ready][:_DRAWN_AHEAD_TOGETHER]
        if self._jobs and keys and not self._is_drawing_ahead:
            self._is_drawing_ahead = True
            self._jobs.run("ahead", lambda: {key: self._draw(*key) for key in keys}, self._keep)

    def _keep(self, drawn: dict[_Sized, Surface]) -> None:
        self._is_drawing_ahead = False
        for key, picture in drawn.items():
            if key in self._wanted:
                self._ready[key] = picture
                self._note(key[0], picture)
        self._draw_the_next_few()

    def _arrive(self, key: _Sized, picture: Surface) -> None:
        self._hurried.remove(key)
        self._ready[key] = picture

    def _note(self, name: str, picture: Surface) -> None:
        known = self._largest.get(name)
        if not known or known.width < picture.width:
            self._largest[name] = picture

    def _draw(self, name: str, scale: float) -> Surface:
        # Unconverted, every blit would take 30 times as long.
        return rasterise(self._source(name), self.pixels(name, scale)).convert_alpha()

    def _glob(self, pattern: str) -> list[str]:
        files = self._folder.glob(f"{pattern}.svg")
        return [file.relative_to(self._folder).with_suffix("").as_posix() for file in files]

    def _size(self, name: str) -> tuple[float, float]:
        """Return a sprite's size in stage units, as its file gives it."""
        width, height = re.findall(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', self._source(name))[0]
        return float(width), float(height)
