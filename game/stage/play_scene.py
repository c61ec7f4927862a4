"""A scene in which a game is under way, and the question before it is left."""

from typing import Any

from game.play import Origin, Start
from game.stage.scene import Home, Pop, Push, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, cells, columns, inset, rows
from game.ui.theme import BIG, CORAL, MINT
from game.wording.typed import no_words, play_words, yes_words

_PANEL = around(STAGE.center, 760, 380)
_QUESTION, _BUTTONS = rows(inset(_PANEL, 50, 30), FILL, 84, gap=10)
_FOX, _WORDS = columns(_QUESTION, 200, FILL, gap=20)


class PlayScene(Scene):
    """A scene in which a game is under way, so that going back asks first."""

    def __init__(self, state: State, start: Start[Any]) -> None:
        super().__init__(state)
        self._returns_to = start.returns_to

    def back(self) -> None:
        self.go(Push(LeaveScene(self)))

    def pause(self) -> None:
        self.go(Push(LeaveScene(self, is_a_pause=True)))

    def leave(self) -> None:
        """Give the game up, and go back to where it was started from."""
        self.state.give_up()
        self.go(Pop() if self._returns_to in (Origin.STAR_MAP, Origin.HALL_FOR_TWO) else Home())


class LeaveScene(Scene):
    """The dialog over a game that is paused or may be left. It stops the game's clock."""

    def __init__(self, playing: PlayScene, is_a_pause: bool = False) -> None:
        super().__init__(playing.state)
        self._playing = playing
        self._heading = _("Paused") if is_a_pause else _("Leave this game?")
        left, right = cells(_BUTTONS, 2, gap=30)
        stay = self.form.add(Button(left, _("Keep playing"), self.back, MINT))
        leave = self.form.add(Button(right, _("Leave"), self._leave, CORAL))
        stay.also_called = play_words()
        if not is_a_pause:  # "Paused" is no question, so "yes" could mean either.
            stay.also_called += no_words()
            leave.also_called = yes_words()

    def _leave(self) -> None:
        self._playing.leave()
        self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.sprite("fox/think", _FOX.center)
        canvas.text(self._heading, _WORDS, BIG)
