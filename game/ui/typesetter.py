"""Turns any text into a picture that fits a box. All text on screen passes through here."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.fonts import Fonts
from game.ui.theme import INK, Face, Style

SMALLEST = 11
"""Below this size, in stage units, text is cut short instead of shrunk."""

_LINE_HEIGHT = 1.2
_BASELINE = 0.95  # Puts the capitals in the middle of their line.
_LONGEST_WHOLE_WORD = 16  # A longer one is a name or a path, and may be broken.
_LARGEST_BROKEN_WORD = 24  # Text shrinks to this size before a word is broken between letters.
_SHRINK = 0.93
_AFTER_A_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")
_HYPHEN_AS_MINUS = re.compile(r"(?<=[\d?]\s)-(?=\s[\d?])")


class Block(NamedTuple):
    """Text that has been wrapped, sized and drawn."""

    picture: Surface
    offset: tuple[int, int]
    """Where the picture goes, from the top left of the box."""
    size: float
    """The size that it was shrunk to."""
    cut_short: bool


class _Mark(NamedTuple):
    """Some letters, drawn, and the place where they go."""

    ink: Surface
    place: Rect


def printable(text: str) -> str:
    """Drop what `Font.render` raises on or cannot show: NUL, lone surrogates, invisibles."""
    return "".join(
        character
        for character in text
        if character in "\n\u200c\u200d"
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Zl", "Zp")
    )


class Typesetter:
    """Measures, wraps and draws text. Throughout, `pixels` is the height of the letters."""

    def __init__(self) -> None:
        self._fonts = Fonts()
        self.width = lru_cache(2048)(self._measure)

    def set(self, text: str, style: Style, box: tuple[int, int], scale: float) -> Block:
        """Wrap the text, and shrink it until it fits a box of this many pixels."""
        text = _HYPHEN_AS_MINUS.sub("−", printable(text))
        face = style.face
        width, height = box
        size = style.size
        while True:
            pixels = max(1, round(size * scale))
            may_break_words = size * _SHRINK < _LARGEST_BROKEN_WORD
            lines = self._wrap(text, face, pixels, width, may_break_words)
            # The last line may overhang a little, since a line is taller than its letters.
            most_lines = max(1, int(height / (pixels * _LINE_HEIGHT) + 0.15))
            narrow_enough = all(self.width(line, face, pixels) <= width for line in lines)
            fits = narrow_enough and len(lines) <= most_lines and pixels <= height
            if fits or size * _SHRINK < SMALLEST:
                break
            size *= _SHRINK

        if not fits:
            lines = [self._shorten(line, face, pixels, width) for line in lines[:most_lines]]
        elif len(lines) > 1 and "\n" not in text:
            # Lines of like length read better than a full one above a lone word.
            average = self.width(text, face, pixels) / len(lines)
            narrower = min(width, round(average + 2.5 * pixels))
            balanced = self._wrap(text, face, pixels, narrower, may_break_words=False)
            widest = max(self.width(line, face, pixels) for line in balanced)
            if len(balanced) == len(lines) and widest <= width:
                lines = balanced
        picture, offset = self._draw(lines, style, pixels, box)
        return Block(picture, offset, size, cut_short=not fits)

    def _pieces(self, text: str, face: Face, pixels: int) -> list[tuple[pygame.Font, str]]:
        spaced = re.sub(r"\s", " ", text)  # Not every font has the no-break spaces.
        runs = self._fonts.runs(spaced, face)
        return [(self._fonts.open(run, pixels), run.text) for run in runs]

    def _measure(self, text: str, face: Face, pixels: int) -> int:
        return sum(font.size(letters)[0] for font, letters in self._pieces(text, face, pixels))

    def _wrap(
        self, text: str, face: Face, pixels: int, width: int, may_break_words: bool
    ) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            if self.width(paragraph, face, pixels) <= width:
                lines.append(paragraph)
            else:
                lines += self._wrap_paragraph(paragraph, face, pixels, width, may_break_words)
        return lines

    def _wrap_paragraph(
        self, paragraph: str, face: Face, pixels: int, width: int, may_break_words: bool
    ) -> list[str]:
        """Add words to a line until one does not fit, and start the next line with that one."""
        lines = []
        line = ""
        for word in paragraph.split(" "):
            pieces = [word]
            if len(word) > _LONGEST_WHOLE_WORD and self.width(word, face, pixels) > width:
                pieces = _pieces_of(word, may_break_words)
            space = " " if line else ""
            for piece in pieces:
                if line and self.width(line + space + piece, face, pixels) > width:
                    lines.append(line)
                    line = piece
                else:
                    line += space + piece
                space = ""
        return [*lines, line]

    def _shorten(self, line: str, face: Face, pixels: int, width: int) -> str:
        while line and self.width(line + "…", face, pixels) > width:
            line = line[:-1]
        return line + "…"

    def _draw(
        self, lines: list[str], style: Style, pixels: int, box: tuple[int, int]
    ) -> tuple[Surface, tuple[int, int]]:
        """Return the lines as one picture, and where that goes in the box."""
        step = pixels * _LINE_HEIGHT
        widest = max(self.width(line, style.face, pixels) for line in lines)
        # An outline is the same text in a dark colour, stamped in a ring under the real one.
        layers = [(style.colour, [(0, 0)])]
        if style.outlined:
            layers.insert(0, (INK, _outline_offsets(pixels)))
        marks: list[_Mark] = []
        for colour, offsets in layers:
            for index, line in enumerate(lines):
                x = round((widest - self.width(line, style.face, pixels)) * style.align.value)
                y = round(index * step) + round(pixels * _BASELINE)
                for ink, place in self._marks(line, style.face, pixels, colour):
                    marks += [_Mark(ink, place.move(x + dx, y + dy)) for dx, dy in offsets]
        if not marks:
            return Surface((0, 0), pygame.SRCALPHA), (0, 0)

        whole = marks[0].place.unionall([mark.place for mark in marks])
        picture = Surface(whole.size, pygame.SRCALPHA)
        picture.fblits((ink, place.move(-whole.x, -whole.y)) for ink, place in marks)
        left = round((box[0] - widest) * style.align.value) + whole.x
        top = (box[1] - round(step * len(lines))) // 2 + whole.y
        return picture, (left, top)

    def _marks(self, line: str, face: Face, pixels: int, colour: str) -> Iterator[_Mark]:
        """Draw each run of a line, and place it from the left end of the line's baseline."""
        x = 0
        for font, letters in self._pieces(line, face, pixels):
            width = font.size(letters)[0]
            if width > 0:  # Rendering text of no width raises.
                drawn = font.render(letters, True, colour)
                # Only the part with ink on it is kept, since a smaller picture is quicker to stamp.
                if ink := drawn.get_bounding_rect():
                    yield _Mark(drawn.subsurface(ink), ink.move(x, -font.get_ascent()))
            x += width


def _pieces_of(word: str, may_break_words: bool) -> list[str]:
    """Split a long word after its hyphens, and any part that is still long into letters."""
    pieces = []
    for part in _AFTER_A_HYPHEN.split(word):
        is_broken = may_break_words and len(part) > _LONGEST_WHOLE_WORD
        pieces += list(part) if is_broken else [part]
    return pieces


def _outline_offsets(pixels: int) -> list[tuple[int, int]]:
    """Return a ring of offsets, whose lower half reaches further to make a shadow."""
    reach = max(2.0, pixels * 0.08)
    ring = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(16)]
    return [(round(x * reach), round(y * reach * (1.6 if y > 0 else 1))) for x, y in ring]
