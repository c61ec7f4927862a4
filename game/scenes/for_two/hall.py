"""The hall behind "2 players": a cabinet for each game for two, and both names."""

from functools import partial
from typing import Any

from game.games import GAMES_FOR_TWO
from game.rules.sides import Side
from game.scenes.cabinets import Cabinets
from game.scenes.for_two.instructions import InstructionsForTwoScene
from game.scenes.name import NameScene, with_two_names
from game.stage.for_two.badges import COLOURS, FACES
from game.stage.game import Game
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Push, Replace, Scene
from game.state import State
from game.system.language import _, language_in_use
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.layout import FILL, columns, inset, rows
from game.ui.theme import LILAC
from game.wording import common

_FLOOR, _FOOT = rows(PAGE, FILL, 84, gap=24)
_LEFT, _SWAP, _RIGHT = columns(inset(_FOOT, 20, 0), FILL, 270, FILL, gap=24)


class HallForTwoScene(Scene):
    """Where two players choose a game. With `opening`, it goes straight on to that one."""

    backdrop = "hall"
    preload = ("how-to/*",)

    def __init__(self, state: State, opening: Game[Any] | None = None) -> None:
        super().__init__(state)
        self._cabinets = Cabinets(self, GAMES_FOR_TWO, inset(_FLOOR, 90, 0), self._choose)
        self._names = [
            self.form.add(Button(area, "", partial(self._ask, side), COLOURS[side], FACES[side]))
            for side, area in zip(Side, (_LEFT, _RIGHT), strict=True)
        ]
        self._swap = self.form.add(
            Button(_SWAP, _("Swap sides"), self._swap_sides, LILAC, "icons/swap")
        )
        self.add_back_button()
        self.on_return()
        if opening:
            self._open(opening)

    def on_return(self) -> None:
        self.refusal = ""
        self._show_names()
        if self.form.focused in (*self._names, self._swap):
            self.form.focus(self.form.widgets[0])  # So that the next Enter opens a game.

    def _show_names(self) -> None:
        for button, name in zip(self._names, self.state.names, strict=True):
            button.label = name or _("Who are you?")
        self._swap.visible = not self.state.are_teams

    def _ask(self, side: Side) -> None:
        self.go(Push(NameScene(self.state, side=side)))

    def _swap_sides(self) -> None:
        """Let them take turns at the mouse, on a laptop with no numpad."""
        self.state.swap_sides()
        self._show_names()

    def _is_open(self, game: Game[Any]) -> bool:
        return all(self.state.session.offer_to(side).allows_game(game.name) for side in Side)

    def _choose(self, game: Game[Any]) -> None:
        if self._is_open(game):
            self._open(game)
        else:
            self.refuse(common.not_on_offer())

    def _open(self, game: Game[Any]) -> None:
        self.go(Push(with_two_names(self.state, partial(InstructionsForTwoScene, game=game))))

    def handle(self, event: Input) -> None:
        if not self._cabinets.take_shortcut(event):
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._cabinets.update()
        if self.language != language_in_use() and self.request is None:
            self.go(Replace(HallForTwoScene(self.state)))

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.refusal or _("2 players"))
        self._cabinets.draw(canvas, self._is_open)
