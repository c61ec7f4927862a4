"""A closer look at one child, opened by a click on their tile."""

from collections.abc import Sequence

from game.classroom.teacher.desk import Desk
from game.scenes.teacher.desk_scene import ADVICE, LIST, TURNERS, DeskScene
from game.scenes.teacher.tiles import Status, Tile
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import cells
from game.ui.pages import Pages
from game.ui.theme import NOTE


class DetailsScene(DeskScene):
    """A sentence, and a tile for each of a child's misses or attempts."""

    def __init__(
        self, state: State, desk: Desk, name: str, summary: str, tiles: Sequence[Status]
    ) -> None:
        super().__init__(state, desk)
        self.heading = name
        self._summary = summary
        self.add_back_button()
        Pages(self.form, cells(LIST, 3, 5, gap=9), TURNERS, Tile, tiles)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._summary, ADVICE, NOTE.left)
