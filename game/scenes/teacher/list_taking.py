"""Taking a class list that is dropped on the window, or pasted."""

from pathlib import Path

import pygame

from game.classroom.teacher.preview import Preview
from game.scenes.teacher.desk_scene import DeskScene
from game.scenes.teacher.preview import PreviewScene
from game.stage.scene import Push
from game.system.language import _
from game.ui import clipboard
from game.ui.inputs import Dropped, Input, Key


class ListTakingScene(DeskScene):
    """A scene onto which a class list can be dropped or pasted."""

    def paste_list(self) -> None:
        if text := clipboard.read().strip("\r\n"):
            self.desk.read_list(text, self._preview)
        else:
            self.refuse(_("Nothing to paste. Copy the names first."))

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

    def _preview(self, preview: Preview) -> None:
        self.go(Push(PreviewScene(self.state, self.desk, preview)))
