"""A small card with a title and one line of detail, which is how the desk lists things."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.buttons import Pressable
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, rows
from game.ui.theme import INK, LABEL, NOTE
from game.ui.widget import Label


class Status(NamedTuple):
    """What one tile says."""

    name: str
    detail: str
    colour: str
    icon: str = ""


class Tile(Label):
    """The card for one status. It cannot be pressed."""

    def __init__(self, area: FRect, status: Status) -> None:
        super().__init__(area, status.name)
        self._status = status

    def draw(self, canvas: Canvas) -> None:
        _draw_card(canvas, self.area, self._status)


class PressableTile(Pressable):
    """The card for one status, which opens more about it."""

    def __init__(self, area: FRect, status: Status, action: Callable[[], object]) -> None:
        super().__init__(area, status.name, action)
        self._status = status

    def draw(self, canvas: Canvas) -> None:
        self.draw_focus_ring(canvas, inset(self.area, 4))
        _draw_card(canvas, self.area, self._status, outline=4 if self.hovered else 2)


def _draw_card(canvas: Canvas, area: FRect, status: Status, outline: int = 2) -> None:
    top, detail = rows(inset(area, 7, 3), FILL, FILL, gap=4)
    name, icon = columns(top, FILL, 28 if status.icon else 0)
    canvas.box(area, status.colour, radius=10, outline=outline)
    canvas.text(status.name, name, LABEL.left)
    canvas.text(status.detail, detail, NOTE.coloured(INK).left)
    if status.icon:
        canvas.icon(status.icon, icon.center, 26)
