"""The text field and the keyboard's traps, through real events."""

import pygame
import pytest
from pygame import Event

from game.ui.form import Form
from game.ui.inputs import Key
from tools.player import key_events

CTRL = pygame.KMOD_CTRL
SHIFT = pygame.KMOD_SHIFT


@pytest.fixture
def name(player):
    player.type("1")
    return player.scene.form.field


@pytest.fixture
def number(player):
    player.type("3")
    player.enter("Jo")
    return player.scene.form.field


def text_input(text):
    return Event(pygame.TEXTINPUT, text=text)


def paste(player, monkeypatch, read):
    monkeypatch.setattr(pygame.scrap, "get_text", read)
    player.press(pygame.K_v, CTRL)


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ([("BACKSPACE", 0)], "Ana Sofí_"),
        ([("BACKSPACE", CTRL)], "Ana _"),
        ([("HOME", 0), ("DELETE", 0)], "_na Sofía"),
        ([("LEFT", 0), ("LEFT", 0), ("RIGHT", 0)], "Ana Sofí_a"),
        ([("LEFT", SHIFT), ("LEFT", SHIFT)], "Ana Sof_"),
        ([("LEFT", CTRL | SHIFT), ("LEFT", 0)], "Ana _Sofía"),
        ([("HOME", 0), ("END", SHIFT)], "_"),
        ([("a", CTRL)], "_"),
        ([("a", CTRL | pygame.KMOD_ALT)], "Ana Sofía_"),
        ([("LEFT", CTRL | SHIFT), ("x", CTRL), ("HOME", 0), ("v", CTRL)], "Sofía_Ana "),
        ([("a", CTRL), ("c", CTRL), ("END", 0), ("INSERT", SHIFT)], "Ana SofíaAna Sofía_"),
    ],
)
def test_editing_keys(player, name, keys, result):
    player.type("Ana Sofía")
    for key, modifiers in keys:
        player.press(getattr(pygame, f"K_{key}"), modifiers)
    player.type("_")
    assert name.text == result


def test_the_mouse_places_the_caret_and_drags_a_selection(player, name):
    player.type("Alexander")
    player.reads()
    player.click_at((name.area.left + 5, name.area.centery))
    assert name.editor.span == (0, 0)
    player.wait(1)
    middle, right = (player.viewport.to_pixels(at) for at in (name.area.center, name.area.midright))
    player.send(
        Event(pygame.MOUSEBUTTONDOWN, pos=middle, button=1), Event(pygame.MOUSEMOTION, pos=right)
    )
    assert name.editor.selected in ("ander", "nder")


def test_keypad_enter_is_enter(player, name):
    player.type("Jo")
    player.press(pygame.K_KP_ENTER)
    assert player.screen == "GuessSetup"


def test_text_comes_from_textinput_alone_and_a_composition_shows(player, name):
    player.press(pygame.K_e)
    player.send(text_input("é"), Event(pygame.TEXTEDITING, text="li"))
    player.enter()
    assert player.screen == "Instructions"
    assert name.text == "é"
    assert "éli" in player.reads()
    player.send(text_input("李"))
    assert "é李" in player.reads().split()


def test_azertys_top_row_gives_digits_in_a_number_field(player, number):
    player.press(ord("&"), text="&", scancode=pygame.KSCAN_1)
    player.press(ord("é"), text="é", scancode=pygame.KSCAN_2)
    assert number.text == "12"


def type_on_azerty(player, keys):
    """A "-" is the 6 key alone, and a "6" is that key with Shift."""
    for key in keys:
        if key in "-6":
            player.press(pygame.K_6, SHIFT * (key == "6"), text=key, scancode=pygame.KSCAN_6)
        else:
            player.type(key)


def test_azertys_minus_is_a_six_where_no_number_is_negative(player, number):
    type_on_azerty(player, "-")
    assert number.text == "6"


@pytest.mark.parametrize(
    ("keys", "text"), [("-5", "-5"), ("--", "-6"), ("1-", "16"), ("6", "6"), ("60", "60")]
)
def test_azertys_minus_can_start_either_end_of_a_range(player, keys, text):
    player.type("1")
    player.enter("Jo")
    for _ in ("lowest", "highest"):
        type_on_azerty(player, keys)
        assert player.scene.form.field.text == text
        player.enter()


@pytest.mark.parametrize(("lowest", "text"), [(-9, "-5"), (0, "65")])
def test_azertys_minus_starts_a_guess_only_in_a_negative_range(player, lowest, text):
    player.type("1")
    for entry in ("Jo", lowest, 100):
        player.enter(entry)
    type_on_azerty(player, "-5")
    assert player.screen == "GuessPlay"
    assert player.scene.form.field.text == text


@pytest.mark.parametrize(
    ("written", "places"),
    [("фчсм", "AXCV"), ("αχψω", "AXCV"), ("שסבה", "AXCV"), ("axcv", "QXCV")],
    ids=["Russian", "Greek", "Hebrew", "AZERTY"],
)
def test_shortcuts_work_on_any_layout_and_type_nothing(player, name, written, places):
    keys = dict(zip("axcv", zip(written, places, strict=True), strict=True))

    def control(letters):
        for text, place in map(keys.get, letters):
            player.press(ord(text), CTRL, text, getattr(pygame, f"KSCAN_{place}"))

    player.type("Jo")
    control("ax")
    assert name.text == ""
    control("vvacvv")
    assert name.text == "JoJoJoJo"


def test_altgr_still_types_its_letter(player, name):
    player.press(pygame.K_a, CTRL | pygame.KMOD_ALT, "ą", pygame.KSCAN_A)
    assert name.text == "ą"


def test_azertys_top_row_gives_letters_in_a_name(player, name):
    player.press(ord("é"), text="é", scancode=pygame.KSCAN_2)
    assert name.text == "é"


def test_the_keypad_types_once_with_numlock_off_or_on(player, number):
    player.press(pygame.K_KP_7)
    player.press(pygame.K_KP_7, pygame.KMOD_NUM, text="7")
    assert number.text == "77"


def test_a_held_digit_counts_once(player, number):
    down, up = key_events(pygame.K_5)
    player.send(down, *[text_input("5")] * 23, up)
    player.type("5")
    assert number.text == "55"
    assert player.game.answers == []


def test_held_enter_acts_once(player, name):
    player.type("Jo")
    player.send(key_events(pygame.K_RETURN)[0])
    for _ in range(50):
        player.wait(0.1)
    assert player.screen == "GuessSetup"
    assert player.scene.form.field.text == "1"


def test_held_backspace_repeats_until_the_focus_is_lost(player, name):
    player.type("Alexander")
    player.send(key_events(pygame.K_BACKSPACE)[0])
    for seconds in (0.35, 0.1, 0.1):
        player.wait(seconds)
    player.send(Event(pygame.WINDOWFOCUSLOST))
    player.wait(1)
    assert name.text == "Alexan"


def test_a_shortcut_does_not_land_in_the_field_that_it_opens(player):
    down, up = key_events(pygame.K_2)
    player.send(down, *[text_input("2")] * 5, up)
    assert player.screen == "Instructions"
    assert player.scene.form.field.text == ""


def test_a_paste_that_is_not_utf8_is_ignored(player, name, monkeypatch):
    player.type("Jo")
    paste(player, monkeypatch, b"\xff\xfe".decode)
    assert name.text == "Jo"


def test_a_paste_loses_its_line_ends_and_invisibles(player, name, monkeypatch):
    paste(player, monkeypatch, lambda: "Ana\r\nSo\0f\ud800ía\r\n")
    assert name.text == "Ana Sofía"


def test_a_name_stops_at_40_characters_and_says_so(player, name):
    player.type("W" * 41)
    assert name.text == "W" * 40
    assert "up to 40 letters" in player.reads()
    assert "W" * 40 in player.reads()


@pytest.mark.parametrize(
    "pasted", ["²", "1_0", "9" * 5000, "1\n2"], ids=lambda text: ascii(text[:4])
)
def test_a_bad_number_is_refused_and_costs_no_mark(player, number, monkeypatch, pasted):
    paste(player, monkeypatch, lambda: pasted)
    player.enter()
    assert player.game.answers == []
    assert "whole number" in player.reads() or "too long" in player.reads()


def test_tab_and_arrows_move_the_focus_and_space_presses(player):
    form = player.scene.form
    for key, modifiers, label in (
        (pygame.K_TAB, 0, "Escape"),
        (pygame.K_RIGHT, 0, "Quiz"),
        (pygame.K_TAB, SHIFT, "Escape"),
        (pygame.K_DOWN, 0, "Star map"),
    ):
        player.press(key, modifiers)
        assert form.focused.label == label
    player.type(" ")
    assert player.screen == "Name"


def test_a_click_that_slides_off_does_nothing(player):
    start = player.viewport.to_pixels(player.button("Quiz").area.center)
    player.send(
        Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
        Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1),
    )
    assert player.screen == "Title"


def test_tab_does_nothing_on_a_screen_with_nothing_to_focus():
    form = Form()
    form.handle(Key(pygame.K_TAB))
    assert form.focused is None
