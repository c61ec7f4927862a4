"""On every screen, at every size and in every language, text fits and everything can be reached."""

import itertools

import pygame
import pytest

from game.ui.buttons import Pressable
from game.ui.widget import Label
from tools.player import every_screen_name
from tools.screenshots import every_screen

WIDEST_NAME = "W" * 40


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
        is_sentence = caption.text.endswith((".", "!", "?")) and caption.text.count(" ") > 2
        for_a_child = not player.desk and WIDEST_NAME not in caption.text
        if is_sentence and for_a_child and caption.stamp.words.size < 20:
            yield f"too small at {caption.stamp.words.size:.0f}: {caption.text}"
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "size", "name"),
    [
        ("en", (1280, 720), "Jo"),
        ("en", (800, 600), WIDEST_NAME),
        ("en", (3840, 2160), "Nguyễn Оля Νίκος علي 李明"),
        ("fr", (1024, 768), WIDEST_NAME),
        ("fr", (800, 600), "Zoë"),
        ("es", (1366, 768), WIDEST_NAME),
        ("es", (800, 600), "Ana Sofía"),
    ],
    ids=lambda value: ascii(value)[:14],
)
def test_every_screen_fits(display, tmp_path, monkeypatch, language, size, name):
    monkeypatch.setattr("game.ui.canvas.Canvas.backdrop", lambda *_: None)  # Slow, and wordless.
    seen = set()
    found = []
    for screen, player in every_screen(tmp_path, size, name, language):
        seen.add(player.screen)
        found += [f"{screen}: {fault}" for fault in faults(player)]
    assert found == []
    assert every_screen_name() - seen == set()
