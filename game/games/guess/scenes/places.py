"""Where things go in the sea, from the surface down."""

from typing import NamedTuple

from pygame import FRect

from game.stage.answer_bar import WORLD
from game.ui.layout import FILL, inset, rows


class Depths(NamedTuple):
    """The rows of a sea. Two players have a taller console, so their sea lies higher."""

    card: FRect
    lane: FRect
    """Where the submarine goes."""
    flags: FRect
    line: FRect
    """The number line. Its margins leave room for the submarine at either end."""
    labels: FRect
    zoom_map: FRect


def depths_in(water: FRect) -> Depths:
    card, lane, flags, line, labels, zoom_map = rows(water, 112, 180, 112, 46, 48, FILL)
    return Depths(card, lane, flags, inset(line, 100, 0), labels, zoom_map)


SURFACE, WATER = rows(WORLD, 92, FILL)
DEPTHS = depths_in(WATER)
"""The sea of a child who plays alone."""
LANE = DEPTHS.lane
LINE = DEPTHS.line
