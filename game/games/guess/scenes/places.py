"""Where things go in the sea, from the surface down."""

from game.stage.answer_bar import WORLD
from game.ui.layout import FILL, inset, rows

SURFACE, CARD_ROW, LANE, FLAG_ROW, _LINE_ROW, LABEL_ROW, MAP_ROW = rows(
    WORLD, 92, 112, 180, 112, 46, 48, FILL
)
LINE = inset(_LINE_ROW, 100, 0)
"""The number line. Its margins leave room for the submarine at either end."""
