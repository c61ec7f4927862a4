"""Pens, each of which writes in one font at one size."""

import math
import mmap
import unicodedata
from pathlib import Path
from typing import IO, NamedTuple, cast

import pygame
from pygame import Rect, Surface

RIGHT_TO_LEFT_SCRIPTS = ("Arab", "Hebr")

_PIXELS_FOR_A_FINE_EDGE = 90
_DEEPEST_ARABIC = " يٍ"
_FIRST_OFFSET_IN_A_COLLECTION = 12

# The Polish and Turkish letters that Fredoka One lacks.
_ACCENTED = "ĄąĆćĘęŃńŚśŹźŻżĞğİŞş"
_ACUTE, _DOT, _BREVE, _CEDILLA, _OGONEK = "´˙˘¸˛"
_LOOSE_ACCENTS = {
    "\N{COMBINING ACUTE ACCENT}": _ACUTE,
    "\N{COMBINING DOT ABOVE}": _DOT,
    "\N{COMBINING BREVE}": _BREVE,
    "\N{COMBINING CEDILLA}": _CEDILLA,
    "\N{COMBINING OGONEK}": _OGONEK,
}
_BREVE_SCALE = 0.68
_PARTS = {letter: tuple(unicodedata.normalize("NFD", letter)) for letter in _ACCENTED}
_BARE = str.maketrans({letter: parts[0] for letter, parts in _PARTS.items()})


class Typeface(NamedTuple):
    """A font, and how it is to be drawn."""

    file: str
    script: str | None = None
    """The tag of a script whose letters must be joined up, such as Arabic."""
    swell: float = 0
    """How far each stroke is widened on every side, as a share of the letters' height."""
    member: int = 0
    """Which font is meant, in a file that holds several."""
    adds_accents: bool = False
    """Whether Polish and Turkish letters are put together from a bare letter and an accent."""

    def needs(self, letters: str) -> str:
        """Return the characters that the font must have, to draw these."""
        return letters.translate(_BARE) if self.adds_accents else letters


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


class AccentingPen(Pen):
    """It writes a letter that its font lacks, such as ś, as the bare letter and then the accent.

    Otherwise every other word of a Polish or Turkish heading would be in another font.
    """

    def width(self, letters: str) -> int:
        return super().width(letters.translate(_BARE))

    def write(self, letters: str, colour: str) -> Writing:
        bare = super().write(letters.translate(_BARE), colour)
        accents = [
            self._accent(letters[: index + 1], colour)
            for index, letter in enumerate(letters)
            if letter in _PARTS
        ]
        if not accents:
            return bare
        # The accent of a capital may stand above the font's top.
        whole = bare.picture.get_rect().unionall([place for _ink, place in accents])
        picture = Surface((whole.right, whole.height), pygame.SRCALPHA)
        picture.blit(bare.picture, (0, -whole.top))
        picture.fblits((ink, place.move(0, -whole.top)) for ink, place in accents)
        return Writing(picture, bare.top + whole.top)

    def _accent(self, letters: str, colour: str) -> tuple[Surface, Rect]:
        """Return the accent of the last of these letters, and its place in their picture."""
        letter, combining = _PARTS[letters[-1]]
        accent = _LOOSE_ACCENTS[combining]
        ink = self._breve(colour) if accent == _BREVE else self._cropped(accent, colour)
        place = ink.get_rect()
        body = self._ink_of(letter).move(self.width(letters) - self.width(letter), 0)
        if accent == _OGONEK:
            place.topright = body.right, self._ink_of(accent).top
        elif accent == _CEDILLA:
            place.midtop = body.centerx, self._ink_of(accent).top
        else:
            # The font's own acute is at the height for a small letter.
            lift = self._ink_of("x").top - self._ink_of("X").top if letter.isupper() else 0
            place.midtop = body.centerx, self._ink_of(_ACUTE).top - lift
        return ink, place

    def _breve(self, colour: str) -> Surface:
        """Make the one accent that the font lacks, from the lower half of a shrunken o."""
        ring = self._cropped("o", colour)
        bowl = ring.subsurface(0, ring.height // 2, ring.width, ring.height - ring.height // 2)
        size = [math.ceil(side * _BREVE_SCALE) for side in bowl.size]
        return pygame.transform.smoothscale(bowl, size)

    def _cropped(self, character: str, colour: str) -> Surface:
        picture = self._font.render(character, True, colour)
        return picture.subsurface(picture.get_bounding_rect())

    def _ink_of(self, character: str) -> Rect:
        return self._font.render(character, True, "white").get_bounding_rect()


def pen_for(typeface: Typeface, pixels: int) -> Pen:
    if typeface.adds_accents:
        return AccentingPen(typeface, pixels)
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
