"""Turns any text into a picture that fits a box. All text on screen passes through here."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.system.direction import runs_right_to_left
from game.ui.fonts import Fonts
from game.ui.line_breaks import (
    LONGEST_WHOLE_WORD,
    pieces_of_a_long_word,
    spaced_words,
    unspaced_pieces,
    with_sums_tied,
    with_wide_stops_closed_up,
)
from game.ui.pens import Pen
from game.ui.theme import INK, Align, Face, Style

SMALLEST = 11
"""Below this size, in stage units, text is cut short instead of shrunk."""

_LINE_HEIGHT = 1.2
_TALL_LINE_HEIGHT = 1.32
_BASELINE = 0.95  # Puts the capitals in the middle of their line.
_LARGEST_BROKEN_WORD = 24  # Text shrinks to this size before a word is broken between letters.
_SHRINK = 0.93
# A hyphen is too small to notice as the sign of 13 - 5, or of -4.
_HYPHEN_AS_MINUS = re.compile(r"(?<=[\d?]\s)-(?=\s[\d?(])|(?<![^\s(])-(?=\d)")


class Block(NamedTuple):
    """Text that has been wrapped, sized and drawn."""

    picture: Surface
    offset: tuple[int, int]
    """Where the picture goes, from the top left of the box."""
    size: float
    """The size that it was shrunk to."""
    cut_short: bool
    lines: tuple[str, ...] = ()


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
        self.fonts = Fonts()
        self.width = lru_cache(2048)(self._measure)

    def set(
        self, text: str, style: Style, box: tuple[int, int], scale: float, mirrored: bool = False
    ) -> Block:
        """Wrap the text, and shrink it until it fits a box of this many pixels.

        `mirrored` is for a language that is read from right to left.
        """
        text = _HYPHEN_AS_MINUS.sub("−", with_wide_stops_closed_up(printable(text)))
        right_to_left = mirrored and runs_right_to_left(text)
        if any(map(str.isalpha, text)):
            text = with_sums_tied(text)
            if mirrored and style.align is Align.LEFT:
                style = style.right
        lines, size, fits = self._fit(text, style, box, scale)
        pixels = _pixels(size, scale)
        picture, offset = self._draw(lines, style, pixels, box, right_to_left)
        return Block(picture, offset, size, cut_short=not fits, lines=tuple(lines))

    def _fit(
        self, text: str, style: Style, box: tuple[int, int], scale: float
    ) -> tuple[list[str], float, bool]:
        """Return the lines, their size, and whether they hold the whole text."""
        face = style.face
        width, height = box
        size = style.size
        while True:
            pixels = _pixels(size, scale)
            may_break_words = size * _SHRINK < _LARGEST_BROKEN_WORD
            lines = self._wrap(text, face, pixels, width, may_break_words)
            # The last line may overhang a little, since a line is taller than its letters.
            most_lines = max(1, int(height / (pixels * _line_height(text)) + 0.15))
            fits = (
                len(lines) <= most_lines
                and pixels <= height
                and all(self.width(line, face, pixels) <= width for line in lines)
            )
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
        return lines, size, fits

    def _pieces(
        self, line: str, face: Face, pixels: int, right_to_left: bool
    ) -> list[tuple[Pen, str]]:
        runs = self.fonts.runs(line, face, right_to_left)
        # The fonts' own dot for times is so small that 6 · 7 could be taken for 67.
        return [(self.fonts.pen(run.typeface, pixels), run.text.replace("·", "•")) for run in runs]

    def _measure(self, text: str, face: Face, pixels: int) -> int:
        text = _HYPHEN_AS_MINUS.sub("−", with_wide_stops_closed_up(text))
        pieces = self._pieces(text, face, pixels, right_to_left=False)
        return sum(pen.width(letters) for pen, letters in pieces)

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
        """Add pieces to a line until one does not fit, and start the next line with that one."""
        lines = []
        line = ""
        for word in spaced_words(paragraph):
            space = " " if line else ""
            for piece in self._breakable(word, face, pixels, width, may_break_words):
                if line and self.width(line + space + piece, face, pixels) > width:
                    lines.append(line)
                    line = piece
                else:
                    line += space + piece
                space = ""
        return [*lines, line]

    def _breakable(
        self, word: str, face: Face, pixels: int, width: int, may_break_words: bool
    ) -> Iterator[str]:
        """Yield the pieces of what stands between two spaces. A line may end after any of them."""
        for piece in unspaced_pieces(word):
            if len(piece) > LONGEST_WHOLE_WORD and self.width(piece, face, pixels) > width:
                yield from pieces_of_a_long_word(piece, may_break_words)
            else:
                yield piece

    def _shorten(self, line: str, face: Face, pixels: int, width: int) -> str:
        while line and self.width(line + "…", face, pixels) > width:
            line = line[:-1]
        return line + "…"

    def _draw(
        self, lines: list[str], style: Style, pixels: int, box: tuple[int, int], right_to_left: bool
    ) -> tuple[Surface, tuple[int, int]]:
        """Return the lines as one picture, and where that goes in the box."""
        step = pixels * _line_height("".join(lines))
        baseline = round(pixels * _BASELINE + (step - pixels * _LINE_HEIGHT) / 2)
        widest = max(self.width(line, style.face, pixels) for line in lines)
        # An outline is the same text in a dark colour, stamped in a ring under the real one.
        layers = [(style.colour, [(0, 0)])]
        if style.outlined:
            layers.insert(0, (INK, _outline_offsets(pixels)))
        marks: list[_Mark] = []
        for colour, offsets in layers:
            for index, line in enumerate(lines):
                x = round((widest - self.width(line, style.face, pixels)) * style.align.value)
                y = round(index * step) + baseline
                pieces = self._pieces(line, style.face, pixels, right_to_left)
                for ink, place in _marks(pieces, colour):
                    marks += [_Mark(ink, place.move(x + dx, y + dy)) for dx, dy in offsets]
        if not marks:
            return Surface((0, 0), pygame.SRCALPHA), (0, 0)

        whole = marks[0].place.unionall([mark.place for mark in marks])
        picture = Surface(whole.size, pygame.SRCALPHA)
        picture.fblits((ink, place.move(-whole.x, -whole.y)) for ink, place in marks)
        left = round((box[0] - widest) * style.align.value) + whole.x
        top = (box[1] - round(step * len(lines))) // 2 + whole.y
        return picture, (left, top)


def _pixels(size: float, scale: float) -> int:
    return max(1, round(size * scale))


def _line_height(text: str) -> float:
    """Give more room to Arabic and Hindi, whose marks stand far above and below the letters."""
    is_tall = any("\u0600" <= character <= "\u097f" for character in text)
    return _TALL_LINE_HEIGHT if is_tall else _LINE_HEIGHT


def _marks(pieces: list[tuple[Pen, str]], colour: str) -> Iterator[_Mark]:
    """Draw each run of a line, and place it from the left end of the line's baseline."""
    x = 0
    for pen, letters in pieces:
        width = pen.width(letters)
        if width > 0 and letters.strip():  # Rendering text of no width raises.
            picture, top = pen.write(letters, colour)
            # Only the part with ink on it is kept, since a smaller picture is quicker to stamp.
            if ink := picture.get_bounding_rect():
                yield _Mark(picture.subsurface(ink), ink.move(x, top))
        x += width


def _outline_offsets(pixels: int) -> list[tuple[int, int]]:
    """Return a ring of offsets, whose lower half reaches further to make a shadow."""
    reach = max(2.0, pixels * 0.08)
    ring = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(16)]
    return [(round(x * reach), round(y * reach * (1.6 if y > 0 else 1))) for x, y in ring]
