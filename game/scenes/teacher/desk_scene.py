"""What the teacher's scenes share: the desk, a heading, and a line that reports what happened."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.stage import parts
from game.stage.scene import Push, Request, Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.layout import FILL, columns, inset, rows
from game.ui.theme import BERRY, CREAM, INK, LABEL, NOTE, SKY
from game.ui.viewport import Area

LONGEST_FULL_NAME = 80
PAGE, _STATUS = rows(parts.PAGE, FILL, 66, gap=14)
CONTENT, _FOOT = rows(inset(PAGE, 26, 16), FILL, 66, gap=10)
_PREVIOUS, _NEXT, FOOTER = columns(_FOOT, 88, 88, FILL, gap=10)
TURNERS = _PREVIOUS, _NEXT
ADVICE, LIST = rows(CONTENT, 60, FILL, gap=16)
_CLASS = columns(inset(parts.TOP_BAR, 26, 24), FILL, 210)[1]


class DeskScene(Scene):
    backdrop: str | None = "study"
    heading = ""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state)
        self.desk = desk
        if not desk.failed:
            desk.say("")  # Good news is stale on another screen.

    def add_field(self, area: Area, longest: int, placeholder: str = "") -> TextField:
        """Add a field whose Enter calls `submit`."""
        too_long = f"This field holds up to {longest} characters."

        return self.form.add(
            TextField(
                area, self.submit, partial(self.refuse, too_long), longest, False, placeholder
            )
        )

    def open(self, make_scene: Callable[[State, Desk], Scene]) -> None:
        self.go(Push(make_scene(self.state, self.desk)))

    def refuse(self, message: str) -> None:
        """Say what is wrong on this screen. Unlike trouble with a file, it is left behind here."""
        super().refuse(message)
        self.desk.say(message, failed=True)

    def go(self, request: Request) -> None:
        if self.refusal and self.desk.message == self.refusal:
            self.desk.say("")
        super().go(request)

    def submit(self) -> None:
        """Act on what is in the scene's field."""

    def draw(self, canvas: Canvas) -> None:
        parts.draw_heading(canvas, self.heading)
        self.draw_page(canvas, PAGE)
        desk = self.desk
        if desk.view.school.is_named:
            canvas.box(_CLASS, SKY, radius=24, outline=4)
            canvas.text(desk.view.own.name, inset(_CLASS, 14, 4), LABEL)
        if message := "Working…" if desk.busy else desk.message:
            icon, words = columns(inset(_STATUS, 12, 5), 56, FILL, gap=8)
            sign = "cloud-wait" if desk.busy else "cross" if desk.failed else "tick"
            canvas.box(_STATUS, CREAM, outline=4)
            canvas.icon(f"icons/{sign}", icon.center, 42)
            canvas.text(message, words, NOTE.coloured(BERRY if desk.failed else INK).left)

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        canvas.panel(page)
