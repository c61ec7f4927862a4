"""The hider's two big buttons, which take their desk's place while a guess waits for its reply."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.games.guess.scenes.card import REPLY_ICONS
from game.rules.guess import Reply
from game.stage.for_two.badges import COLOURS
from game.stage.for_two.console import Desk
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Press, Touch
from game.ui.layout import FILL, cells, inset, rows
from game.ui.shared_keyboard import SideKey
from game.ui.theme import CORAL, CREAM, HEADING, INK, SKY
from game.wording.language import _


class Calls:
    """The buttons "Lower" and "Higher", each under the key that presses it."""

    def __init__(self, desk: Desk, call: Callable[[Reply], None]) -> None:
        self._side = desk.side
        self._area = desk.area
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
        """Press a button by its key, the mouse or a finger, and tell whether one was pressed."""
        for key, button in self.buttons.items():
            match event:
                case SideKey(side, pressed):
                    is_hit = side == self._side and pressed == key
                case Touch(at) | Press(at, by_finger=False):
                    is_hit = button.area.collidepoint(at)
                case _:
                    is_hit = False
            if is_hit:
                button.action()
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self._area, COLOURS[self._side], radius=22)
        canvas.box(inset(self._area, 4), INK, radius=18)
        for key, button in self.buttons.items():
            canvas.box(self._key_caps[key], CREAM, radius=10)
            canvas.text(key, self._key_caps[key], HEADING)
            button.draw(canvas)
