"""The padlocks on the Baron's machine, which show that each child is needed."""

from game.games.meteors.together.panels import MIDDLE
from game.rules.meteors.together.raid import LOCKS, Flank
from game.rules.sides import Side
from game.stage.for_two.badges import EMBLEMS
from game.ui.canvas import Canvas, Particle
from game.ui.motion import Motion, clamp, ease
from game.ui.viewport import Point

_PADLOCKS = ("together/lock-star", "together/lock-diamond")
_SPACING = 92
_FROM_THE_CARD = 44
_FALL = 260


class Locks:
    """One child's padlocks, which hang between their card and the machine."""

    def __init__(self, motion: Motion, flank: Flank, side: Side) -> None:
        self._motion = motion
        self._flank = flank
        self._side = side
        self._shown = flank.locks_left
        self._falling = motion.effect(0)

    def update(self) -> None:
        if self._flank.locks_left < self._shown:
            self._shown = self._flank.locks_left
            self._falling = self._motion.effect(0.9)

    def draw(self, canvas: Canvas) -> None:
        for index in range(self._shown):
            x, y = self._place(index)
            canvas.particles("together/link", [Particle(x, y - 52, 90)])
        for index in range(self._shown):
            draw_padlock(canvas, self._side, self._place(index))
        if self._falling.progress < 1:
            age = self._falling.progress
            x, y = self._place(self._shown)
            if age < 0.4:
                canvas.sprite("fights/hit-star", (x, y), 1.4)
            fallen = _FALL * age**2 - 60 * ease(age)
            draw_padlock(canvas, self._side, (x, y + fallen), clamp(3 * (1 - age)))

    def _place(self, index: int) -> Point:
        x = (MIDDLE.left + _FROM_THE_CARD, MIDDLE.right - _FROM_THE_CARD)[self._side]
        return x, MIDDLE.centery - 30 + _SPACING * (index - (LOCKS - 1) / 2)


def draw_padlock(canvas: Canvas, side: Side, centre: Point, opacity: float = 1) -> None:
    x, y = centre
    canvas.sprite(_PADLOCKS[side], centre, opacity=opacity)
    canvas.icon(EMBLEMS[side], (x, y + 14), 36, opacity)
