"""The submarine, which is the cursor, and its sonar."""

from game.games.guess.scenes.places import DEPTHS, Depths
from game.games.guess.scenes.view import View
from game.rules.guess import Reply
from game.rules.sides import Side
from game.stage.costume import draw_submarine
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.motion import Cue, Glide, clamp, ease, hop, mix
from game.ui.viewport import Point

PING_SECONDS = 0.7
ECHO_SHARE = 0.25
"""How far through a ping the sound reaches the line."""

_TRAVEL_SECONDS = 0.22
_BELLY = 66  # From the submarine's middle down to its sonar.
_TAIL = 120


class Submarine:
    """The submarine. It faces the way that the last hint points, or else the way that it goes."""

    def __init__(self, scene: Scene, view: View, number: int, robot: bool, side: Side) -> None:
        motion = scene.motion
        self._scene = scene
        self._motion = motion
        self._view = view
        self._robot = robot
        self._side = side
        self.number = number
        self._position = Glide(motion, number + 0.5, plays_on=True)
        self._faces_left = False
        self._has_hint = False
        self.pinged = motion.effect(0)
        self._moved = motion.effect(0)

    @property
    def centre(self) -> Point:
        recoil = 14 * hop(self.pinged.part(0, 0.5))
        bob = 4 * self._motion.sway(2.4)
        return self._view.x(self._position.value), self._view.depths.lane.centery + bob - recoil

    def go_to(self, number: int) -> None:
        if number == self.number:
            return
        if not self._has_hint:
            self._faces_left = number < self.number
        if self._moved.done:
            self._moved = self._motion.effect(0.5)
        self.number = number
        self._position.to(number + 0.5, _TRAVEL_SECONDS)

    def ping(self, reply: Reply) -> None:
        self.pinged = self._motion.effect(PING_SECONDS)
        self._has_hint = reply is not Reply.FOUND
        self._faces_left = reply is Reply.TOO_HIGH

    def draw(self, canvas: Canvas) -> None:
        self._draw_wake(canvas)
        draw_ping(canvas, self.centre[0], self.pinged, self._view.depths)
        if self._robot:
            canvas.sprite("sea/submarine-robot", self.centre, flip=self._faces_left)
        else:
            draw_submarine(canvas, self._scene, self.centre, flip=self._faces_left, side=self._side)

    def _draw_wake(self, canvas: Canvas) -> None:
        spread = self._moved.progress
        if spread == 1:
            return
        x, y = self.centre
        backwards = 1 if self._faces_left else -1
        for reach, rise in ((30, 40), (70, 10), (50, -24)):
            spot = x + backwards * (_TAIL + reach * spread), y - rise * spread
            canvas.sprite("sea/bubble", spot, 0.7, opacity=1 - spread)


def draw_ping(canvas: Canvas, x: float, ping: Cue, depths: Depths = DEPTHS) -> None:
    """Draw the sound spreading from the submarine down to the line, and fading."""
    if ping.progress == 1:
        return
    reach = clamp(ease(ping.part(0, ECHO_SHARE)), 0.4)
    y = mix(depths.lane.centery + _BELLY, (depths.flags.top + depths.line.top) / 2 - 10, reach)
    canvas.sprite("sea/sonar", (x, y), zoom=reach, opacity=1 - ping.part(0.55, 1))
