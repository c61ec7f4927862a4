"""What every widget has in common."""

from abc import ABC, abstractmethod

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.theme import SUN, WHITE, body
from game.ui.viewport import Area


class Widget(ABC):
    """Something to press or type in. Its `Form` sets `focused`, `hovered` and `pressed`."""

    focusable = True

    def __init__(self, area: Area) -> None:
        self.area = FRect(area)
        self.visible = True
        self.focused = False
        self.hovered = False
        self.pressed = False

    @abstractmethod
    def handle(self, event: Input) -> bool:
        """Act on an input, and tell whether it was of any use."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_focus_ring(self, canvas: Canvas, area: Area) -> None:
        """Ring the focused widget. The yellow shows on a backdrop, and its dark edge on a panel."""
        if self.focused:
            canvas.box(area.inflate(16, 16), SUN, radius=26, outline=2.5)


class Label(Widget):
    """Text in a box, for lists that are only read."""

    focusable = False

    def __init__(self, area: Area, text: str) -> None:
        super().__init__(area)
        self.text = text

    def handle(self, event: Input) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.area, WHITE, radius=10, outline=2)
        canvas.text(self.text, self.area.inflate(-14, -4), body(22))
