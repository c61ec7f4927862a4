"""A class list, shown for the teacher to check before it is added."""

from pathlib import Path

import pygame

from game.classroom.pupils.class_list import ClassList
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.stage.scene import Push
from game.state import State
from game.ui import clipboard
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Dropped, Input, Key
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import MINT, NOTE
from game.ui.widget import Label

_NAMES, _REMARKS = rows(CONTENT, FILL, 90, gap=6)
_MOST_REMARKS = 4


class PreviewScene(DeskScene):
    heading = "Are these your pupils?"

    def __init__(self, state: State, desk: Desk, found: ClassList) -> None:
        super().__init__(state, desk)
        self._found = found
        _space, cancel, accept = columns(FOOTER, FILL, 200, 280, gap=20)
        self.form.add(Button(accept, f"Yes, add {len(found.names):,}", self._accept, MINT))
        self.form.add(Button(cancel, "Cancel", self.back))
        names = [name.full_name for name in found.names]
        Pages(self.form, cells(_NAMES, 5, 7, gap=6), TURNERS, Label, names)

    def _accept(self) -> None:
        self.desk.import_list(self._found)
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        shown, others = self._found.remarks[:_MOST_REMARKS], self._found.remarks[_MOST_REMARKS:]
        more = f" And {len(others):,} more remarks." if others else ""
        canvas.text(" ".join(shown) + more, _REMARKS, NOTE.left)


class ListTakingScene(DeskScene):
    """A scene onto which a class list can be dropped or pasted."""

    def paste_list(self) -> None:
        if text := clipboard.read().strip("\r\n"):
            self.desk.read_list(text, self._preview)
        else:
            self.desk.say("Nothing to paste. Copy the names first.", failed=True)

    def handle(self, event: Input) -> None:
        match event:
            case Dropped(path):
                self.desk.read_list(Path(path), self._preview)
            case Key(pygame.K_v, control=True) if self._is_pasting_a_list():
                self.paste_list()
            case _:
                super().handle(event)

    def _is_pasting_a_list(self) -> bool:
        """One line, pasted in the name field, is one name."""
        return self.form.focused is not self.form.field or "\n" in clipboard.read().strip()

    def _preview(self, found: ClassList) -> None:
        self.go(Push(PreviewScene(self.state, self.desk, found)))
