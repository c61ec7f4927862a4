"""One child's rocket. It strains as the pull winds up, leaps on a right answer, or slips."""

import math

from game.games.tug import words
from game.games.tug.scenes.places import OUTWARDS, SKY
from game.games.tug.scenes.rope import Pie, draw_rope
from game.rules.sides import Side
from game.rules.tug import Pull
from game.stage.costume import draw_rocket
from game.stage.for_two.badges import COLOURS
from game.stage.scene import Scene
from game.ui.canvas import Canvas, Particle
from game.ui.layout import around
from game.ui.motion import ease, hop
from game.ui.theme import CREAM, banner
from game.ui.viewport import Point

_FROM_THE_MIDDLE = 400
_FOLLOWS_THE_PIE = 46
_KEY_DEGREES_A_SECOND = 270
_STRAINS_FROM = 0.25
_SWEATS_FROM = 0.5


def share_wound(wind_up: float, full_wind_up: float) -> float:
    """Return how wound up a pull looks, from 0 to 1. The first seconds show most."""
    return math.sqrt(wind_up / full_wind_up)


class TugRocket:
    """A rocket with a clockwork key, tied to the pie."""

    def __init__(self, scene: Scene, side: Side, full_wind_up: float) -> None:
        self._scene = scene
        self._full_wind_up = full_wind_up
        self._motion = scene.motion
        self._side = side
        self._outwards = OUTWARDS[side]
        self._pull: Pull | None = None
        self._reaction = self._motion.effect(0)

    def react(self, pull: Pull) -> None:
        self._pull = pull
        self._reaction = self._motion.effect(0.7 if pull.answer.right else 1.2)

    @property
    def _surge(self) -> float:
        """How far it has leapt ahead, up to 1, or been dragged back, down to -1."""
        is_right = self._pull is not None and self._pull.answer.right
        return hop(ease(self._reaction.progress)) * (1 if is_right else -1)

    def _centre(self, pie: Pie, wound: float) -> Point:
        if self._motion.reduced:
            wound = 0
        ahead = _FROM_THE_MIDDLE + 36 * wound + 44 * self._surge
        x = SKY.centerx + self._outwards * ahead + _FOLLOWS_THE_PIE * pie.place
        tremble = 3 * wound * self._motion.sway(0.2)
        return x, SKY.centery - 10 + tremble - 14 * self._surge

    def draw(self, canvas: Canvas, pie: Pie, wind_up: float) -> None:
        pull = None if self._reaction.done else self._pull
        wound = share_wound(wind_up, self._full_wind_up)
        x, y = self._centre(pie, wound)
        if pull:
            self._draw_wake(canvas, pull, x, y)
        mood = _mood(pull, wound)
        draw_rocket(canvas, self._scene, (x, y), 1.1, mood, self._side, self._outwards < 0)
        turned = 0 if self._motion.reduced else _KEY_DEGREES_A_SECOND * wind_up
        canvas.particles("tug/key", [Particle(x - self._outwards * 62, y, turned)])
        if wound > _SWEATS_FROM:
            self._draw_sweat(canvas, x, y)

    def draw_rope(self, canvas: Canvas, pie: Pie, wind_up: float) -> None:
        wound = share_wound(wind_up, self._full_wind_up)
        x, y = self._centre(pie, wound)
        sag = 44 * max(0, -self._surge)
        draw_rope(canvas, (x - self._outwards * 22, y + 52), pie.knot(self._side), wound, sag)

    def draw_shout(self, canvas: Canvas) -> None:
        if self._pull is None or self._reaction.done:
            return
        rise = 16 * ease(self._reaction.progress)
        centre = SKY.centerx + self._outwards * 116, SKY.top - 40 - rise
        colour = COLOURS[self._side] if self._pull.answer.right else CREAM
        size = 56 if self._pull.turbo else 42
        canvas.text(words.shout(self._pull), around(centre, 190, 100), banner(size, colour))

    def _draw_wake(self, canvas: Canvas, pull: Pull, x: float, y: float) -> None:
        progress = self._reaction.progress
        behind = x - self._outwards * (190 + 70 * progress)
        if not pull.answer.right:
            canvas.sprite("tug/puff", (behind, y - 70 * progress), opacity=1 - progress)
            return
        canvas.sprite("tug/whoosh", (behind, y), opacity=1 - progress)
        if pull.turbo:
            spot = x - self._outwards * 210, y
            flip = self._outwards < 0
            canvas.sprite("trails/rainbow", spot, 2.2, flip=flip, opacity=1 - progress**3)

    def _draw_sweat(self, canvas: Canvas, x: float, y: float) -> None:
        drops = []
        for way, phase in ((-1, 0), (1, 0.5)):
            flown = self._motion.loop(0.8, phase)
            across = self._outwards * 13 + way * (40 + 30 * flown)
            drops.append(Particle(x + across, y - 34 - 30 * hop(0.8 * flown), way * 60))
        canvas.particles("tug/sweat", drops)


def _mood(pull: Pull | None, wound: float) -> str:
    if pull:
        return "cheer" if pull.answer.right else "ouch"
    return "strain" if wound > _STRAINS_FROM else ""
