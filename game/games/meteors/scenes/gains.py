"""The badges that show what a pick would gain: a stronger pal, or a new pal's present."""

from typing import NamedTuple

from game.rules.meteors.crew import Present
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Pal
from game.ui.canvas import Canvas
from game.ui.layout import around, columns, inset
from game.ui.theme import BIG, HEADING, SUN, WHITE
from game.ui.viewport import Point

_PRESENTS = {Present.SHIELD: "meteors/shield", Present.HEART: "icons/heart"}


class Gain(NamedTuple):
    """A picture, and the sign that goes with it."""

    sprite: str
    sign: str


def gain_from(flight: Flight, pal: Pal) -> Gain | None:
    """Return what a pal on offer would give, besides its power."""
    if pal in flight.crew.powers:
        sprite = "icons/star" if flight.crew.can_strengthen(pal) else "icons/tick"
        return Gain(sprite, f"×{flight.crew.strength_if_picked(pal)}")
    present = flight.present_from(pal)
    return Gain(_PRESENTS[present], "+1") if present else None


def draw_gain(canvas: Canvas, gain: Gain, centre: Point, size: float = 1) -> None:
    badge = around(centre, 116 * size, 64 * size)
    canvas.box(badge, WHITE, radius=32 * size, outline=4)
    picture, sign = columns(inset(badge, 12 * size, 8 * size), 44 * size, 48 * size)
    canvas.fitted(gain.sprite, picture)
    canvas.text(gain.sign, sign, BIG)


def draw_strength(canvas: Canvas, strength: int, centre: Point) -> None:
    """Mark a pal who has been kept, in the colour of the score's own multiplier."""
    tag = around(centre, 60, 40)
    canvas.box(tag, SUN, radius=12, outline=3)
    canvas.text(f"×{strength}", inset(tag, 4, 2), HEADING)
