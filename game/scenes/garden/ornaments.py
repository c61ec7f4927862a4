"""The ornaments that hang from the garden's dome, and a gift where the next one will be."""

from pygame import FRect

from game.learning.garden import ORNAMENTS
from game.scenes.garden.places import ABOVE_THE_CAGES, EMPTY_SKY
from game.ui.canvas import Canvas
from game.ui.layout import cells, inset
from game.ui.motion import Motion
from game.ui.theme import LILAC


def draw_ornaments(canvas: Canvas, motion: Motion, won: list[str], has_cages: bool) -> None:
    """Once the last cage has gone, they are let down to fill the sky."""
    places = cells(ABOVE_THE_CAGES if has_cages else EMPTY_SKY, len(ORNAMENTS))
    for index, (sprite, place) in enumerate(zip([*won, "icons/gift"], places, strict=False)):
        lower = 0 if has_cages else 36 * (index % 2)
        area = inset(place, 4, 0).move(0, lower + 2 * motion.sway(3, index / 4))
        canvas.box(FRect(place.centerx - 1.5, 12, 3, place.y + lower + 14), LILAC, radius=1)
        canvas.fitted(sprite, area)
