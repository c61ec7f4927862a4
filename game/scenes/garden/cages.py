"""The cages that the Baron tows across the sky. Each is marked with the planet that opens it."""

from collections.abc import Mapping
from itertools import pairwise

from pygame import FRect

from game.learning.star_map import EXAMPLES
from game.scenes.garden.places import BARON, CHAIN
from game.stage.space import draw_baron, planet_sprite_at
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset, row
from game.ui.motion import Motion, arc
from game.ui.theme import CREAM, NOTE, banner
from game.ui.viewport import Point

CAGE_SIZE = 0.6

_WIDEST_PLACE = 150
_LINKS = 9


def cage_areas(count: int) -> list[FRect]:
    """Return a place for each cage. The chain ends at the Baron, however short it has become."""
    if count == 0:
        return []
    width = min(_WIDEST_PLACE, CHAIN.width // count)
    centre = CHAIN.right - count * width / 2, CHAIN.centery
    return row(count, centre, width - 2, CHAIN.height, 2)


def draw_cages(canvas: Canvas, motion: Motion, cages: Mapping[str, str], chosen: str) -> None:
    """`cages` has each pal's planet. The cage of the `chosen` pal is lit up."""
    areas = cage_areas(len(cages))
    bobs = [3 * motion.sway(3, index / 5) for index in range(len(areas))]
    rings = [(area.centerx, area.top + 8 + bob) for area, bob in zip(areas, bobs, strict=True)]
    for start, end in pairwise([*rings, BARON]):
        for link in range(1, _LINKS):
            canvas.sprite("garden/link", arc(start, end, link / _LINKS, -12))
    for (name, planet), (x, y) in zip(cages.items(), rings, strict=True):
        if name == chosen:
            canvas.sprite("garden/rays", (x, y + 56), 0.55)
        canvas.sprite(f"pals/{name}-caged", (x, y + 52), CAGE_SIZE)
        _draw_tag(canvas, planet, around((x, CHAIN.bottom - 18), 108, 38))
    x, y = BARON
    draw_baron(canvas, (x, y + 4 * motion.sway(2.2)), "smug" if cages else "friendly", 0.52)


def _draw_tag(canvas: Canvas, planet: str, tag: FRect) -> None:
    """A planet this small has no room for its sum, so the sum goes beside it."""
    picture, label = columns(inset(tag, 4, 2), 34, FILL, gap=0)
    canvas.pill(tag)
    canvas.icon(planet_sprite_at(planet), picture.center, 40)
    canvas.text(EXAMPLES[planet], inset(label, 2, 0), NOTE.coloured(CREAM))


def draw_planet_mark(canvas: Canvas, planet: str, centre: Point, size: float) -> None:
    """Draw a planet as it looks on the map, so that a child who cannot read can find it there."""
    canvas.icon(planet_sprite_at(planet), centre, size)
    canvas.text(EXAMPLES[planet], around(centre, size * 0.8, size * 0.6), banner(size * 0.42))
