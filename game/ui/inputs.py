"""Turns pygame's events into what a person meant by them.

Keyboard layouts, held keys and double clicks are dealt with here, once, for every scene.
"""

import math
import string
import unicodedata
from dataclasses import dataclass, replace

import pygame
from pygame import Event

from game.ui.shared_keyboard import SIDE_KEYS, SideKey
from game.ui.viewport import Point, Viewport

_REPEAT_DELAY = 0.4
_REPEAT_EVERY = 0.05
_DOUBLE_CLICK_SECONDS = 0.65  # A child is slower than a desktop expects.
_DOUBLE_CLICK_DISTANCE = 14
_END_OF_LATIN = 0x250
"""Unicode's Latin letters and everyday signs come before this."""
_EDITING_KEYS = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT)
_KEYPAD_DIGITS = {getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"}
_TOP_ROW_DIGITS = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"}
_QWERTY_LETTERS = {
    getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in string.ascii_lowercase
}
# Dvorak's apostrophe is in QWERTY's place for Q, but Dvorak has a Q of its own.
_LATIN_KEYS = frozenset(map(ord, string.ascii_lowercase + "'"))


@dataclass(frozen=True)
class Key:
    """A press of a key such as Enter, Esc or an arrow. Letters and digits arrive as `Typed`."""

    code: int
    shift: bool = False
    control: bool = False
    repeated: bool = False

    @property
    def is_enter(self) -> bool:
        return self.code == pygame.K_RETURN


@dataclass(frozen=True)
class Typed:
    """Text that the keyboard wrote."""

    text: str
    digit: str | None = None
    """The digit printed on the key, which on AZERTY is not what the key writes."""

    @property
    def as_number(self) -> str:
        """What it means in a field that takes only numbers."""
        return self.digit or self.text


@dataclass(frozen=True)
class Composing:
    """Letters that an input method has not settled on yet."""

    text: str


@dataclass(frozen=True)
class Press:
    """The mouse button went down. `double` marks the second click of a double click."""

    at: Point
    double: bool
    by_finger: bool = False
    """The system made this click out of a touch."""


@dataclass(frozen=True)
class Touch:
    """A finger came down, in a game for two. Unlike clicks, there can be several at once."""

    at: Point


@dataclass(frozen=True)
class Release:
    """The mouse button came up."""

    at: Point


@dataclass(frozen=True)
class Hover:
    """The mouse moved."""

    at: Point


@dataclass(frozen=True)
class Dropped:
    """A file or folder dragged onto the window."""

    path: str


Input = Key | Typed | Composing | Press | Release | Hover | Dropped | SideKey | Touch

_NOWHERE = (-1e6, -1e6)
_MOUSE_AS_A_FINGER = -1
"""SDL's `touch_id` for a touch that it made out of the mouse, or of a Mac's trackpad."""


class InputReader:
    """Reads pygame's events, one at a time.

    It remembers the key that is down and the last click. So a child who leans on the 7 types one
    7, and a scene can tell a double click from two clicks.
    """

    def __init__(self, held_keys: set[int]) -> None:
        """`held_keys` is kept up to date with the keys that are down."""
        self._held_keys = held_keys
        self._now = 0.0
        self._held: Key | None = None
        self._held_digit: str | None = None
        self._held_has_typed: str | None = None
        """What the held key wrote. The same text again is the system repeating it."""
        self._held_is_spent = False
        """The held key was one of two players'. It must not type as well, in the next scene."""
        self._next_repeat = 0.0
        self._last_press_time = -math.inf
        self._last_press_place: Point = _NOWHERE

    def read(self, event: Event, viewport: Viewport) -> Input | None:
        """Return what an event means, or `None` if it means nothing to a scene."""
        match event.type:
            case pygame.KEYDOWN:
                self._held_keys.add(key_code(event))
                return self._key_down(event)
            case pygame.KEYUP:
                self._held_keys.discard(key_code(event))
                if self._held and key_code(event) == self._held.code:
                    self._let_go()
            case pygame.TEXTINPUT:
                return self._text(event.text)
            case pygame.TEXTEDITING:
                return Composing(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                press = self._press(viewport.to_stage(event.pos))
                return replace(press, by_finger=getattr(event, "touch", False))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(viewport.to_stage(event.pos))
            case pygame.MOUSEMOTION:
                return Hover(viewport.to_stage(event.pos))
            case pygame.DROPFILE:
                return Dropped(event.file)
            case pygame.WINDOWFOCUSLOST:
                self._let_go()  # The keys will come up in another window.
                self._held_keys.clear()
                return Release(_NOWHERE)
        return None

    def read_for_two(self, event: Event, viewport: Viewport) -> Input | None:
        """Read an event while two players share the keyboard and the screen."""
        meant = self.read(event, viewport)
        if event.type == pygame.KEYDOWN and event.scancode in SIDE_KEYS:
            self._held_is_spent = True
            return SIDE_KEYS[event.scancode]
        if event.type == pygame.FINGERDOWN and event.touch_id != _MOUSE_AS_A_FINGER:
            width, height = viewport.size
            return Touch(viewport.to_stage((event.x * width, event.y * height)))
        # Text does not say which key wrote it, and so not whose it is.
        return None if isinstance(meant, Typed | Composing) else meant

    def update(self, dt: float) -> Key | None:
        """Repeat a held editing key. pygame's own repeat would repeat Enter as well."""
        self._now += dt
        is_due = self._now >= self._next_repeat and not self._held_is_spent
        if self._held and self._held.code in _EDITING_KEYS and is_due:
            self._next_repeat = self._now + _REPEAT_EVERY
            return replace(self._held, repeated=True)
        return None

    def _key_down(self, event: Event) -> Input | None:
        # Windows reports AltGr, which writes letters such as ą and ć, as Ctrl and Alt together.
        control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        key = Key(
            key_code(event),
            shift=bool(event.mod & pygame.KMOD_SHIFT),
            control=bool(control and not event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)),
        )
        self._let_go()
        self._held = key
        self._next_repeat = self._now + _REPEAT_DELAY
        self._held_digit = _TOP_ROW_DIGITS.get(event.scancode)
        digit = _KEYPAD_DIGITS.get(key.code)
        # On Windows, Alt with 0233 on the keypad writes é. Those keys are not digits then.
        if digit and not event.mod & pygame.KMOD_ALT:
            # With NumLock off no text follows. With it on, the text is dropped as a repeat.
            return self._text(digit)
        return key

    def _text(self, text: str) -> Typed | None:
        is_shortcut = self._held and self._held.control  # X11 sends "м" along with Ctrl+м.
        if is_shortcut or self._held_is_spent or text == self._held_has_typed:
            return None
        if self._held:
            self._held_has_typed = text
        # An input method also uses the top row, to choose among whole words.
        is_one_symbol = len(text) == 1 and ord(text) < _END_OF_LATIN
        return Typed(_with_plain_digits(text), self._held_digit if is_one_symbol else None)

    def _press(self, at: Point) -> Press:
        is_soon = self._now - self._last_press_time < _DOUBLE_CLICK_SECONDS
        is_near = math.dist(at, self._last_press_place) < _DOUBLE_CLICK_DISTANCE
        if is_soon and is_near:
            return Press(at, double=True)
        # Only a first click is remembered, or steady clicking would be double for ever.
        self._last_press_time = self._now
        self._last_press_place = at
        return Press(at, double=False)

    def _let_go(self) -> None:
        self._held = None
        self._held_digit = None
        self._held_has_typed = None
        self._held_is_spent = False


def _with_plain_digits(text: str) -> str:
    """Write ٧, ७ and ７ as 7, which is what the plates show."""
    return "".join(str(unicodedata.decimal(character, character)) for character in text)


def key_code(event: Event) -> int:
    """Return the key that was meant, on any layout.

    A Latin letter is itself wherever it lies, as on AZERTY. A Russian or Greek keyboard has
    none, so there a key stands for the letter that QWERTY has in its place.
    """
    key = int(event.key)
    if key == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    return key if key in _LATIN_KEYS else _QWERTY_LETTERS.get(event.scancode, key)
