"""The last few changes to the teacher's files, and going back to one of them."""

from functools import partial

from pygame import FRect

from game.classroom.storage.versions import Version
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import ADVICE, LIST, TURNERS, DeskScene, when
from game.scenes.teacher.tiles import Status, Tile
from game.stage.scene import Push
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import LILAC, NOTE, WHITE
from game.ui.widget import Widget


class VersionsScene(DeskScene):
    """A line for each version, the latest first."""

    heading = "Earlier versions"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._advice = ""
        self.add_back_button()
        places = cells(LIST, 1, 5, gap=9)
        self._versions = Pages(self.form, places, TURNERS, self._line, list[Version]())
        self.on_return()

    def on_return(self) -> None:
        self.desk.list_versions(self._show)

    def _show(self, versions: list[Version]) -> None:
        self._versions.show(versions)
        if versions:
            self._advice = "Each line is the whole folder, for every class, just after one change."
        else:
            self._advice = "There are none yet. One is kept after each change that you make."

    def _line(self, area: FRect, version: Version) -> list[Widget]:
        tile, button = columns(area, FILL, 290, gap=12)
        return [
            Tile(tile, Status(when(version.saved), version.change, WHITE)),
            Button(button, "Go back to this…", partial(self._ask, version), LILAC),
        ]

    def _ask(self, version: Version) -> None:
        question = f"Go back to {when(version.saved)}?"
        detail = "Every class goes back. Pupils added since go to the bin, and no game is lost."
        go_back = partial(self.desk.go_back_to, version)
        self.go(Push(ConfirmScene(self.state, self.desk, question, detail, "Go back", go_back)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)
