"""Things that pass in a moment: a pal's attack, the points for a hit, and a meteor's retreat."""

from game.games.meteors.scenes.places import OFF_STAGE_X
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Motion, arc, ease, mix
from game.ui.theme import SUN, banner
from game.ui.viewport import Point

STRIKE_SECONDS = 0.3

_STARS = 4
_POINTS = banner(50, SUN)


class Volley:
    """A string of stars that a pal throws, and the flash where they land."""

    def __init__(self, motion: Motion, start: Point, end: Point) -> None:
        self.effect = motion.effect(2 * STRIKE_SECONDS)
        self._is_still = motion.reduced
        self._start = start
        self._end = end

    def draw(self, canvas: Canvas) -> None:
        for star in range(_STARS):
            # With less movement they stand in a line, which still shows who hit what.
            share = (star + 1) / (_STARS + 1)
            if not self._is_still:
                share = self.effect.part(0.09 * star, 0.09 * star + 0.4)
            if 0 < share < 1:
                canvas.icon("icons/star", arc(self._start, self._end, share, 50), 44)
        if 0.4 < self.effect.progress < 0.9:
            x, y = self._end
            canvas.sprite("meteors/hit-star", (x - 84, y + 10))


class Retreat:
    """A meteor that backs off the screen without its sum."""

    def __init__(self, motion: Motion, sprite: str, start: Point) -> None:
        self.effect = motion.effect(0.7)
        self._sprite = sprite
        self._start = start

    def draw(self, canvas: Canvas) -> None:
        x, y = self._start
        canvas.sprite(self._sprite, (mix(x, OFF_STAGE_X + 200, self.effect.progress**2), y))


class Points:
    """A number that rises from a burst. A pal's bonus has the pal beside it."""

    def __init__(
        self, motion: Motion, points: int, centre: Point, delay: float, sprite: str = ""
    ) -> None:
        self.effect = motion.effect(delay + 0.8)
        self._delay = motion.effect(delay)
        self._text = f"+{points}"
        self._centre = centre
        self._sprite = sprite

    def draw(self, canvas: Canvas) -> None:
        if not self._delay.done:
            return
        x, y = self._centre
        y = mix(y, y - 30, ease(self.effect.progress))
        canvas.text(self._text, around((x, y), 190, 66), _POINTS)
        if self._sprite:
            half_width = canvas.text_width(self._text, _POINTS) / 2
            canvas.sprite(self._sprite, (x - half_width - 34, y), 0.5)
