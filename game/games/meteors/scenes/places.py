"""Where things go in the sky."""

from game.stage.answer_bar import WORLD
from game.stage.parts import TOP_BAR
from game.ui.layout import FILL, rows

_HEADROOM, SKY, _GROUND = rows(WORLD, TOP_BAR.height, FILL, 10)
LANE_Y = [SKY.centery + offset for offset in (-160, -114, 114, 160)]
"""Two lanes are above the rocket's nose, and two below."""
SEAT_Y = (SKY.centery - 170, SKY.centery + 170)
"""One pal flies above the rocket, and one below."""

# The size of every enemy's art.
BODY_WIDTH = 260
BODY_HEIGHT = 190

# From left to right.
SEAT_X = 76
ROCKET_X = 180
NOSE_X = 285
ARRIVAL_X = 450
SAUCER_X = 1140
FARTHEST_X = 1150
ENTRANCE_X = 1410
OFF_STAGE_X = 1500
