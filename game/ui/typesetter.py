"""Turns any text into a picture that fits a box. All text on screen passes through here."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.fonts import Fonts
from game.ui.theme import INK, Face, Style

SMALLEST = 11
"""Below this size, in stage units, text is cut short instead of shrunk."""

_LINE_HEIGHT = 1.2
_BASELINE = 0.95  # Puts the capitals in the middle of their line.
_MARGIN = 0.4  # Room for outlines, stacked accents and tall scripts.
_LONGEST_WHOLE_WORD = 16  # A longer one is a name or a path, and may be broken.
_SHRINK = 0.93


class Block(NamedTuple):
    """Text as it was set."""

    picture: Surface
    offset: tuple[int, int]
    """Where the picture goes, from the top left of the box."""
    size: float
    cut_short: bool


def printable(text: str) -> str:
    """Drop what `Font.render` raises on or cannot show: NUL, lone surrogates, invisibles."""
    return "".join(
        character
        for character in text
        if character in "\n\u200c\u200d"
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Zl", "Zp")
    )


class Typesetter:
    def __init__(self) -> None:
        self._fonts = Fonts()
        self.width = lru_cache(2048)(self._measure)

    def set(self, text: str, style: Style, box: tuple[int, int], scale: float) -> Block:
        """Wrap the text, and shrink it until it fits a box of this many pixels."""
        text = re.sub(r"(?<=[\d?]\s)-(?=\s[\d?])", "−", printable(text))
        size = style.size
        while True:
            pixels = max(1, round(size * scale))
            lines = self._wrap(text, style.face, pixels, box[0])
            room = max(1, int(box[1] / (pixels * _LINE_HEIGHT) + 0.15))
            narrow_enough = all(self.width(line, style.face, pixels) <= box[0] for line in lines)
            fits = narrow_enough and len(lines) <= room and pixels <= box[1]
            if fits or size * _SHRINK < SMALLEST:
                break
            size *= _SHRINK
        if fits and len(lines) > 1 and "\n" not in text:
            # Lines of like length read better than a full one above a lone word.
            total = self.width(text, style.face, pixels)
            narrower = min(box[0], round(total / len(lines) + 2.5 * pixels))
            balanced = self._wrap(text, style.face, pixels, narrower)
            lines = balanced if len(balanced) == len(lines) else lines
        if not fits:
            lines = [self._shorten(line, style.face, pixels, box[0]) for line in lines[:room]]
        return Block(*self._draw(lines, style, pixels, box), size, cut_short=not fits)

    def line(self, text: str, face: Face, pixels: int, colour: str) -> Surface:
        """Draw one line as it is, with the middle of its capitals at the middle of the picture."""
        height = round(pixels * (_LINE_HEIGHT + 2 * _MARGIN))
        picture = Surface((self.width(text, face, pixels), height), pygame.SRCALPHA)
        baseline, x = round(pixels * (_MARGIN + _BASELINE)), 0
        for font, letters in self._pieces(text, face, pixels):
            width = font.size(letters)[0]
            if width > 0:  # Rendering text of no width raises.
                picture.blit(font.render(letters, True, colour), (x, baseline - font.get_ascent()))
            x += width
        return picture

    def _pieces(self, text: str, face: Face, pixels: int) -> list[tuple[pygame.Font, str]]:
        spaced = re.sub(r"\s", " ", text)  # Not every font has the no-break spaces.
        runs = self._fonts.runs(spaced, face)
        return [(self._fonts.open(run, pixels), run.text) for run in runs]

    def _measure(self, text: str, face: Face, pixels: int) -> int:
        return sum(font.size(letters)[0] for font, letters in self._pieces(text, face, pixels))

    def _wrap(self, text: str, face: Face, pixels: int, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            if self.width(paragraph, face, pixels) <= width:
                lines.append(paragraph)
                continue
            line = ""
            for word in paragraph.split(" "):
                too_wide = self.width(word, face, pixels) > width
                pieces = list(word) if too_wide and len(word) > _LONGEST_WHOLE_WORD else [word]
                for index, piece in enumerate(pieces):
                    longer = line + (" " if line and index == 0 else "") + piece
                    if line and self.width(longer, face, pixels) > width:
                        lines.append(line)
                        longer = piece
                    line = longer
            lines.append(line)
        return lines

    def _shorten(self, line: str, face: Face, pixels: int, width: int) -> str:
        while line and self.width(line + "…", face, pixels) > width:
            line = line[:-1]
        return line + "…"

    def _draw(
        self, lines: list[str], style: Style, pixels: int, box: tuple[int, int]
    ) -> tuple[Surface, tuple[int, int]]:
        margin, step = round(pixels * _MARGIN), pixels * _LINE_HEIGHT
        widest = max(self.width(line, style.face, pixels) for line in lines)
        height = round(step * len(lines))
        picture = Surface((widest + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
        passes = [(INK, _outline_offsets(pixels))] if style.outlined else []
        for colour, offsets in [*passes, (style.colour, [(0, 0)])]:
            for index, line in enumerate(lines):
                drawn = self.line(line, style.face, pixels, colour)
                x = margin + round((widest - drawn.width) * style.align.value)
                picture.fblits((drawn, (x + dx, round(index * step) + dy)) for dx, dy in offsets)
        ink = picture.get_bounding_rect()
        left = round((box[0] - widest) * style.align.value) - margin + ink.x
        return picture.subsurface(ink).copy(), (left, (box[1] - height) // 2 - margin + ink.y)


def _outline_offsets(pixels: int) -> list[tuple[int, int]]:
    """A ring of offsets, whose lower half reaches further to make a shadow."""
    reach = max(2.0, pixels * 0.08)
    ring = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(16)]
    return [(round(x * reach), round(y * reach * (1.6 if y > 0 else 1))) for x, y in ring]
