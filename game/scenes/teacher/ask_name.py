"""A dialog that asks what a class or a group is called."""

from collections.abc import Callable

from game.classroom.school import LONGEST_CLASS_NAME
from game.classroom.teacher.desk import Desk
from game.rules.names import clean_name
from game.scenes.teacher.confirm import BUTTONS, DETAIL, DIALOG, QUESTION
from game.scenes.teacher.desk_scene import DeskScene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.theme import MINT, SENTENCE


class AskNameScene(DeskScene):
    """A question with one field. `use` is given the name, unless the teacher cancels."""

    backdrop = None

    def __init__(
        self, state: State, desk: Desk, question: str, name: str, use: Callable[[str], object]
    ) -> None:
        super().__init__(state, desk)
        self._question = question
        self._use = use
        self._name = self.add_field(DETAIL, LONGEST_CLASS_NAME)
        self._name.fill(name)
        _left, save, cancel = BUTTONS
        self.form.add(Button(save, _("Save"), self.submit, MINT))
        self.form.add(Button(cancel, _("Cancel"), self.back))

    def submit(self) -> None:
        if name := clean_name(self._name.text):
            self._use(name)
            self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(DIALOG)
        canvas.text(self._question, QUESTION, SENTENCE)
