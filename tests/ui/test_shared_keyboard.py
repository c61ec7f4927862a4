"""Two players' keys and fingers never mix, through the events that real keyboards send."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Event

from game.rules.sides import Side
from game.stage.for_two.console import Console
from game.ui.inputs import InputReader
from game.ui.motion import Motion
from game.ui.shared_keyboard import GO, RUB_OUT, SideKey
from game.ui.viewport import Viewport
from tools.player import click_events, key_events, side_key_events, touch_events

VIEWPORT = Viewport((1024, 768))  # It has margins, which a finger's place must allow for.
TOP_ROWS = {"us": "1234567890", "shift": "!@#$%^&*()", "azerty": "&é\"'(-è_çà", "cz": "+ěščřžýáíé"}


class Pc:
    """A console behind a reader, with a note of each number that is entered."""

    def __init__(self):
        self.entered = ([], [])
        self.reader = InputReader(set())
        self.console = Console(Motion(False, 1), ("Mia", "Omar"), self._go)

    def _go(self, side, number):
        self.entered[side].append(number)

    def send(self, *events):
        for event in events:
            if meant := self.reader.read_for_two(event, VIEWPORT):
                self.console.handle(meant)

    def press(self, side, *keys):
        for key in keys:
            self.send(*side_key_events(SideKey(side, key)))

    def place_of(self, side, key):
        return VIEWPORT.to_pixels(self.console[side].keys[key].area.center)

    @property
    def texts(self):
        return [self.console[side].text for side in Side]


def top_row_events(number, layout):
    for digit in str(number):
        text = TOP_ROWS[layout]["1234567890".index(digit)]
        down, up = key_events(ord(text), scancode=getattr(pygame, f"KSCAN_{digit}"))
        yield from (down, Event(pygame.TEXTINPUT, text=text), up)
    yield from side_key_events(SideKey(Side.LEFT, GO))


def numpad_events(number, num_lock):
    for key in (*str(number), GO):
        events = side_key_events(SideKey(Side.RIGHT, key))
        yield from (each for each in events if num_lock or each.type != pygame.TEXTINPUT)


NUMBERS = st.lists(st.integers(0, 9999), max_size=4)


@given(NUMBERS, NUMBERS, st.sampled_from(list(TOP_ROWS)), st.booleans(), st.randoms())
def test_each_gets_their_own_numbers_however_the_keys_overlap(left, right, layout, num_lock, rng):
    hands = [
        [event for number in left for event in top_row_events(number, layout)],
        [event for number in right for event in numpad_events(number, num_lock)],
    ]
    pc = Pc()
    while hands := [hand for hand in hands if hand]:
        pc.send(rng.choice(hands).pop(0))
    assert pc.entered == (left, right)


def test_each_rubs_out_only_their_own_digit():
    pc = Pc()
    pc.press(Side.LEFT, *"123")
    pc.press(Side.RIGHT, *"77", RUB_OUT)
    assert pc.texts == ["123", "7"]
    pc.press(Side.LEFT, RUB_OUT)
    assert pc.texts == ["12", "7"]


def test_the_big_enter_sends_nobodys_number():
    pc = Pc()
    pc.press(Side.LEFT, "1")
    pc.press(Side.RIGHT, "7")
    pc.send(*key_events(pygame.K_RETURN, scancode=pygame.KSCAN_RETURN))
    assert (pc.entered, pc.texts) == (([], []), ["1", "7"])


def test_two_fingers_press_two_keys_once_each():
    pc = Pc()
    pc.send(*touch_events([pc.place_of(Side.LEFT, "4"), pc.place_of(Side.RIGHT, "9")], (1024, 768)))
    assert pc.texts == ["4", "9"]


def test_a_mouse_that_also_acts_as_a_finger_presses_once():
    pc = Pc()
    x, y = pc.place_of(Side.RIGHT, "5")
    pc.send(*click_events((x, y)), Event(pygame.FINGERDOWN, touch_id=-1, x=x / 1024, y=y / 768))
    assert pc.texts == ["", "5"]


def test_quick_clicks_on_one_key_all_count_while_the_other_child_types():
    pc = Pc()
    for key in ("7", "7", GO):
        pc.send(*click_events(pc.place_of(Side.RIGHT, key)))
        pc.press(Side.LEFT, "1")
    assert (pc.texts, pc.entered) == (["111", ""], ([], [77]))


def test_a_double_click_on_start_writes_nothing_on_the_pad_beneath():
    pc = Pc()
    click = click_events(pc.place_of(Side.RIGHT, "9"))
    for event in click:
        pc.reader.read(event, VIEWPORT)
    pc.send(*click)
    assert pc.texts == ["", ""]


def test_a_space_that_leaves_a_scene_for_two_types_nothing_in_the_next():
    pc = Pc()
    down, text, _up = side_key_events(SideKey(Side.LEFT, GO))
    pc.send(down)
    assert pc.reader.read(text, VIEWPORT) is None


@pytest.mark.parametrize("side", Side)
def test_a_desk_is_deaf_when_it_is_not_that_players_turn(side):
    pc = Pc()
    pc.console[side].enabled = False
    for each in Side:
        pc.press(each, "3", GO)
    assert (pc.entered[side], pc.entered[side.other]) == ([], [3])


def test_a_full_field_takes_no_more():
    pc = Pc()
    pc.press(Side.LEFT, *"123456", GO, GO)
    assert pc.entered[Side.LEFT] == [1234, None]
