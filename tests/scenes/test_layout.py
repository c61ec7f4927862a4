"""On every screen, at every size and in every language, text fits and everything can be reached."""

import itertools
import re
import shutil
from functools import cache

import pygame
import pytest

from game.classroom.sync.session import Session
from game.classroom.sync.status import SaveStatus
from game.system.language import TEACHER_LANGUAGES, language_names, languages, use_language
from game.system.settings import Settings
from game.ui.buttons import Pressable
from game.ui.canvas import Canvas
from game.ui.fonts import Fonts
from game.ui.line_breaks import is_wide
from game.ui.theme import Face
from game.ui.widget import Label
from game.wording.common import save_trouble
from tools.player import every_screen_name
from tools.screenshots import childrens_screens, every_screen, teachers_screens

WIDEST_NAME = "W" * 40
CHINESE_NAME = "李明"  # It needs a font that a system may not have.
PAINTED = ("en", (1280, 720), "Jo")
TOURS = [
    PAINTED,
    ("en", (800, 600), WIDEST_NAME),
    ("en", (3840, 2160), f"Nguyễn Оля Νίκος علي {CHINESE_NAME}"),
    ("fr", (1024, 768), WIDEST_NAME),
    ("es", (1366, 768), WIDEST_NAME),
    *((code, (800, 600), "Ana Sofía") for code in languages() if code != "en"),
]
TOUR_NAMES = [f"{code}-{width}-{ascii(name[:3])[1:-1]}" for code, (width, _), name in TOURS]
PICTURES = ("band", "box", "sprite", "particles", "stretched")
LONGEST_STEP = 0.5


def smallest_size(text):
    """Return the least size at which a child can read a sentence, a word, or a bare number."""
    words = len(text.split()) + sum(map(is_wide, text)) / 2  # Chinese has no spaces.
    if words > 3 and text.endswith(tuple(".!?。！？؟।")):
        return 20
    return 15 if any(map(str.isalpha, text)) else 0


def broken_word(caption):
    """Return a long word, such as a German compound, that has been broken between its letters."""
    words = [
        word for word in re.findall(r"[^\W\d_]{17,}", caption.text) if not any(map(is_wide, word))
    ]
    shown = "\n".join(caption.stamp.words.lines)
    return next((word for word in words if word not in shown), None)


def faults(player):
    player.reads()
    window = pygame.Rect((0, 0), player.viewport.size)
    captions = player.arcade.canvas.captions
    for caption in captions:
        is_name_tile = player.screen == "Instructions" and not player.state.player
        may_be_cut = is_name_tile and caption.text == WIDEST_NAME
        if (caption.stamp.words.cut_short and not may_be_cut) or not window.contains(
            caption.stamp.rect
        ):
            yield f"clipped: {caption.text}"
        if not player.desk and WIDEST_NAME[:8] not in caption.text:
            size = caption.stamp.words.size
            if size < smallest_size(caption.text):
                yield f"too small at {size:.0f}: {caption.text}"
            if word := broken_word(caption):
                yield f"broken across lines: {word}"
        text = caption.text.replace(CHINESE_NAME, "")
        if not text.isascii() and not player.arcade.canvas.can_draw(text):
            yield f"no font has every character: {caption.text}"
    for first, second in itertools.combinations(captions, 2):
        if first.stamp.rect.colliderect(second.stamp.rect):
            yield f"overlapping: {first.text} | {second.text}"
    widgets = [widget for widget in player.scene.form.widgets if widget.visible]
    for widget in widgets:
        if min(widget.area.size) < 56 and not isinstance(widget, Label):
            yield f"a small target: {widget.area}"
        own = widget.label if isinstance(widget, Pressable) else None
        area = pygame.Rect(player.viewport.to_pixels(widget.area.topleft), (1, 1)).union(
            pygame.Rect(player.viewport.to_pixels(widget.area.bottomright), (0, 0))
        )
        for caption in captions:
            rect = caption.stamp.rect
            if area.colliderect(rect) and not area.contains(rect) and len(caption.text) > 2:
                yield f"under the edge of {own}: {caption.text}"
    for first, second in itertools.combinations(widgets, 2):
        if first.area.colliderect(second.area):
            yield f"overlapping widgets: {first.area} | {second.area}"


def hurry(monkeypatch):
    """Leave out what is the same in every language: art, most frames, and news for the desk."""
    monkeypatch.setattr("game.state.State.watch_the_game", lambda _state: None)
    for picture in PICTURES:
        monkeypatch.setattr(Canvas, picture, lambda *_, **__: None)
    for module in ("game.app.arcade", "tools.player"):
        monkeypatch.setattr(f"{module}.LONGEST_FRAME", LONGEST_STEP)


@pytest.fixture(scope="session")
def ready_class(display, tmp_path_factory):
    """Return a function that takes the teacher's tour once, and gives its folder and screens."""

    @cache
    def home():
        folder = tmp_path_factory.mktemp("ready")
        return folder, {player.screen for _name, player in teachers_screens(folder, (640, 360))}

    return home


@pytest.mark.slow
@pytest.mark.parametrize(("language", "size", "name"), TOURS, ids=TOUR_NAMES)
def test_every_screen_fits(ready_class, tmp_path, monkeypatch, language, size, name):
    if not Fonts().can_draw(language_names()[language], Face.BODY):
        pytest.skip(f"the system has no font for {language}")
    monkeypatch.setattr(Canvas, "backdrop", lambda *_: None)  # Slow, and wordless.
    if (language, size, name) != PAINTED:
        hurry(monkeypatch)
    wanted = every_screen_name()
    if language in TEACHER_LANGUAGES:
        screens = every_screen(tmp_path, size, name, language)
    else:
        home, seen_at_the_desk = ready_class()
        wanted -= seen_at_the_desk
        shutil.copytree(home, tmp_path, dirs_exist_ok=True)
        screens = childrens_screens(tmp_path, size, name, language)
    found = []
    for screen, player in screens:
        wanted.discard(player.screen)
        found += [f"{screen}: {fault}" for fault in faults(player)]
    assert found == [], "\n".join(found)
    assert wanted == set()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Hello \U00105678", "no font"),
        ("Einstellungsmöglichkeit", "broken"),
        ("Zum Spielen mit dem Roboter bitte hier drücken", "too small"),
        ("هل هذه الجملة طويلة جدًا على هذا الزر الصغير؟", "too small"),
        ("word " * 40, "clipped"),
    ],
    ids=lambda text: ascii(text)[:12],
)
def test_a_bad_translation_is_found_with_no_art_drawn(player, monkeypatch, text, fault):
    hurry(monkeypatch)
    assert list(faults(player)) == []
    player.button("Robot plays").label = text
    assert any(found.startswith(fault) for found in faults(player))


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_news_of_a_slow_save_fits_though_a_tour_sees_it_only_by_chance(
    new_player, monkeypatch, language
):
    if not Fonts().can_draw(language_names()[language], Face.BODY):
        pytest.skip(f"the system has no font for {language}")
    use_language(language)
    player = new_player(size=(800, 600), settings=Settings(language=language))
    player.wait(5)
    for status in (SaveStatus.SAVING, SaveStatus.QUEUED, SaveStatus.UNSAVED):
        monkeypatch.setattr(Session, "status", status)
        player.wait(0.1)
        assert save_trouble(status) in player.reads()
        assert list(faults(player)) == []
