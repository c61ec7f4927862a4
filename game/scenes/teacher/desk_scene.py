"""What the teacher's scenes share: the desk, a heading, and a line that reports what happened."""

from pathlib import Path

import pygame
from pygame import FRect

from game.classroom.desk import Desk
from game.scenes.parts import draw_heading
from game.scenes.routes import Push, Route
from game.scenes.scene import Scene
from game.state import State, expect
from game.ui import clipboard
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.inputs import Dropped, Input, Key
from game.ui.theme import BERRY, CREAM, INK, Align, body
from game.ui.viewport import Area

LONGEST_FULL_NAME = 80
PAGE = FRect(30, 96, 1220, 530)
_STATUS = FRect(30, 640, 1220, 68)


class DeskScene(Scene):
    backdrop: str | None = "study"
    heading = ""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.desk = expect(state.desk, Desk)
        if not self.desk.failed:
            self.desk.say("")  # Good news is stale on another screen.

    def add_field(self, area: Area, longest: int, placeholder: str = "") -> TextField:
        """Add a field whose Enter calls `submit`."""
        too_long = f"This field holds up to {longest} characters."

        def overflow() -> None:
            self.desk.say(too_long, failed=True)

        return self.form.add(TextField(area, self.submit, overflow, longest, False, placeholder))

    def submit(self) -> None:
        """Act on what is in the scene's field."""

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.heading)
        desk = self.desk
        message = "Working…" if desk.busy else desk.message
        if message:
            canvas.box(_STATUS, CREAM, outline=4)
            icon = (
                "icons/cloud-wait" if desk.busy else "icons/cross" if desk.failed else "icons/tick"
            )
            canvas.sprite(icon, (_STATUS.x + 38, _STATUS.centery), 0.66)
            words = FRect(_STATUS.x + 76, _STATUS.y + 6, _STATUS.width - 94, _STATUS.height - 12)
            canvas.text(message, words, body(24, BERRY if desk.failed else INK, Align.LEFT))


class ListTakingScene(DeskScene):
    """A scene onto which a class list can be dropped or pasted."""

    def paste_list(self) -> None:
        if text := clipboard.read().strip("\r\n"):
            self.desk.read_list(text)
        else:
            self.desk.say("Nothing to paste. Copy the names first.", failed=True)

    def handle(self, given: Input) -> None:
        match given:
            case Dropped(path):
                self.desk.read_list(Path(path))
            case Key(pygame.K_v, control=True) if self._is_pasting_a_list():
                self.paste_list()
            case _:
                super().handle(given)

    def _is_pasting_a_list(self) -> bool:
        """One line, pasted in the name field, is one name."""
        return self.form.focused is not self.form.field or "\n" in clipboard.read().strip()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.desk.preview:
            self.go(Push(Route.PREVIEW))
