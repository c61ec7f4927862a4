"""The badges that show what a pick would gain, and which pal it would cost."""

from typing import NamedTuple

from game.learning.garden import age_of, pal_sprite
from game.learning.progress import Progress
from game.rules.meteors.crew import Present
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals.pal import Pal
from game.ui.canvas import Canvas
from game.ui.layout import around, columns, inset
from game.ui.theme import BIG, HEADING, SUN, WHITE
from game.ui.viewport import Point
from game.wording.common import multiplier

_PRESENTS = {Present.SHIELD: "meteors/shield", Present.HEART: "icons/heart"}
_DIGIT_WIDTH = 18


class Gain(NamedTuple):
    """A picture, and the sign that goes with it."""

    sprite: str
    sign: str


def gain_from(flight: Flight, pal: Pal) -> Gain | None:
    """Return what a pal on offer would give, besides its power."""
    if pal in flight.crew.powers:
        sprite = "icons/star" if flight.crew.can_strengthen(pal) else "icons/tick"
        return Gain(sprite, multiplier(flight.crew.strength_if_picked(pal)))
    present = flight.present_from(pal)
    if present is Present.POINTS and (leaver := flight.crew.leaver_for(pal)):
        return Gain("icons/gift", f"+{flight.crew.parting_gift(leaver)}")
    return Gain(_PRESENTS[present], "+1") if present else None


def leaver_sprite(flight: Flight, pal: Pal, progress: Progress) -> str | None:
    """Return the picture of the pal who would have to make room for one on offer."""
    leaver = flight.crew.leaver_for(pal)
    return pal_sprite(leaver.name, age_of(progress, leaver.name)) if leaver else None


def draw_gain(canvas: Canvas, gain: Gain, centre: Point, size: float = 1) -> None:
    """A long number makes the badge grow to the left, so that it stays on its card."""
    extra = _DIGIT_WIDTH * (len(gain.sign) - 2) * size
    badge = around(centre, 116 * size + extra, 64 * size).move(-extra / 2, 0)
    canvas.box(badge, WHITE, radius=32 * size, outline=4)
    picture, sign = columns(inset(badge, 12 * size, 8 * size), 44 * size, 48 * size + extra)
    canvas.fitted(gain.sprite, picture)
    canvas.text(gain.sign, sign, BIG)


def draw_leaver(canvas: Canvas, sprite: str, centre: Point, size: float = 1) -> None:
    """Show who would go home, with the sign for a swap."""
    badge = around(centre, 88 * size, 88 * size)
    canvas.box(badge, WHITE, radius=44 * size, outline=4)
    canvas.fitted(sprite, inset(badge, 6 * size))
    sign = around((badge.left + 4 * size, badge.bottom - 18 * size), 46 * size, 46 * size)
    canvas.box(sign, SUN, radius=23 * size, outline=3)
    canvas.icon("icons/swap", sign.center, 32 * size)


def draw_strength(canvas: Canvas, strength: int, centre: Point) -> None:
    """Mark a pal who has been kept, in the colour of the score's own multiplier."""
    tag = around(centre, 60, 40)
    canvas.box(tag, SUN, radius=12, outline=3)
    canvas.text(multiplier(strength), inset(tag, 4, 2), HEADING)
