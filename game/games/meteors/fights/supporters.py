"""The pals who flew the run. They stay beside the rocket in the fight, and leap at each hit."""

from collections.abc import Sequence
from typing import Any

from game.games.meteors.fights.boards.board import Board
from game.rules.fights.events import Event, FightEnded, Hit
from game.rules.sides import Side
from game.ui.canvas import Canvas
from game.ui.motion import Motion, hop

_SECONDS_A_LEAP = 0.5
_LEAPS_AT_A_WIN = 6
_LEAP_HEIGHT = 30


class Supporters:
    """The pals in their craft. Their powers are for meteors, so here they only cheer."""

    def __init__(self, motion: Motion, board: Board[Any], names: Sequence[str]) -> None:
        self._motion = motion
        self._board = board
        self._names = names
        self._leaps = 0
        self._cheering = motion.effect(0)

    def react(self, event: Event) -> None:
        match event:
            case Hit():
                self._cheer(leaps=1)
            case FightEnded(won=True):
                self._cheer(_LEAPS_AT_A_WIN)

    def draw(self, canvas: Canvas) -> None:
        leap = _LEAP_HEIGHT * hop(self._cheering.progress, self._leaps)
        seats = zip(self._names, self._board.pal_places, strict=False)
        for seat, (name, (x, y)) in enumerate(seats):
            bob = 4 * self._motion.sway(1.9, seat / 3)
            faces_left = self._board.side is Side.RIGHT
            place = x, y + bob - leap
            canvas.sprite(f"pals/{name}-craft", place, self._board.pal_size, flip=faces_left)

    def _cheer(self, leaps: int) -> None:
        self._leaps = leaps
        self._cheering = self._motion.effect(leaps * _SECONDS_A_LEAP)
