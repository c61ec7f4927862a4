"""To 100: a flying ice cream, which stands on the number line by the tip of its cone."""

from pygame import FRect

from game.games.meteors.fights.boards.board import Board, View
from game.games.meteors.fights.machine import Design, Stop
from game.rules.fights.fight import Move
from game.rules.fights.number_line import LENGTH, NEAR_ENOUGH, NumberLine
from game.rules.translatable import N_
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import around, inset
from game.ui.motion import mix
from game.ui.theme import CORAL, HEADING, INK, LABEL, MINT, SUN
from game.ui.viewport import Point

_RULER = FRect(270, 456, 950, 84)
_LEFT = 320
_RIGHT = 1166
_LINE_Y = 480
TIP = 148
"""How far below the machine's middle its tip is."""


def _x_of(number: int, line: NumberLine) -> float:
    return mix(_LEFT, _RIGHT, line.share_at(number))


class NumberLineBoard(Board[NumberLine]):
    """The line, with a question mark where the cone touches it."""

    world = "ice"
    # The line leaves room at its left for the rocket and the pals, below the machine's wings.
    rocket_place = (150, 470)
    rocket_size = 0.75
    pal_places = ((66, 372), (66, 568))
    praise_place = (640, 160)
    design = Design(
        name="cone",
        place=(900, _LINE_Y - TIP - 8),
        seat=(0, -150),
        baron_size=0.55,
        face_height=20,
        last_words=N_("Brrr! Brain freeze!"),
        flight=(
            Stop(0, 0, 0),
            Stop(0.15, 0, 60),
            Stop(0.5, -110, 60),
            Stop(0.8, 80, 60),
            Stop(1, 0, 60),
        ),
    )

    def instruction(self, view: View[NumberLine]) -> str:
        return _("What number is he on?")

    def refusal(self, view: View[NumberLine], number: int) -> str:
        line = view.puzzle
        return _("He is between {low} and {high}.").format(low=line.start, high=line.end)

    def why_not(self, puzzle: NumberLine, move: Move) -> str:
        return self.solved(puzzle, move)

    def solved(self, puzzle: NumberLine, move: Move) -> str:
        return _("He is on {number}!").format(number=puzzle.place)

    def target(self, puzzle: NumberLine, move: Move) -> Point:
        return _x_of(move[0], puzzle), _LINE_Y - 60

    def machine_place(self, puzzle: NumberLine) -> Point:
        return _x_of(puzzle.place, puzzle), self.design.place[1]

    def draw_behind(self, canvas: Canvas, view: View[NumberLine]) -> None:
        line = view.puzzle
        canvas.panel(_RULER)
        if view.shown:
            reach = (_RIGHT - _LEFT) * 2 * NEAR_ENOUGH / LENGTH
            canvas.box(around((_x_of(line.place, line), _LINE_Y), reach, 30), MINT, radius=10)
        canvas.box(FRect(_LEFT, _LINE_Y - 3, _RIGHT - _LEFT, 6), INK, radius=3)
        # A miss brings back every tick, to show how the place could have been found.
        for number in line.ticks(every_ten=bool(view.shown) and view.breaking is None):
            x = _x_of(number, line)
            canvas.box(around((x, _LINE_Y), 6, 28), INK, radius=3)
            canvas.text(str(number), around((x, _LINE_Y + 35), 70, 36), LABEL)

    def draw(self, canvas: Canvas, view: View[NumberLine]) -> None:
        line = view.puzzle
        place = line.place
        canvas.box(around((_x_of(place, line), _LINE_Y), 22, 22), SUN, outline=4)
        if view.shown:
            # Under the line, the arrow that points at the keypad could cover it.
            draw_tag(canvas, str(place), (_x_of(place, line), _RULER.top - 32), MINT)
        else:
            draw_tag(canvas, "?", (_x_of(place, line), _RULER.bottom + 26), SUN)
        if view.loaded:
            shot = view.loaded[0]
            canvas.icon("fights/crosshair", (_x_of(shot, line), _LINE_Y), 52)
            if view.breaking is None:
                draw_tag(canvas, str(shot), (_x_of(shot, line), _RULER.bottom + 26), CORAL)


def draw_tag(canvas: Canvas, text: str, centre: Point, colour: str) -> None:
    tag = around(centre, 84, 56)
    canvas.box(tag, colour, outline=4)
    canvas.text(text, inset(tag, 6, 2), HEADING)
