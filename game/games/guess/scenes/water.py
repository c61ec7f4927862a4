"""The water: what swims in it, and the dark that falls where the number cannot be."""

from pygame import FRect

from game.games.guess.scenes.places import DEPTHS, LANE
from game.stage.answer_bar import WORLD
from game.ui.canvas import Canvas
from game.ui.layout import cells
from game.ui.motion import Motion, mix

SHALLOW_LIFE = ("sea/fish-1", "sea/fish-2")

_DARK = "#0d0a2b"
_DARKNESS = 0.62
_STRIP_PIXELS = 40
_BUBBLES = ((60, 7, 0.7), (215, 9, 0.5), (1075, 8, 0.6), (1225, 6.5, 0.8))  # x, period, size
_HOMES = cells(LANE, 4)[0], cells(DEPTHS.flags, 4)[-1]


def draw_sea_life(canvas: Canvas, motion: Motion, life: tuple[str, str] = SHALLOW_LIFE) -> None:
    for x, period, size in _BUBBLES:
        rise = motion.loop(period, x / 170)
        spot = x + 8 * motion.sway(2.2, x / 90), mix(WORLD.bottom, WORLD.top, rise)
        canvas.sprite("sea/bubble", spot, size, opacity=min(1, 6 * rise, 6 * (1 - rise)))
    for name, home, period in zip(life, _HOMES, (13, 17), strict=True):
        heading_left = 0.25 < motion.loop(period) < 0.75
        canvas.sprite(name, home.move(60 * motion.sway(period), 0).midtop, flip=heading_left)


def draw_dark(canvas: Canvas, left: float, right: float) -> None:
    """Darken the water from `left` to `right`.

    It is laid in strips that are a whole number of pixels wide, so they join without a seam, and
    only the strip at a moving edge has to be made and painted again.
    """
    viewport = canvas.viewport
    window = viewport.visible
    first, _top = viewport.to_pixels((left, 0))
    last, _top = viewport.to_pixels((right, 0))
    while first < last:
        end = min(last, first - first % _STRIP_PIXELS + _STRIP_PIXELS)
        x = viewport.to_stage((first, 0))[0]
        width = (end - first) / viewport.scale
        strip = FRect(x, window.top, width, WORLD.bottom - window.top + 1)
        canvas.box(strip, _DARK, radius=0, opacity=_DARKNESS)
        first = end
