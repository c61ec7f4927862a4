"""Things that pass in a moment: a pal's attack, the points for a hit, and a meteor's retreat."""

from game.games.meteors.scenes.places import OFF_STAGE_X
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Motion, arc, ease, mix
from game.ui.theme import SUN, banner
from game.ui.viewport import Point

_STARS = 7
_POINTS = banner(50, SUN)


class Volley:
    """A string of stars that a pal throws, and the flash where they land."""

    def __init__(self, motion: Motion, start: Point, end: Point) -> None:
        self.effect = motion.effect(0.65)
        self._is_still = motion.reduced
        self._start = start
        self._end = end

    def draw(self, canvas: Canvas) -> None:
        for star in range(_STARS):
            # With less movement they stand in a line, which still shows who hit what.
            share = (star + 1) / (_STARS + 1)
            if not self._is_still:
                share = self.effect.part(0.08 * star, 0.08 * star + 0.25)
            if 0 < share < 1:
                canvas.icon("icons/star", arc(self._start, self._end, share, 50), 44)
        if 0.25 < self.effect.progress < 0.85:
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
    """A number that rises from where it was earned."""

    def __init__(self, motion: Motion, points: int, centre: Point) -> None:
        self.effect = motion.effect(0.9)
        self._text = f"+{points}"
        self._centre = centre

    def draw(self, canvas: Canvas) -> None:
        x, y = self._centre
        risen = 18 * ease(self.effect.progress)
        canvas.text(self._text, around((x, y - risen), 170, 66), _POINTS)
