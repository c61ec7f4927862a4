"""A dialog that tells a student what went wrong in their file."""

from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, columns, inset, rows
from game.ui.theme import MINT, SENTENCE

_PANEL = around(STAGE.center, 1060, 440)
_ABOVE, _FOOT = rows(inset(_PANEL, 36, 28), FILL, 76, gap=14)
_ROBOT, _WORDS = columns(_ABOVE, 220, FILL, gap=16)


class MistakeScene(Scene):
    """The robot shrugs beside the message."""

    def __init__(self, state: State, mistake: str) -> None:
        super().__init__(state)
        self._mistake = mistake
        self.form.add(Button(around(_FOOT.center, 280, _FOOT.height), _("Done"), self.back, MINT))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.sprite("robot/shrug", _ROBOT.center)
        canvas.text(self._mistake, _WORDS, SENTENCE.left)
