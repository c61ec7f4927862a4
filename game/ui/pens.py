"""Pens, each of which writes in one font at one size."""

import math
import mmap
from pathlib import Path
from typing import IO, NamedTuple, cast

import pygame
from pygame import Surface

RIGHT_TO_LEFT_SCRIPTS = ("Arab", "Hebr")

_PIXELS_FOR_A_FINE_EDGE = 90
_DEEPEST_ARABIC = " يٍ"
_FIRST_OFFSET_IN_A_COLLECTION = 12


class Typeface(NamedTuple):
    """A font, and how it is to be drawn."""

    file: str
    script: str | None = None
    """The tag of a script whose letters must be joined up, such as Arabic."""
    swell: float = 0
    """How far each stroke is widened on every side, as a share of the letters' height."""
    member: int = 0
    """Which font is meant, in a file that holds several."""


class Writing(NamedTuple):
    """Drawn letters, and where the top of their picture is from their baseline."""

    picture: Surface
    top: int


class Pen:
    """It writes with a font as that font is."""

    def __init__(self, typeface: Typeface, pixels: int) -> None:
        self._font = _open(typeface, pixels)

    def width(self, letters: str) -> int:
        return self._font.size(letters)[0]

    def write(self, letters: str, colour: str) -> Writing:
        return Writing(self._font.render(letters, True, colour), -self._font.get_ascent())


class BroadPen(Pen):
    """It makes a thin font heavy and round, by tracing the edge of each letter.

    pygame opens a variable font only at its default weight, and its own "bold" smears letters
    sideways, which pulls joined ones apart. An edge is a whole number of pixels wide, so small
    letters are drawn large and then scaled down.
    """

    def __init__(self, typeface: Typeface, pixels: int) -> None:
        self._zoom = math.ceil(_PIXELS_FOR_A_FINE_EDGE / pixels)
        super().__init__(typeface, pixels * self._zoom)
        self._is_arabic = typeface.script == "Arab"
        self._edge = max(1, round(pixels * self._zoom * typeface.swell))
        self._tracer = _open(typeface, pixels * self._zoom)
        self._tracer.outline = self._edge

    def width(self, letters: str) -> int:
        width = super().width(letters)
        return math.ceil((width + 2 * self._edge) / self._zoom) if width else 0

    def write(self, letters: str, colour: str) -> Writing:
        zoom = self._zoom
        traced = self._tracer.render(letters, True, colour)
        traced.blit(self._font.render(letters, True, colour), (self._edge, self._edge))
        above = self._font.get_ascent() + self._edge + self._overshoot(letters)
        # A margin puts the baseline between two of the final pixels, which keeps it sharp.
        margin = -above % zoom
        size = math.ceil(traced.width / zoom), math.ceil((traced.height + margin) / zoom)
        large = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
        large.fill((*pygame.Color(colour)[:3], 0))  # Or scaling would blend black into the edges.
        large.blit(traced, (0, margin), special_flags=pygame.BLEND_RGBA_MAX)
        return Writing(pygame.transform.smoothscale(large, size), -(above + margin) // zoom)

    def _overshoot(self, letters: str) -> int:
        """Return how far vowel marks rise above the font's top, as SDL moves all down by it."""
        if not self._is_arabic:
            return 0
        return self._font.size(letters + _DEEPEST_ARABIC)[1] - self._font.size(_DEEPEST_ARABIC)[1]


def pen_for(typeface: Typeface, pixels: int) -> Pen:
    return BroadPen(typeface, pixels) if typeface.swell else Pen(typeface, pixels)


def _open(typeface: Typeface, pixels: int) -> pygame.Font:
    source = _with_font_first(typeface.file, typeface.member) if typeface.member else typeface.file
    font = pygame.Font(source, pixels)
    if typeface.script:
        font.set_script(typeface.script)
    if typeface.script in RIGHT_TO_LEFT_SCRIPTS:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _with_font_first(file: str, index: int) -> IO[bytes]:
    """Return a view of a font collection with another font first, as pygame opens only the first.

    The file begins with a list of four-byte offsets, one for each font. It is not changed.
    """
    with Path(file).open("rb") as collection:
        view = mmap.mmap(collection.fileno(), 0, access=mmap.ACCESS_COPY)
    first = _FIRST_OFFSET_IN_A_COLLECTION
    wanted = first + 4 * index
    view[first : first + 4] = view[wanted : wanted + 4]
    return cast(IO[bytes], view)
