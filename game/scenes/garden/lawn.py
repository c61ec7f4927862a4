"""The free pals, each at its own home on the lawn."""

from pygame import FRect

from game.learning.garden import Age, pal_sprite
from game.scenes.garden.growth import Growth
from game.scenes.garden.places import HOMES
from game.stage.news_card import pal_title
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, rows
from game.ui.motion import Motion
from game.ui.theme import CORAL, CREAM, INK, PLUM, SUN, display

SIZE_AT_HOME = 0.62
PAL_HALF_HEIGHT = 98


def home_area(name: str) -> FRect:
    """Return the part of the lawn that a click on a pal may land on."""
    x, y = HOMES[name]
    return FRect(x - 70, y - 116, 140, 162)


def draw_empty_home(canvas: Canvas, name: str) -> None:
    """Draw the nest that waits for a pal who is still in a cage."""
    x, y = HOMES[name]
    canvas.sprite("garden/nest", (x, y - 10), 0.5)


def draw_pal_at_home(
    canvas: Canvas, motion: Motion, name: str, age: Age, is_hungry: bool, is_hovered: bool
) -> None:
    x, y = HOMES[name]
    out_of_step = x / 500  # Or they would all breathe together.
    lift = 8 if is_hovered else 2 + 2 * motion.sway(2.6, out_of_step)
    canvas.sprite("garden/shadow", (x, y - 4), 0.75)
    middle = y - PAL_HALF_HEIGHT * SIZE_AT_HOME - lift
    canvas.sprite(pal_sprite(name, age), (x, middle), SIZE_AT_HOME)
    if is_hungry:
        canvas.sprite("garden/hungry", (x + 50, y - 98 - 3 * motion.sway(1.3, out_of_step)), 0.8)


def draw_name_tag(canvas: Canvas, name: str, growth: Growth) -> None:
    """Draw a pal's name, over a bar that fills towards a leaf and then a crown."""
    x, y = HOMES[name]
    tag = FRect(x - 68, y - 2, 136, 47)
    words, below = rows(inset(tag, 8, 2), 27, FILL)
    track, goal = columns(inset(below, 4, 3).move(0, -1), FILL, 18, gap=2)
    is_crowned = growth.age is Age.CROWNED
    canvas.box(tag, INK)
    canvas.text(pal_title(name), words, display(23, SUN if is_crowned else CREAM))
    canvas.box(track, PLUM, radius=5)
    if growth.had:
        filled = FRect(track.topleft, (track.width * growth.had / growth.needed, track.height))
        canvas.box(filled, SUN if is_crowned else CORAL, radius=5)
    canvas.icon(growth.goal_sprite, goal.center, 26)
