"""Where things go in the garden: cages in the sky, pals on the lawn, and a rug in the middle."""

from pygame import FRect

from game.stage.answer_bar import WORLD
from game.ui.layout import around
from game.ui.viewport import Point

RUG: Point = (WORLD.centerx, 572)
"""Where the feet of the pal who is talking go."""

BUBBLE = around((WORLD.centerx, 322), 380, 112)
ABOVE_THE_CAGES = FRect(340, 30, 720, 66)
EMPTY_SKY = FRect(296, 116, 792, 92)
CHAIN = FRect(90, 100, 1010, 160)
BARON: Point = (1186, 236)

_BACK_ROW = 412
_FRONT_ROW = 578

HOMES: dict[str, Point] = {
    "owl": (78, _BACK_ROW),
    "mouse": (222, _BACK_ROW),
    "giraffe": (366, _BACK_ROW),
    "elephant": (914, _BACK_ROW),
    "zebra": (1058, _BACK_ROW),
    "parrot": (1202, _BACK_ROW),
    "mole": (78, _FRONT_ROW),
    "bunny": (222, _FRONT_ROW),
    "turtle": (366, _FRONT_ROW),
    "penguin": (914, _FRONT_ROW),
    "octopus": (1058, _FRONT_ROW),
    "starfish": (1202, _FRONT_ROW),
}
"""Where each pal's feet go."""
