"""What all the pictures share: how much of one is showing, and how a number is written on it."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.layout import around, inset
from game.ui.theme import HEADING, INK, LABEL, Style
from game.ui.viewport import Point

PLACE_COLOURS = ("#ffe9a8", "#c4eaff", "#e0d6ff")
"""Pale backgrounds for the ones, the tens and the hundreds. They repeat for the thousands."""

_Item = TypeVar("_Item")


class Reveal(NamedTuple):
    """How far a picture has been built up, from 0 to 1, and whether its answer is hidden."""

    shown: float
    secret: bool

    def so_far(self, items: Sequence[_Item]) -> Sequence[_Item]:
        return items[: math.ceil(len(items) * self.shown)]

    def answer(self, number: int) -> str:
        return "?" if self.secret else written(number)


def written(number: int) -> str:
    return str(number).replace("-", "−")


def signed(step: int) -> str:
    return f"{step:+}".replace("-", "−")


def place_colour(place: int) -> str:
    return PLACE_COLOURS[place % len(PLACE_COLOURS)]


def draw_tile(canvas: Canvas, text: str, area: FRect, colour: str, style: Style = HEADING) -> None:
    """Draw a number on a coloured tile."""
    canvas.box(area, colour, radius=12, outline=3)
    canvas.text(text, inset(area, 5, 2), style)


def draw_dot(canvas: Canvas, centre: Point, side: float, colour: str, worth: int = 1) -> None:
    """Draw a dot. One that stands for more than 1 says so."""
    area = around(centre, side, side)
    canvas.box(area, colour, radius=side, outline=min(2.5, side / 8))
    if worth > 1:
        canvas.text(str(worth), inset(area, side / 10), LABEL)


def draw_line(canvas: Canvas, start: Point, end: Point, colour: str = INK) -> None:
    """Draw a line that runs straight across or straight down."""
    span = FRect(start, (end[0] - start[0], end[1] - start[1]))
    span.normalize()
    canvas.box(span.inflate(4, 4), colour, radius=2)
