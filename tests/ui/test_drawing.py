"""Text in any script, the art files, and repainting only what changed."""

import itertools
import re
from xml.etree import ElementTree

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.system.jobs import Jobs
from game.system.resources import resource
from game.ui import theme
from game.ui.art import rounded_box
from game.ui.backdrops import Backdrops
from game.ui.canvas import Canvas, Particle
from game.ui.layout import STAGE
from game.ui.sprites import Sprites
from game.ui.typesetter import Typesetter
from game.ui.viewport import Viewport

ART = resource("assets", "art")
SVG_THAT_SDL_DRAWS = {
    *("svg", "g", "defs", "linearGradient", "radialGradient", "stop"),
    *("path", "rect", "circle", "ellipse", "line", "polygon", "polyline"),
}


@pytest.fixture(scope="module")
def typesetter(display):
    return Typesetter()


@pytest.mark.parametrize(
    "text", ["\0", "\ud800", "\u200b", "\u00ad", "\u200d", " ", "\n"], ids=ascii
)
def test_text_that_pygame_raises_on_draws_nothing(typesetter, text):
    assert typesetter.set(text, theme.banner(30), (300, 60), 1).picture.width == 0


@pytest.mark.slow
@given(st.text(st.characters(), max_size=60))
def test_any_text_stays_within_the_width_of_its_box(typesetter, text):
    block = typesetter.set(text, theme.body(30), (300, 60), 1)
    assert block.picture.width <= 300 + block.size


def test_text_shrinks_to_fit_and_is_cut_only_as_a_last_resort(typesetter):
    short, long, endless = (
        typesetter.set("word " * n, theme.body(30), (300, 60), 1) for n in (2, 12, 200)
    )
    assert short.size == 30 > long.size
    assert [block.cut_short for block in (short, long, endless)] == [False, False, True]


def contrast(*colours):
    def luminance(colour):
        channels = (value / 255 for value in pygame.Color(colour)[:3])
        r, g, b = (c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_text_colours_stand_out_from_their_grounds():
    on_panels = itertools.product((theme.INK, theme.PLUM, theme.BERRY), (theme.CREAM, theme.SAND))
    fills = (theme.SUN, theme.CORAL, theme.MINT, theme.SKY, theme.LILAC)
    pairs = [*on_panels, *((theme.INK, fill) for fill in fills)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize("file", sorted(ART.rglob("*.svg")), ids=lambda file: file.stem)
def test_art_uses_only_what_sdl_draws(file):
    for element in ElementTree.parse(file).iter():
        tag = element.tag.partition("}")[2]
        assert tag in SVG_THAT_SDL_DRAWS
        assert not {"style", "clip-path", "mask", "filter"} & set(element.attrib)
        assert tag != "g" or "opacity" not in element.attrib
        for key in {"fill", "stroke", "stop-color"} & set(element.attrib):
            assert re.fullmatch(r"#[0-9a-f]{6}|none|url\(#[\w-]+\)", element.attrib[key])


def test_repainting_the_changes_gives_the_same_picture_as_repainting_all(player):
    screen = pygame.Surface(player.viewport.size)
    canvas = player.arcade.canvas
    for keys in ("1", "Jo\r", "\r", "\r", "50\r", "2", "", "", "\x1b", "\r"):
        for key in keys:
            player.press(ord(key.lower()), text=key * key.isprintable())
        player.wait(0.11)
        player.arcade.draw(player.viewport)
        canvas.paint(screen)
        assert screen.get_buffer().raw == player.picture().get_buffer().raw


def test_a_screen_left_alone_is_not_repainted(player):
    player.wait(5)
    player.settle()  # The class's strip comes from a thread.
    player.wait(1)
    screen = player.picture()
    player.wait(1)
    player.arcade.draw(player.viewport)
    assert not player.arcade.canvas.paint(screen)


def test_a_resized_backdrop_is_a_draft_until_the_sharp_one_is_done(display):
    viewport = Viewport((800, 600))
    sharp = Backdrops(ART / "backdrops", None).get("sea", viewport).get_buffer().raw
    jobs = Jobs(print)
    backdrops = Backdrops(ART / "backdrops", jobs)
    backdrops.get("sea", Viewport((320, 180)))
    draft = backdrops.get("sea", viewport)
    assert draft.size == (800, 600)
    assert draft.get_buffer().raw != sharp
    assert jobs.wait(60)
    assert backdrops.get("sea", viewport).get_buffer().raw == sharp


def test_the_last_backdrop_stays_until_there_is_something_of_the_next(display):
    viewport = Viewport((320, 180))
    jobs = Jobs(print)
    backdrops = Backdrops(ART / "backdrops", jobs)
    backdrops.get("hall", viewport)
    assert jobs.wait(60)
    hall = backdrops.get("hall", viewport)
    assert backdrops.get("sea", viewport) is hall
    assert backdrops.unfinished == 1
    assert jobs.wait(60)
    assert backdrops.unfinished == 0


def test_a_sprite_drawn_ahead_is_the_same_sprite(display, monkeypatch):
    jobs = Jobs(print)
    direct = Sprites(ART).load("boss/smug", 0.5)
    sprites = Sprites(ART, jobs)
    sprites.draw_ahead(sprites.matching(["boss/*"]), 0.5)
    assert jobs.wait(60)
    monkeypatch.delattr("game.ui.sprites.rasterise")
    assert sprites.load("boss/smug", 0.5).get_buffer().raw == direct.get_buffer().raw


@given(st.lists(st.lists(st.integers(0, 4), max_size=6), min_size=2, max_size=4))
def test_sprites_that_cross_or_swap_are_repainted(display, frames):
    canvas = Canvas(ART, None)
    viewport = Viewport((128, 72))
    screen = pygame.Surface(viewport.size)
    fresh = pygame.Surface(viewport.size)
    colours = (theme.SUN, theme.SKY, theme.MINT, theme.CORAL, theme.LILAC)
    for frame in frames:
        canvas.begin(viewport)
        canvas.box(STAGE, theme.INK, radius=0)
        for index in frame:
            area = pygame.FRect(index * 200, 100, 300, 300)
            canvas.box(area, colours[index], opacity=0.5 if index == 2 else 1)
        canvas.paint(screen)
        canvas.paint(fresh, everything=True)
        assert screen.get_buffer().raw == fresh.get_buffer().raw


def painted(canvas, *sprites, opens_a_scene=False):
    """Return a frame of these sprites, each a name and a size."""
    screen = pygame.Surface((640, 360))
    canvas.begin(Viewport(screen.size), opens_a_scene)
    for name, size in sprites:
        canvas.sprite(name, STAGE.center, size)
    canvas.paint(screen, everything=True)
    return screen


def inked(screen):
    screen.set_colorkey("black")
    return screen.get_bounding_rect()


def test_a_new_scene_does_not_wait_for_a_large_sprite(display):
    canvas = Canvas(ART, Jobs(print))
    assert not inked(painted(canvas, ("boss/smug", 1), opens_a_scene=True))
    assert not canvas.is_complete
    canvas.close()


def test_a_late_sprite_arrives_as_it_would_have_been_drawn(display):
    jobs = Jobs(print)
    canvas = Canvas(ART, jobs)
    painted(canvas, ("boss/smug", 1), opens_a_scene=True)
    assert jobs.wait(60)
    direct = painted(Canvas(ART, None), ("boss/smug", 1))
    assert painted(canvas, ("boss/smug", 1)).get_buffer().raw == direct.get_buffer().raw
    assert canvas.is_complete


def test_a_sprite_is_never_missing_once_its_scene_is_open(display):
    assert inked(painted(Canvas(ART, Jobs(print)), ("boss/smug", 1)))


def test_another_size_of_a_sprite_stands_in_for_a_late_one(display):
    canvas = Canvas(ART, Jobs(print))
    painted(canvas, ("boss/smug", 0.5))
    stand_in = inked(painted(canvas, ("boss/smug", 1), opens_a_scene=True))
    real = inked(painted(Canvas(ART, None), ("boss/smug", 1)))
    assert stand_in.size == pytest.approx(real.size, rel=0.05)
    assert not canvas.is_complete
    canvas.close()


@pytest.mark.parametrize("height", [150, 182, 183, 400, 719])
def test_a_box_made_of_strips_is_the_same_box(display, height):
    canvas = Canvas(ART, None)
    screen = pygame.Surface((1280, 720))
    canvas.begin(Viewport(screen.size))
    canvas.box(pygame.FRect(0, 0, 300, height), theme.CREAM, radius=26, outline=5)
    canvas.paint(screen, everything=True)
    whole = pygame.Surface(screen.size)
    whole.blit(rounded_box((300, height), theme.CREAM, radius=26, outline=5))
    assert screen.get_buffer().raw == whole.get_buffer().raw


def test_a_drawing_is_reused_until_its_arguments_or_the_window_change(display):
    canvas = Canvas(ART, None)
    drawn = []

    def draw(canvas, text):
        drawn.append(text)
        canvas.text(text, STAGE, theme.BIG)

    read = []
    for width, text in [(320, "a"), (320, "a"), (320, "a"), (320, "b"), (640, "b")]:
        canvas.begin(Viewport((width, 360)))
        canvas.reuse(draw, text)
        read += [caption.text for caption in canvas.captions]
    assert drawn == ["a", "b", "b"]
    assert read == ["a", "a", "a", "b", "b"]


def test_a_drawing_with_a_late_sprite_is_not_reused(display):
    def draw(canvas):
        canvas.sprite("boss/smug", STAGE.center)

    jobs = Jobs(print)
    canvas = Canvas(ART, jobs)
    screen = pygame.Surface((640, 360))
    for opens_a_scene in (True, False):
        canvas.begin(Viewport(screen.size), opens_a_scene)
        canvas.reuse(draw)
        assert jobs.wait(60)
    canvas.paint(screen)
    assert inked(screen)


def test_a_particle_is_its_sprite_at_the_nearest_of_a_few_angles(display):
    def frame(draw):
        canvas = Canvas(ART, None)
        screen = pygame.Surface((320, 180))
        canvas.begin(Viewport(screen.size))
        draw(canvas)
        canvas.paint(screen)
        return screen.get_buffer().raw

    particle = frame(lambda canvas: canvas.particles("fox/head", [Particle(300, 200, 360 + 94)]))
    assert particle == frame(lambda canvas: canvas.sprite("fox/head", (300, 200), angle=90))


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Maximiliana-Josephine", ["Maximiliana-", "Josephine"]),
        ("Oluwafunmilayodele", ["Oluwafunmilayodele"]),
    ],
)
def test_a_long_name_breaks_at_its_hyphen_or_shrinks(name, lines, typesetter, monkeypatch):
    drawn = []
    monkeypatch.setattr(typesetter, "_draw", lambda lines, *_rest: (drawn.extend(lines), (0, 0)))
    typesetter.set(name, theme.HEADING, (270, 100), 1)
    assert drawn == lines
