"""The hider's two big buttons, which take their desk's place while a guess waits for its reply."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.games.guess.scenes.card import REPLY_ICONS
from game.rules.guess import Reply
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS, go_key_name
from game.stage.for_two.console import Desk
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Touch
from game.ui.layout import FILL, cells, inset, rows
from game.ui.shared_keyboard import GO, SideKey
from game.ui.theme import CORAL, CREAM, HEADING, INK, SKY, WHITE

_ARROWS = {pygame.K_LEFT: "1", pygame.K_RIGHT: "2"}


class Calls:
    """The buttons "Lower" and "Higher", each under the key that presses it.

    The seeker has just been steering with the arrows, so an arrow only points at a button. The
    hider's own "go" then presses it.
    """

    def __init__(self, desk: Desk, call: Callable[[Reply], None]) -> None:
        self._side = desk.side
        self._area = desk.area
        self._pointed_at: str | None = None
        choices = (
            ("1", _("Lower"), Reply.TOO_HIGH, CORAL),
            ("2", _("Higher"), Reply.TOO_LOW, SKY),
        )
        places = cells(inset(desk.area, 14, 10), 2, gap=14)
        self.buttons: dict[str, Button] = {}
        self._key_caps: dict[str, FRect] = {}
        for (key, label, reply, colour), place in zip(choices, places, strict=True):
            cap, face = rows(place, 40, FILL, gap=4)
            self._key_caps[key] = inset(cap, (cap.width - 48) / 2, 0)
            self.buttons[key] = Button(
                face, label, partial(call, reply), colour, REPLY_ICONS[reply]
            )

    def handle(self, event: Input) -> bool:
        """Press a button by its key, the mouse or a finger, and tell whether the input was used."""
        if isinstance(event, Key) and event.code in _ARROWS:
            if not event.repeated:
                self._pointed_at = _ARROWS[event.code]
            return True
        for key, button in self.buttons.items():
            match event:
                case SideKey(side, pressed):
                    meant = self._pointed_at if pressed == GO else pressed
                    is_hit = side == self._side and meant == key
                case Touch(at) | Press(at, by_finger=False):
                    is_hit = button.area.collidepoint(at)
                case _:
                    is_hit = False
            if is_hit:
                self._pointed_at = None
                button.action()
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._area, COLOURS[self._side], radius=22)
        canvas.box(inset(self._area, 4), INK, radius=18)
        for key, button in self.buttons.items():
            cap, name, colour = self._key_caps[key], key, CREAM
            if key == self._pointed_at:
                canvas.box(button.area.inflate(12, 12), WHITE, radius=20)
                cap = cap.inflate(200, 0)
                name = (go_key_name(Side.LEFT), _("Numpad Enter"))[self._side]
                colour = COLOURS[self._side]
            canvas.box(cap, colour, radius=10)
            canvas.text(name, cap, HEADING)
            button.draw(canvas)
