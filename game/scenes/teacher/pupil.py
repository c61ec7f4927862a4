"""Two dialogs about one pupil: renaming, and the question before removing."""

from pygame import FRect

from game.classroom.roster import Pupil
from game.scenes.routes import Pop, Replace, Route
from game.scenes.teacher.desk_scene import LONGEST_FULL_NAME, DeskScene
from game.state import State, expect
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.theme import CORAL, MINT, PLUM, body, display
from game.ui.viewport import around, row

_PANEL = around((640, 360), 860, 360)
_BUTTONS = row(3, (640, 466), 244, 74, 24)


class PupilScene(DeskScene):
    backdrop = None

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._pupil = expect(self.desk.chosen, Pupil)
        self._name = self.add_field(around((640, 350), 780, 72), LONGEST_FULL_NAME)
        self._name.fill(self._pupil.full_name)
        rename, remove, cancel = _BUTTONS
        self.form.add(Button(rename, "Rename", self.submit, MINT))
        self.form.add(Button(remove, "Remove…", self.going(Replace(Route.REMOVE_PUPIL)), CORAL))
        self.form.add(Button(cancel, "Cancel", self.back))

    def submit(self) -> None:
        if name := self._name.text.strip():
            if name != self._pupil.full_name:
                self.desk.rename(self._pupil, name)
            self.go(Pop())

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.text(f"Plays as {self._pupil.label}", FRect(250, 204, 780, 80), display(38))


class RemovePupilScene(DeskScene):
    backdrop = None

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._pupil = expect(self.desk.chosen, Pupil)
        # Keep lies where "Remove…" was, so that clicking twice deletes nobody.
        _left, keep, remove = _BUTTONS
        self.form.add(Button(keep, "Keep", self.back))
        self.form.add(Button(remove, "Remove", self._remove, CORAL))

    def _remove(self) -> None:
        self.desk.remove(self._pupil)
        self.go(Pop())

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.text(f"Remove {self._pupil.full_name}?", FRect(250, 204, 780, 100), display(38))
        count = self.desk.chosen_results
        results = "Their results" if count is None else f"Their results ({count:,})"
        warning = f"{results} are deleted too. This cannot be undone."
        canvas.text(warning, FRect(250, 316, 780, 80), body(27, PLUM))
