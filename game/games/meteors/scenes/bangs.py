"""Things that pass in a moment: a burst, a pal's attack, the points, and a meteor's retreat."""

import math
from random import Random

from game.games.meteors.scenes.places import OFF_STAGE_X
from game.rules.meteors.meteor import Meteor
from game.stage.space import Explosion
from game.ui.canvas import Canvas, Particle
from game.ui.layout import around
from game.ui.motion import Motion, arc, ease, mix
from game.ui.theme import BIG, HEADING, SUN, banner
from game.ui.viewport import Point

_THROWS = 5
_BURST_SIZE = 1.8
_BURST_EDGE = 130
_ZIGZAG_LENGTH = 80
_POINTS = banner(50, SUN)


class SolvedBurst(Explosion):
    """The explosion for a right answer. It is big and slow enough to show the whole sum."""

    seconds = 0.85
    first_growth = 0.75

    def __init__(self, motion: Motion, rng: Random, centre: Point, meteor: Meteor) -> None:
        self._fact = meteor.question.fact
        answer = f"= {self._fact.answer}"
        super().__init__(motion, rng, centre, meteor.enemy.frames[0], answer, _BURST_SIZE)

    def _draw_answer(self, canvas: Canvas) -> None:
        x, y = self._centre
        canvas.text(str(self._fact), around((x, y - 26), 146, 48), HEADING)
        canvas.text(self._answer, around((x, y + 24), 136, 62), BIG)


class Volley:
    """A string of things that a pal throws at a burst, and the flash where they land."""

    def __init__(self, motion: Motion, sprite: str, start: Point, burst: Point) -> None:
        self.effect = motion.effect(0.75)
        self._is_still = motion.reduced
        self._sprite = sprite
        self._start = start
        x, y = burst
        start_x, _y = start
        self._end = max(x - _BURST_EDGE, start_x), y

    def draw(self, canvas: Canvas) -> None:
        for throw in range(_THROWS):
            # With less movement they stand in a line, which still shows who hit what.
            share = (throw + 1) / (_THROWS + 1)
            if not self._is_still:
                share = self.effect.part(0.11 * throw, 0.11 * throw + 0.45)
            if 0 < share < 1:
                canvas.icon(self._sprite, arc(self._start, self._end, share, 50), 64)
        if self.effect.progress > 0.45:
            canvas.sprite("meteors/hit-star", self._end)


class Lightning:
    """Zigzags laid end to end between two places. It holds still, so nothing flickers."""

    def __init__(self, motion: Motion, sprite: str, start: Point, end: Point) -> None:
        self.effect = motion.effect(0.6)
        self._sprite = sprite
        start_x, start_y = start
        end_x, end_y = end
        angle = math.degrees(math.atan2(start_y - end_y, end_x - start_x))
        count = math.ceil(math.dist(start, end) / _ZIGZAG_LENGTH)
        shares = [(index + 0.5) / count for index in range(count)]
        self._zigzags = [
            Particle(mix(start_x, end_x, share), mix(start_y, end_y, share), angle)
            for share in shares
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.particles(self._sprite, self._zigzags)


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
        self.points = points
        self._centre = centre

    def draw(self, canvas: Canvas) -> None:
        x, y = self._centre
        risen = 18 * ease(self.effect.progress)
        canvas.text(f"+{self.points}", around((x, y - risen), 170, 66), _POINTS)
