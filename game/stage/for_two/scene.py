"""The scene that every game for two is built on."""

from abc import ABC, abstractmethod
from typing import Any

from game.play import Start
from game.rules.sides import Side
from game.stage.for_two.console import Console
from game.stage.play_scene import PlayScene
from game.state import State
from game.ui.inputs import Input, Touch
from game.ui.shared_keyboard import SideKey


class SceneForTwo(PlayScene, ABC):
    """A game over a console with two desks. Each number that is entered comes to `answer`."""

    is_for_two = True

    def __init__(self, state: State, start: Start[Any]) -> None:
        super().__init__(state, start)
        self.console = self.form.add(Console(self.motion, start.names, self._go))

    @abstractmethod
    def answer(self, side: Side, number: int) -> None:
        """Take the number that one player has entered."""

    def go_with_nothing(self, side: Side) -> None:
        """One player has pressed their key for "go" with an empty field."""

    def handle(self, event: Input) -> None:
        if isinstance(event, SideKey | Touch):
            self.console.handle(event)
        else:
            super().handle(event)

    def _go(self, side: Side, number: int | None) -> None:
        if number is None:
            self.go_with_nothing(side)
        else:
            self.answer(side, number)
