"""Where things go in the sky."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.sides import Side
from game.stage.answer_bar import WORLD
from game.stage.parts import TOP_BAR
from game.ui.layout import FILL, rows
from game.ui.viewport import Point

_HEADROOM, SKY, _GROUND = rows(WORLD, TOP_BAR.height, FILL, 10)
LANE_Y = [SKY.centery + offset for offset in (-156, -114, 114, 156)]
"""Two lanes are above the rocket's nose, and two below. The lowest leaves room for a dip."""
SEAT_Y = (SKY.centery - 170, SKY.centery + 170)
"""One pal flies above the rocket, and one below."""

# The size of every enemy's art.
BODY_WIDTH = 260
BODY_HEIGHT = 190

# From left to right.
SEAT_X = 76
NOSE_X = 285
GAUGES_END_X = 330
ARRIVAL_X = 450
SAUCER_X = 1140
FARTHEST_X = 1150
ENTRANCE_X = 1410
OFF_STAGE_X = 1500


class Airspace(NamedTuple):
    """The part of the sky that one rocket flies in."""

    lane_y: Sequence[float]
    rocket: Point
    rocket_size: float
    seat_y: Sequence[float]
    owner: Side | None = None
    """Whose it is, when two share the sky."""


WHOLE_SKY = Airspace(LANE_Y, rocket=(180, SKY.centery), rocket_size=0.85, seat_y=SEAT_Y)
