"""How the sky is shared. The child on the left has the upper half, and the friend the lower."""

from pygame import FRect

from game.games.meteors.scenes.places import Airspace
from game.rules.sides import Side
from game.stage.for_two.console import WORLD
from game.stage.parts import TOP_BAR
from game.ui.layout import FILL, rows

_HEADROOM, *BANDS = rows(WORLD, TOP_BAR.height - 10, FILL, FILL)
_LANE_Y = [band.centery + offset for band in BANDS for offset in (-14, 14)]

AIRSPACES = tuple(
    Airspace(_LANE_Y, (204, band.top + 170), rocket_size=0.68, seat_y=[band.top + 66], owner=side)
    for side, band in zip(Side, BANDS, strict=True)
)
NAME_PLATES = tuple(FRect(6, band.bottom - 48, 160, 42) for band in BANDS)
RESCUE_GAUGES = tuple(FRect(250, band.bottom - 42, 104, 34) for band in BANDS)
