"""The question before a change that a teacher would not want to make by accident."""

from collections.abc import Callable

from game.classroom.teacher.desk import Desk
from game.scenes.teacher.desk_scene import DeskScene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, cells, inset, rows
from game.ui.theme import CORAL, HEADING, PLUM, SENTENCE

DIALOG = around(STAGE.center, 860, 360)
QUESTION, DETAIL, _FOOT = rows(inset(DIALOG, 40, 30), FILL, 76, 74, gap=26)
BUTTONS = cells(_FOOT, 3, gap=24)


class ConfirmScene(DeskScene):
    """A dialog with Cancel, and a button that says `verb` and calls `act`."""

    backdrop = None

    def __init__(
        self,
        state: State,
        desk: Desk,
        question: str,
        detail: str,
        verb: str,
        act: Callable[[], object],
    ) -> None:
        super().__init__(state, desk)
        self._question = question
        self._detail = detail
        self._act = act
        # Cancel lies where "Remove…" was, so that clicking twice removes nobody.
        _left, cancel, confirm = BUTTONS
        self.form.add(Button(cancel, _("Cancel"), self.back))
        self.form.add(Button(confirm, verb, self._confirm, CORAL))

    def _confirm(self) -> None:
        self._act()
        self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(DIALOG)
        canvas.text(self._question, QUESTION, HEADING)
        canvas.text(self._detail, DETAIL, SENTENCE.coloured(PLUM))
