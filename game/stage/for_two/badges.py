"""How the two players are told apart: each has a side, a colour and a shape."""

from pygame import FRect

from game.rules.sides import Side
from game.system.language import _, pgettext
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset
from game.ui.theme import INK, MINT, SUN, display

COLOURS = (SUN, MINT)
EMBLEMS = ("icons/star", "icons/diamond")
RUB_OUT_ICONS = ("icons/backspace", "icons/cross")
FACES = ("fox/head", "fox/friend")


def go_key_name(side: Side) -> str:
    return (pgettext("a key", "Space"), pgettext("a key", "Enter"))[side]


def how_to_go(side: Side) -> str:
    return (_("Press Space!"), _("Click Go, or press the numpad's Enter!"))[side]


def draw_name_plate(canvas: Canvas, side: Side, name: str, area: FRect) -> None:
    """Draw a name in its side's colour, with the emblem at the outer end."""
    inside = inset(area, 7)
    if side is Side.LEFT:
        badge, words = columns(inside, inside.height, FILL)
    else:
        words, badge = columns(inside, FILL, inside.height)
    canvas.box(area, COLOURS[side], radius=area.height / 2, outline=4)
    canvas.box(badge, INK, radius=badge.height / 2)
    canvas.fitted(EMBLEMS[side], inset(badge, 3))
    canvas.text(name, inset(words, 12, 0), display(round(area.height * 0.6)))
