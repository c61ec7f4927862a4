"""What every fight's board has, and the pieces that several of them draw."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.games.meteors.fights.machine import Design
from game.rules.fights.fight import Move, Puzzle
from game.rules.sides import Side
from game.stage.answer_bar import WORLD
from game.ui.canvas import Canvas
from game.ui.layout import around, inset
from game.ui.motion import Motion
from game.ui.theme import BIG, CREAM, MINT
from game.ui.viewport import Point

BREAKING_SECONDS = 0.6
SHOT_LANDS_AT = 0.24
"""How far through a puzzle's breaking the shot reaches it."""

AnyPuzzle = TypeVar("AnyPuzzle", bound=Puzzle)


@dataclass(frozen=True)
class View(Generic[AnyPuzzle]):
    """A puzzle as it stands on the screen."""

    puzzle: AnyPuzzle
    loaded: Move
    """The player's own numbers."""
    shown: Move | None
    """A right move to draw: the one that has just hit, a correction, or a hint."""
    breaking: float | None = None
    """After a hit this runs from 0 to 1, while the puzzle is seen to break."""
    is_a_hint: bool = False
    """The move that is shown is still to be made."""
    asked_about: int | None = None
    """Which of the board's `things_to_ask_about` was last clicked."""


class Board(ABC, Generic[AnyPuzzle]):
    """Draws one fight's puzzles, and has its words. It keeps nothing, and is told what to draw."""

    design: Design
    world: str
    rocket_place: Point = (170, 390)
    rocket_size = 0.85
    side = Side.LEFT
    """Whose rocket it is. One on the right faces left."""
    pie_starts_at: Point = (1210, WORLD.bottom - 38)
    pal_places: Sequence[Point] = ((74, 284), (74, 524))
    pal_size = 0.8
    praise_place: Point = (220, 520)
    things_to_click: Sequence[FRect] = ()
    things_to_ask_about: Sequence[FRect] = ()
    """A click on one of these is no move, and brings its `advice`."""

    def __init__(self, motion: Motion) -> None:
        self.motion = motion

    @abstractmethod
    def instruction(self, view: View[AnyPuzzle]) -> str:
        """Say what to do now."""

    @abstractmethod
    def refusal(self, view: View[AnyPuzzle], number: int) -> str:
        """Say what is wanted, after a number that is not one of the choices."""

    @abstractmethod
    def why_not(self, puzzle: AnyPuzzle, move: Move) -> str:
        """Say what was wrong with a move, while a right one is drawn."""

    @abstractmethod
    def solved(self, puzzle: AnyPuzzle, move: Move) -> str:
        """Write a right move as a sum."""

    @abstractmethod
    def target(self, puzzle: AnyPuzzle, move: Move) -> Point:
        """Return where a right move's shot lands."""

    @abstractmethod
    def draw(self, canvas: Canvas, view: View[AnyPuzzle]) -> None:
        """Draw the puzzle, in front of the machine."""

    def draw_behind(self, canvas: Canvas, view: View[AnyPuzzle]) -> None:
        """Draw whatever joins the puzzle to the machine."""

    def machine_place(self, puzzle: AnyPuzzle) -> Point:
        return self.design.place

    def machine_zoom(self, puzzle: AnyPuzzle) -> float:
        return 1

    def clickable(self, puzzle: AnyPuzzle) -> Sequence[FRect]:
        """Return the `things_to_click`, if this puzzle has them."""
        return self.things_to_click

    def askable(self, puzzle: AnyPuzzle) -> Sequence[FRect]:
        """Return the `things_to_ask_about`, if this puzzle has them."""
        return self.things_to_ask_about

    def number_on(self, puzzle: AnyPuzzle, index: int) -> int:
        """Return the number that a click on one of `things_to_click` enters."""
        raise NotImplementedError("this board has nothing to click")

    def advice(self, puzzle: AnyPuzzle, index: int) -> str:
        """Say what to type, after a click on one of `things_to_ask_about`."""
        raise NotImplementedError("this board has nothing to ask about")


def draw_sum(canvas: Canvas, text: str, area: FRect, is_solved: bool = False) -> None:
    """Draw a sum on a card, which turns green and wears a tick once it is solved."""
    canvas.box(area, MINT if is_solved else CREAM, outline=4)
    canvas.text(text, inset(area, 16, 3), BIG)
    if is_solved:
        canvas.icon("icons/tick", area.topright, 48)


def draw_number(canvas: Canvas, number: object, centre: Point, size: float = 62) -> None:
    """Write a number in the middle of something round."""
    canvas.text(str(number), around(centre, 1.3 * size, size), BIG)
