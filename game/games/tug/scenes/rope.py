"""The rope, the spring in it, and the pie that is tied in its middle."""

import math

from game.games.tug.scenes.places import OUTWARDS, SKY
from game.rules.sides import Side
from game.rules.tug import Pull
from game.ui.canvas import Canvas, Particle
from game.ui.motion import Glide, Motion, ease, hop, mix, wobble
from game.ui.viewport import Point

_FARTHEST = 170
_LEAD_FOR_MOST_OF_THE_WAY = 28
_JERK = 30
"""Every pull jerks the pie this far before it settles, so that even the smallest is seen."""
_KNOT = (130, 80)
_TWIST_LENGTH = 9
_COILS = 7
_DROPS = ((40, 150), (100, 110), (160, 60))  # How far across, and how high.


def share_of_the_way(lead: float) -> float:
    """Return where a lead puts the pie, from -1 on the left to 1. It never quite gets there."""
    return -math.tanh(lead / _LEAD_FOR_MOST_OF_THE_WAY)


class Pie:
    """The prize. It goes where the lead says, and does not enjoy it."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._place = Glide(motion, 0, plays_on=True)
        self._jerks = [motion.effect(0) for _side in Side]
        self._last_pulled_by = Side.LEFT

    def follow(self, pull: Pull, lead: float) -> None:
        self._place.to(share_of_the_way(lead), 0.5)
        if pull.answer.right:
            self._jerks[pull.side] = self._motion.effect(0.6)
            self._last_pulled_by = pull.side

    @property
    def place(self) -> float:
        """From -1 on the left to 1 on the right."""
        return self._place.value

    @property
    def centre(self) -> Point:
        jerk = sum(OUTWARDS[side] * hop(ease(self._jerks[side].progress)) for side in Side)
        x = SKY.centerx + _FARTHEST * self.place + _JERK * jerk
        return x, SKY.centery + 4 * self._motion.sway(2.2)

    def knot(self, side: Side) -> Point:
        """Return where one side's rope is tied on."""
        x, y = self.centre
        across, down = _KNOT
        outwards = OUTWARDS[side] * across
        return x + outwards, y + down - outwards * math.sin(math.radians(self._tilt))

    @property
    def _tilt(self) -> float:
        return sum(7 * OUTWARDS[side] * wobble(self._jerks[side].progress) for side in Side)

    def draw(self, canvas: Canvas) -> None:
        side = self._last_pulled_by
        jerk = self._jerks[side]
        face = "worried" if jerk.done else "yanked"
        x, y = self.centre
        if jerk.progress < 1:
            behind = -OUTWARDS[side] * jerk.progress
            drops = [
                Particle(x + behind * (90 + across), y - height * hop(0.8 * jerk.progress))
                for across, height in _DROPS
            ]
            canvas.particles("tug/drop", drops, opacity=1 - jerk.part(0.7, 1))
        canvas.sprite("tug/pie", (x, y), angle=self._tilt)
        canvas.sprite(f"tug/face-{face}", (x, y), angle=self._tilt, flip=side is Side.RIGHT)


def draw_rope(canvas: Canvas, rocket: Point, pie: Point, wound: float, sag: float) -> None:
    """Draw a rope that begins with a spring, which is stretched as `wound` goes from 0 to 1."""
    length = math.dist(rocket, pie)

    def at(distance: float) -> Particle:
        share = distance / length
        return Particle(
            mix(rocket[0], pie[0], share), mix(rocket[1], pie[1], share) + sag * hop(share)
        )

    twists = round(length / _TWIST_LENGTH)
    canvas.particles("tug/twist", [at(length * index / twists) for index in range(twists)])
    gap = mix(7, 20, wound)
    canvas.particles("tug/coil", [at(26 + gap * index) for index in range(_COILS)])
    canvas.sprite("tug/knot", rocket)
    canvas.sprite("tug/knot", pie)
