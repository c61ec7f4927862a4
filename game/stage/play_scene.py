"""What scenes do during a game and just after it, and the question before one is left."""

from game.stage.scene import Home, Pop, Push, Scene
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.layout import FILL, STAGE, around, cells, columns, inset, rows
from game.ui.theme import BIG, CORAL, MINT
from game.wording.language import _

_PANEL = around(STAGE.center, 760, 380)
_QUESTION, _BUTTONS = rows(inset(_PANEL, 50, 30), FILL, 84, gap=10)
_FOX, _WORDS = columns(_QUESTION, 200, FILL, gap=20)


class PlayScene(Scene):
    def back(self) -> None:
        self.go(Push(LeaveScene(self, _("Leave this game?"))))


class AfterPlayScene(Scene):
    _still_answering = False

    def handle(self, event: Input) -> None:
        """A child who was still typing an answer did not mean the Enter after it for a button."""
        if isinstance(event, Typed) and event.as_number.isdecimal():
            self._still_answering = True
        elif isinstance(event, Key) and event.is_enter and self._still_answering:
            self._still_answering = False
        else:
            super().handle(event)


class LeaveScene(Scene):
    """Like any dialog, it stops the game's clock."""

    def __init__(self, playing: Scene, heading: str) -> None:
        super().__init__(playing.state)
        self._playing, self._heading = playing, heading
        stay, leave = cells(_BUTTONS, 2, gap=30)
        self.form.add(Button(stay, _("Keep playing"), self.back, MINT))
        self.form.add(Button(leave, _("Leave"), self._leave, CORAL))

    def _leave(self) -> None:
        """Go back to the star map if the game began there, and otherwise to the hall."""
        self.state.give_up()
        self._playing.go(Pop() if self.state.planet else Home())
        self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.sprite("fox/think", _FOX.center)
        canvas.text(self._heading, _WORDS, BIG)
