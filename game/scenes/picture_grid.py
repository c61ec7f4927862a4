"""The grid in which a child picks their secret pictures, and the teacher changes them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.passwords import PICTURES, Pictures
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.layout import cells, inset
from game.wording.pictures import picture_name


def draw_picture(canvas: Canvas, picture: str, area: FRect) -> None:
    canvas.fitted(f"pals/{picture}", area)


class PictureButton(Button):
    """A button that shows a pal. Its label is not drawn, but can be typed."""

    def __init__(self, area: FRect, picture: str, action: Callable[[], object]) -> None:
        super().__init__(area, picture_name(picture), action, show_label=False)
        self._picture = picture

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_picture(
            canvas, self._picture, inset(self.area, 14, 16).move(0, 2 if self.sunk else -2)
        )


class PictureGrid:
    """Twelve pals, always in the same places. `on_picked` is given each two that are picked."""

    def __init__(self, form: Form, area: FRect, on_picked: Callable[[Pictures], object]) -> None:
        self.first: str | None = None
        """The picture that has been picked, while the second is awaited."""
        self._form = form
        self._on_picked = on_picked
        self.buttons = [
            form.add(PictureButton(place, picture, partial(self._pick, picture)))
            for picture, place in zip(PICTURES, cells(area, 6, 2, gap=14), strict=True)
        ]

    def _pick(self, picture: str) -> None:
        """Picking the first picture again takes it back."""
        self._form.focus(self.buttons[0])  # The ring would show an onlooker what was picked.
        first = self.first
        self.first = None if first else picture
        if first and first != picture:
            self._on_picked((first, picture))
