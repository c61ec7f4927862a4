"""A dialog about one pupil, to rename or remove them."""

from functools import partial

from game.classroom.pupils.roster import Pupil
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.classes import MoveScene
from game.scenes.teacher.confirm import BUTTONS, DETAIL, DIALOG, QUESTION, ConfirmScene
from game.scenes.teacher.desk_scene import LONGEST_FULL_NAME, DeskScene
from game.stage.scene import Replace
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset
from game.ui.theme import CORAL, HEADING, LILAC, MINT

_LABEL, _MOVE = columns(inset(QUESTION, 0, 12), FILL, 180, gap=10)


class PupilScene(DeskScene):
    backdrop = None

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self._pupil = pupil
        self._name = self.add_field(DETAIL, LONGEST_FULL_NAME)
        self._name.fill(pupil.full_name)
        rename, remove, cancel = BUTTONS
        self.form.add(Button(rename, "Rename", self.submit, MINT))
        self.form.add(Button(remove, "Remove…", self._ask_to_remove, CORAL))
        self.form.add(Button(cancel, "Cancel", self.back))
        if desk.view.school.has_several:
            self.form.add(Button(_MOVE, "Move…", self._move, LILAC))

    def submit(self) -> None:
        if name := self._name.text.strip():
            if name != self._pupil.full_name:
                self.desk.rename(self._pupil, name)
            self.back()

    def _move(self) -> None:
        self.go(Replace(MoveScene(self.state, self.desk, self._pupil)))

    def _ask_to_remove(self) -> None:
        desk, pupil = self.desk, self._pupil
        question, warning = f"Remove {pupil.full_name}?", "Their results are deleted too."
        remove = partial(desk.remove, pupil)
        dialog = ConfirmScene(self.state, desk, question, warning, "Remove", remove)

        def show(count: int) -> None:
            dialog.warning = f"Their results ({count:,}) are deleted too."

        desk.count_results(pupil, show)
        self.go(Replace(dialog))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(DIALOG)
        canvas.text(f"Plays as {self._pupil.label}", _LABEL, HEADING.left)
