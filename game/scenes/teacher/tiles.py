"""A small card with a title and one line of detail, which is how the desk lists things."""

from typing import NamedTuple

from pygame import FRect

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
        status = self._status
        top, detail = rows(inset(self.area, 12, 5), FILL, FILL)
        name, icon = columns(top, FILL, 28 if status.icon else 0)
        canvas.box(self.area, status.colour, radius=10, outline=2)
        canvas.text(status.name, name, LABEL.left)
        canvas.text(status.detail, detail, NOTE.coloured(INK).left)
        if status.icon:
            canvas.icon(status.icon, icon.center, 26)
