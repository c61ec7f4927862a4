"""A burst of confetti and stars."""

import math
from random import Random
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Motion, ease
from game.ui.theme import CORAL, LILAC, MINT, SKY, SUN
from game.ui.viewport import Point

_COLOURS = (CORAL, MINT, SKY, SUN, LILAC)
_PIECES_FOR_EACH_STAR = 5
_PIECE_WIDTH = 18


class _Piece(NamedTuple):
    """How one piece was thrown."""

    direction: float
    speed: float


class Confetti:
    """One burst. No piece is ever moved: its place is worked out from how far the burst has got."""

    def __init__(
        self, motion: Motion, rng: Random, centre: Point, reach: float = 700, seconds: float = 2.6
    ) -> None:
        self._cue = motion.cue(seconds)
        self._centre = centre
        self._reach = reach
        count = round(reach / _PIECE_WIDTH)
        self._pieces = [_Piece(rng.uniform(0, math.tau), rng.uniform(0.2, 1)) for _ in range(count)]

    def draw(self, canvas: Canvas) -> None:
        if self._cue.done:
            return
        progress = self._cue.progress
        spread = ease(self._cue.part(0, 0.6)) * self._reach
        fall = progress**2 * self._reach * 0.7  # As under gravity, it grows with the time squared.
        opacity = 1 - self._cue.part(0.75, 1)
        for index, (direction, speed) in enumerate(self._pieces):
            x = self._centre[0] + math.cos(direction) * speed * spread
            y = self._centre[1] + math.sin(direction) * speed * spread * 0.5 + fall
            if index % _PIECES_FOR_EACH_STAR == 0:
                canvas.sprite("icons/star", (x, y), 0.5, opacity=opacity)
            else:
                # A piece seems to tumble as its height changes. Four heights mean few pictures.
                height = 6 + 4 * round(3 * abs(math.sin(direction * 9 + progress * 12)))
                colour = _COLOURS[index % len(_COLOURS)]
                canvas.box(around((x, y), _PIECE_WIDTH, height), colour, radius=3, opacity=opacity)
