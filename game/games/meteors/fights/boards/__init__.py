"""How each fight looks. Start with `board.py`, and then read `frames.py`."""

from typing import Any

from game.games.meteors.fights.boards.balloons import BalloonsBoard
from game.games.meteors.fights.boards.board import Board
from game.games.meteors.fights.boards.frames import FramesBoard
from game.games.meteors.fights.boards.mixed import MixedBoard
from game.games.meteors.fights.boards.number_line import NumberLineBoard
from game.games.meteors.fights.boards.rock import RockBoard
from game.games.meteors.fights.boards.shells import ShellsBoard
from game.rules.fights import BALLOONS, FRAMES, MIXED, NUMBER_LINE, ROCK, SHELLS
from game.rules.fights.fight import Fight

BOARDS: dict[Fight, type[Board[Any]]] = {
    FRAMES: FramesBoard,
    SHELLS: ShellsBoard,
    NUMBER_LINE: NumberLineBoard,
    BALLOONS: BalloonsBoard,
    ROCK: RockBoard,
    MIXED: MixedBoard,
}
