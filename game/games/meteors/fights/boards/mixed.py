"""Beyond: a washing machine made of the other five, which takes turns at their puzzles."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.games.meteors.fights.boards.balloons import BalloonsBoard
from game.games.meteors.fights.boards.board import Board, View
from game.games.meteors.fights.boards.frames import FramesBoard
from game.games.meteors.fights.boards.number_line import TIP, NumberLineBoard
from game.games.meteors.fights.boards.rock import RockBoard
from game.games.meteors.fights.boards.shells import HULL, ShellsBoard
from game.games.meteors.fights.machine import Design, Stop
from game.rules.fights.balloons import Balloons
from game.rules.fights.fight import Move, Puzzle
from game.rules.fights.frames import Frames
from game.rules.fights.number_line import NumberLine
from game.rules.fights.rock import Rock
from game.rules.fights.shells import Shells
from game.rules.translatable import N_
from game.ui.canvas import Canvas
from game.ui.layout import around, cells, inset
from game.ui.motion import Motion
from game.ui.theme import CREAM, SUN
from game.ui.viewport import Point

_TURNS: dict[type[Puzzle], tuple[type[Board[Any]], str]] = {
    Frames: (FramesBoard, "fights/sweet"),
    Shells: (ShellsBoard, "fights/coconut"),
    NumberLine: (NumberLineBoard, "fights/crosshair"),
    Balloons: (BalloonsBoard, "fights/balloon-red"),
    Rock: (RockBoard, "fights/pebble"),
}
"""Each kind of puzzle in its turn, with its board and its picture in the programme."""

_PROGRAMME = FRect(14, 236, 244, 56)
_DOOR_DROP = 50
_OWN_TIP = 190
"""How far below the machine's middle the tip of its cone is."""


class MixedBoard(Board[Puzzle]):
    """It hands each puzzle to that puzzle's own board, beside a programme of all five."""

    world = "laundry"
    # The number line leaves the least room, so the rocket keeps to its place there throughout.
    rocket_place = NumberLineBoard.rocket_place
    rocket_size = NumberLineBoard.rocket_size
    pal_places = NumberLineBoard.pal_places
    praise_place = (200, 570)
    things_to_click = ShellsBoard.things_to_click
    things_to_ask_about = BalloonsBoard.things_to_ask_about
    design = Design(
        name="washer",
        place=(HULL[0], HULL[1] - _DOOR_DROP),
        seat=(0, -204),
        baron_size=0.68,
        face_height=90,
        last_words=N_("I have shrunk in the wash!"),
        flight=(Stop(0, 0, -60), Stop(0.2, -20, -10), Stop(0.35, -30, -34), Stop(0.5, -40, -10)),
    )

    def __init__(self, motion: Motion) -> None:
        super().__init__(motion)
        self._boards = {kind: board(motion) for kind, (board, _picture) in _TURNS.items()}

    def _board_for(self, puzzle: Puzzle) -> Board[Any]:
        return self._boards[type(puzzle)]

    def instruction(self, view: View[Puzzle]) -> str:
        return self._board_for(view.puzzle).instruction(view)

    def refusal(self, view: View[Puzzle], number: int) -> str:
        return self._board_for(view.puzzle).refusal(view, number)

    def why_not(self, puzzle: Puzzle, move: Move) -> str:
        return self._board_for(puzzle).why_not(puzzle, move)

    def solved(self, puzzle: Puzzle, move: Move) -> str:
        return self._board_for(puzzle).solved(puzzle, move)

    def target(self, puzzle: Puzzle, move: Move) -> Point:
        return self._board_for(puzzle).target(puzzle, move)

    def clickable(self, puzzle: Puzzle) -> Sequence[FRect]:
        return self._board_for(puzzle).things_to_click

    def askable(self, puzzle: Puzzle) -> Sequence[FRect]:
        return self._board_for(puzzle).things_to_ask_about

    def number_on(self, puzzle: Puzzle, index: int) -> int:
        return self._board_for(puzzle).number_on(puzzle, index)

    def advice(self, puzzle: Puzzle, index: int) -> str:
        return self._board_for(puzzle).advice(puzzle, index)

    def machine_place(self, puzzle: Puzzle) -> Point:
        if isinstance(puzzle, NumberLine):
            return self._board_for(puzzle).machine_place(puzzle)
        return self.design.place

    def machine_zoom(self, puzzle: Puzzle) -> float:
        """It shrinks to stand on the number line by its cone, as the ice cream did."""
        return TIP / _OWN_TIP if isinstance(puzzle, NumberLine) else 1

    def draw_behind(self, canvas: Canvas, view: View[Puzzle]) -> None:
        self._board_for(view.puzzle).draw_behind(canvas, view)

    def draw(self, canvas: Canvas, view: View[Puzzle]) -> None:
        if isinstance(view.puzzle, Shells):  # Its door is the hull, and has the number to make.
            canvas.box(around(HULL, 120, 120), CREAM, radius=60, outline=5)
        self._board_for(view.puzzle).draw(canvas, view)
        _draw_programme(canvas, view.puzzle)


def _draw_programme(canvas: Canvas, puzzle: Puzzle) -> None:
    """Show the five kinds in their order. The one whose turn it is stands out on a tile."""
    canvas.box(_PROGRAMME, CREAM, radius=22, outline=4)
    places = cells(inset(_PROGRAMME, 8, 6), len(_TURNS))
    for (kind, (_board, picture)), place in zip(_TURNS.items(), places, strict=True):
        if isinstance(puzzle, kind):
            canvas.box(place.inflate(8, 24), SUN, radius=16, outline=4)
        canvas.fitted(picture, place)
