"""What the teacher's scenes share: the desk, a heading, and a line that reports what happened."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.classroom.teacher.words import date_and_time
from game.message import plural_message
from game.stage import parts
from game.stage.scene import Push, Request, Scene
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.layout import FILL, columns, inset, rows
from game.ui.theme import BERRY, CREAM, INK, LABEL, NOTE, SKY
from game.ui.viewport import Area
from game.wording.common import number

LONGEST_FULL_NAME = 80
PAGE, _STATUS = rows(parts.PAGE, FILL, 66, gap=14)
CONTENT, _FOOT = rows(inset(PAGE, 26, 16), FILL, 66, gap=10)
_PREVIOUS, _NEXT, FOOTER = columns(_FOOT, 88, 88, FILL, gap=10)
TURNERS = _PREVIOUS, _NEXT
ADVICE, LIST = rows(CONTENT, 60, FILL, gap=16)
_CLASS = columns(inset(parts.TOP_BAR, 26, 24), FILL, 210)[1]


class DeskScene(Scene):
    """A screen of the teacher's desk."""

    backdrop: str | None = "study"
    heading = ""
    """A fixed one is a `Message`, since a class is made before the language is known."""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state)
        self.desk = desk
        if not desk.errands.failed:
            desk.say("")  # Good news is stale on another screen.

    def add_field(self, area: Area, longest: int, placeholder: str = "") -> TextField:
        """Add a field whose Enter calls `submit`."""
        too_long = plural_message(
            "This field holds up to {count} character.",
            "This field holds up to {count} characters.",
            longest,
        )
        refuse = partial(self.refuse, too_long)
        return self.form.add(TextField(area, self.submit, refuse, longest, False, placeholder))

    def open(self, make_scene: Callable[[State, Desk], Scene]) -> None:
        self.desk.say("")  # If the trouble is still there, the refresh will find it again.
        self.desk.refresh()
        self.go(Push(make_scene(self.state, self.desk)))

    def refuse(self, message: str) -> None:
        """Say what is wrong on this screen. Unlike trouble with a file, it is left behind here."""
        super().refuse(message)
        self.desk.say(message, failed=True)

    def go(self, request: Request) -> None:
        if self.refusal and self.desk.errands.message == self.refusal:
            self.desk.say("")
        super().go(request)

    def submit(self) -> None:
        """Act on what is in the scene's field."""

    def draw(self, canvas: Canvas) -> None:
        parts.draw_heading(canvas, translated(self.heading))
        self.draw_page(canvas, PAGE)
        desk = self.desk
        if desk.view.school.is_named:
            canvas.box(_CLASS, SKY, radius=24, outline=4)
            canvas.text(translated(desk.view.own.title), inset(_CLASS, 14, 4), LABEL)
        if desk.errands.busy:
            _draw_status(canvas, "cloud-wait", _("Working…"), INK)
        elif desk.errands.failed:
            _draw_status(canvas, "cross", desk.errands.message, BERRY)
        elif desk.view.warning:
            _draw_status(canvas, "question", desk.view.warning, BERRY)
        elif desk.errands.message:
            _draw_status(canvas, "tick", desk.errands.message, INK)

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        canvas.panel(page)


def _draw_status(canvas: Canvas, sign: str, message: str, colour: str) -> None:
    icon, words = columns(inset(_STATUS, 12, 5), 56, FILL, gap=8)
    canvas.box(_STATUS, CREAM, outline=4)
    canvas.icon(f"icons/{sign}", icon.center, 42)
    canvas.text(translated(message), words, NOTE.coloured(colour).left)


def count_of_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=number(count))


def when(moment: datetime) -> str:
    """Return such as "7 September 2026, 09:15"."""
    return translated(date_and_time(moment))
