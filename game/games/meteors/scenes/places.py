"""Where things go in the sky."""

from game.rules.meteors.meteor import LANES
from game.stage.answer_bar import WORLD
from game.stage.parts import TOP_BAR
from game.ui.layout import FILL, cells, rows

_HEADROOM, SKY, _GROUND = rows(WORLD, TOP_BAR.height, FILL, 10)
LANE_Y = [lane.centery for lane in cells(SKY, 1, len(LANES))]
SEAT_Y = (SKY.centery - 170, SKY.centery + 170)
"""One pal flies above the rocket, and one below."""

# From left to right.
SEAT_X = 76
ROCKET_X = 180
NOSE_X = 285
ARRIVAL_X = 450
SAUCER_X = 1140
FARTHEST_X = 1135
ENTRANCE_X = 1400
OFF_STAGE_X = 1500
