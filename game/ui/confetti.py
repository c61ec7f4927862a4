"""A burst of confetti and stars."""

import math
from random import Random

from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Motion, ease
from game.ui.theme import CORAL, LILAC, MINT, SKY, SUN
from game.ui.viewport import Point

_COLOURS = (CORAL, MINT, SKY, SUN, LILAC)


class Confetti:
    def __init__(
        self, motion: Motion, rng: Random, centre: Point, reach: float = 700, seconds: float = 2.6
    ) -> None:
        self._cue = motion.cue(seconds)
        self._centre, self._reach = centre, reach
        self._pieces = [
            (rng.uniform(0, math.tau), rng.uniform(0.2, 1)) for _ in range(round(reach / 18))
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._cue.done:
            return
        progress = self._cue.progress
        spread, fall = ease(self._cue.part(0, 0.6)) * self._reach, progress**2 * self._reach * 0.7
        opacity = 1 - self._cue.part(0.75, 1)
        for index, (direction, speed) in enumerate(self._pieces):
            x = self._centre[0] + math.cos(direction) * speed * spread
            y = self._centre[1] + math.sin(direction) * speed * spread * 0.5 + fall
            if index % 5 == 0:
                canvas.sprite("icons/star", (x, y), 0.5, opacity=opacity)
            else:
                flutter = 6 + 4 * round(3 * abs(math.sin(direction * 9 + progress * 12)))
                colour = _COLOURS[index % len(_COLOURS)]
                canvas.box(around((x, y), 18, flutter), colour, radius=3, opacity=opacity)
