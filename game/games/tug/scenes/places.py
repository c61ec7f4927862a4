"""Where things go in a tug of war. Each pair has the left side's first."""

from game.stage.for_two.console import WORLD
from game.ui.layout import FILL, columns, inset, rows

TOP, _SUM_ROW, SKY, STAND = rows(WORLD, 98, 118, FILL, 104)
SUMS = columns(inset(_SUM_ROW, 24, 0), 400, FILL, 400)[::2]
LESSONS = columns(inset(STAND, 12, -8).move(0, -18), 536, FILL, 536)[::2]

OUTWARDS = (-1, 1)
"""The way that each side pulls."""
