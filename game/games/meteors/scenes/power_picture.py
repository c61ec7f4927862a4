"""Draws a pal's power as a picture: on its card, and in its gauge."""

from pygame import FRect

from game.rules.meteors.pals.pal import Label, Picture
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Motion, hop
from game.ui.theme import BIG
from game.ui.viewport import Point

_SECONDS_A_TURN = 1.2
_HIT_SHARE = 0.6
"""The share of its turn for which a label is seen to be hit."""


def draw_picture(canvas: Canvas, picture: Picture, centre: Point) -> None:
    canvas.sprite(picture.sprite, centre)
    for label in picture.labels:
        canvas.text(str(label.shows), _area_of(label, centre), BIG)


def demonstrate(canvas: Canvas, motion: Motion, picture: Picture, centre: Point) -> None:
    """Draw the picture with a star on each part that pays. Those are hit in turn, and leap."""
    canvas.sprite(picture.sprite, centre)
    paying = [label for label in picture.labels if label.pays]
    turn, through_it = divmod(motion.loop(_SECONDS_A_TURN * len(paying)) * len(paying), 1)
    hit = None if motion.resting else paying[int(turn)]
    for label in picture.labels:
        area = _area_of(label, centre)
        leap = hop(through_it / _HIT_SHARE) if label is hit else 0
        if leap:
            canvas.icon("meteors/hit-star", area.center, 2 * label.size)
        canvas.text(str(label.shows), area, BIG)
        if label.pays:
            corner = area.centerx + label.size / 2 + 4, area.top - 4 - 20 * leap
            canvas.icon("icons/star", corner, 40 if leap else 26)


def _area_of(label: Label, centre: Point) -> FRect:
    x, y = centre
    return around((x + label.x, y + label.y), 1.5 * label.size, label.size)
