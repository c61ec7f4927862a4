"""Where things go in the sky."""

from game.rules.meteors.meteor import LANES
from game.stage.answer_bar import WORLD
from game.stage.parts import TOP_BAR
from game.ui.layout import FILL, cells, rows

_HEADROOM, SKY = rows(WORLD, TOP_BAR.height + 24, FILL)
LANE_Y = [lane.centery for lane in cells(SKY, 1, len(LANES))]

# From left to right.
ROCKET_X = 170
NOSE_X = 275
ARRIVAL_X = 410
SAUCER_X = 1140
FARTHEST_X = 1160
ENTRANCE_X = 1400
OFF_STAGE_X = 1500
