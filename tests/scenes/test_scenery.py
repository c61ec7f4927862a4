"""Every world's land and weather, and the plates of its enemies."""

import pygame
import pytest

from game.games.meteors.scenes.places import BODY_HEIGHT, BODY_WIDTH
from game.games.meteors.scenes.scenery import Scenery, backdrop_of
from game.rules.meteors.worlds import WORLDS
from game.stage.answer_bar import WORLD
from game.system.resources import resource
from game.ui.canvas import Canvas
from game.ui.motion import Motion
from game.ui.sprites import Sprites
from game.ui.viewport import Viewport

ART = resource("assets", "art")
SMALL = (320, 180)

pytestmark = pytest.mark.usefixtures("display")
every_world = pytest.mark.parametrize("world", [world.name for world in WORLDS])


def frames(world, steps, reduced=False, everything=False):
    """Return the screen after each step of so many seconds."""
    canvas = Canvas(ART, None)
    screen = pygame.Surface(SMALL)
    scenery = Scenery(Motion(reduced, lively_seconds=20), world)
    shown = []
    for seconds in steps:
        scenery.update(seconds)
        canvas.begin(Viewport(SMALL))
        canvas.backdrop(backdrop_of(world))
        scenery.draw(canvas)
        canvas.paint(screen, everything)
        shown.append(screen.get_buffer().raw)
    return shown


@every_world
def test_a_world_moves(world):
    before, after = frames(world, [0, 1])
    assert before != after


@every_world
def test_a_world_stands_still_with_less_movement(world):
    before, after = frames(world, [0, 1], reduced=True)
    assert before == after


def test_scrolling_and_stopping_leave_nothing_behind():
    steps = [0, 0.5, 0, 0.002, 0.002, 3]
    assert frames("ice", steps) == frames("ice", steps, everything=True)


@pytest.mark.parametrize("size", [SMALL, (321, 240)], ids=["16:9", "4:3"])
def test_the_answer_bar_is_kept_up_to_date_while_the_land_scrolls(player, size):
    player.viewport = Viewport(size)
    player.type("4")
    player.enter("Jo")
    screen = pygame.Surface(size)
    for key in "12\b\r\t\x1b\r":
        player.press(ord(key), text=key * key.isprintable())
        player.wait(0.11)
        player.arcade.draw(player.viewport)
        player.arcade.canvas.paint(screen)
        assert screen.get_buffer().raw == player.picture().get_buffer().raw
    assert player.screen == "Meteors"


@every_world
@pytest.mark.parametrize("size", [(321, 240), (431, 180)], ids=["4:3", "wide"])
def test_the_ground_crosses_any_window_without_a_gap(world, size):
    canvas = Canvas(ART, None)
    viewport = Viewport(size)
    scenery = Scenery(Motion(reduced=False, lively_seconds=20), world)
    scenery.update(1234.5)
    canvas.begin(viewport)
    scenery.draw(canvas)
    screen = pygame.Surface(size)
    screen.fill("green")
    canvas.paint(screen, everything=True)
    on_green = pygame.image.tobytes(_foot(screen, viewport), "RGB")
    screen.fill("red")
    canvas.paint(screen, everything=True)
    assert pygame.image.tobytes(_foot(screen, viewport), "RGB") == on_green


def _foot(screen, viewport):
    _x, top = viewport.to_pixels((0, WORLD.bottom - 30))
    return screen.subsurface(0, top, screen.width, viewport.length(26))


@pytest.mark.parametrize("name", sorted(Sprites(ART).matching(["enemies/*"])))
def test_an_enemy_is_the_size_that_the_sky_leaves_room_for(name):
    assert Sprites(ART).size(name) == (BODY_WIDTH, BODY_HEIGHT)
