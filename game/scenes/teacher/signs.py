"""The signs that the school writes for times and divide."""

from functools import partial

from pygame import FRect

from game.classroom.teacher.changes.care import set_sign
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, DeskScene
from game.state import State
from game.system.language import _
from game.ui.buttons import Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, inset, rows
from game.ui.theme import BIG, NOTE, WHITE

_TIMES, _DIVIDE = (
    rows(half, FILL, 72, 72, gap=18) for half in cells(inset(CONTENT, 60, 20), 2, gap=80)
)


class SignsScene(DeskScene):
    """Two choices for each sign, under a sum that shows the chosen one.

    The buttons say the signs in words, since any × or ÷ on them would be rewritten too.
    """

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.heading = _("Signs")
        self._add_choice(_TIMES[1], _("A cross"), "times", "×")
        self._add_choice(_TIMES[2], _("A dot"), "times", "·")
        self._add_choice(_DIVIDE[1], _("A line between two dots"), "divide", "÷")
        self._add_choice(_DIVIDE[2], _("A colon"), "divide", ":")
        self.add_back_button()

    def _add_choice(self, area: FRect, label: str, operation: str, sign: str) -> None:
        def is_chosen() -> bool:
            return bool(getattr(self.desk.arrangements.signs, operation) == sign)

        choose = partial(self.desk.change, partial(set_sign, operation, sign))
        self.form.add(Choice(area, label, choose, is_chosen))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for example, area in (("6 × 7 = 42", _TIMES[0]), ("42 ÷ 7 = 6", _DIVIDE[0])):
            canvas.box(area, WHITE, outline=4)
            canvas.text(example, area, BIG._replace(size=72))
        canvas.text(
            _("Every PC that uses this class folder writes sums this way."), FOOTER, NOTE.right
        )
