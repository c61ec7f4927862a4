"""Times tables: a teapot that hangs from six balloons."""

from pygame import FRect

from game.games.meteors.fights.boards.board import SHOT_LANDS_AT, Board, View, draw_number, draw_sum
from game.games.meteors.fights.machine import Design, Stop
from game.rules.fights.balloons import Balloons
from game.rules.fights.fight import Move
from game.rules.translatable import N_
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import around, inset
from game.ui.theme import BIG, CREAM
from game.ui.viewport import Point

_PLACES = ((470, 250), (600, 178), (736, 190), (868, 170), (1130, 176), (1206, 300))
"""The strings in `fights/strings` end at these."""
_COLOURS = ("green", "red", "blue", "yellow", "red", "blue")
_STRINGS = (850, 350)
_SUM = FRect(50, 130, 330, 92)


class BalloonsBoard(Board[Balloons]):
    """The balloons, and a sum whose answer is a balloon."""

    world = "clouds"
    rocket_place = (170, 420)
    pal_places = ((74, 314), (74, 548))  # The upper one has room to leap, under the sum.
    things_to_ask_about = tuple(around(place, 112, 120) for place in _PLACES)
    design = Design(
        name="teapot",
        place=(950, 464),
        seat=(20, -178),
        face_height=20,
        last_words=N_("This is not my cup of tea!"),
        flight=(
            Stop(0, 0, 0),
            Stop(0.2, 0, 130),
            Stop(0.5, -110, -30),
            Stop(0.75, 0, -90),
            Stop(1, -80, -130),
        ),
    )

    def instruction(self, view: View[Balloons]) -> str:
        return _("Pop the {table} times table!").format(table=view.puzzle.table)

    def refusal(self, view: View[Balloons], number: int) -> str:
        sentence = _("{table} times what makes a balloon? Type 1 to 12.")
        return sentence.format(table=view.puzzle.table)

    def advice(self, puzzle: Balloons, index: int) -> str:
        """It is the same for a decoy, or clicking would show which are in the table."""
        sentence = _("{sum}. If a number fits, type it!")
        return sentence.format(sum=sum_for(puzzle, index))

    def why_not(self, puzzle: Balloons, move: Move) -> str:
        tried = f"{puzzle.table} × {move[0]}"
        return _("{sum} makes {total}. Look!").format(sum=tried, total=puzzle.table * move[0])

    def solved(self, puzzle: Balloons, move: Move) -> str:
        return f"{puzzle.table} × {move[0]} = {puzzle.table * move[0]}"

    def target(self, puzzle: Balloons, move: Move) -> Point:
        return _PLACES[puzzle.balloons.index(puzzle.table * move[0])]

    def draw_behind(self, canvas: Canvas, view: View[Balloons]) -> None:
        canvas.sprite("fights/strings", _STRINGS)

    def draw(self, canvas: Canvas, view: View[Balloons]) -> None:
        puzzle = view.puzzle
        chosen = self.target(puzzle, view.shown) if view.shown else None
        for index, (x, y) in enumerate(_PLACES):
            centre = x, y + 4 * self.motion.sway(2.4, index / 3)
            if (x, y) == chosen and (view.breaking or 0) >= SHOT_LANDS_AT:
                canvas.sprite("fights/balloon-burst", centre, 0.7)
            else:
                if (x, y) == chosen and view.breaking is None:
                    canvas.sprite("fights/hit-star", centre, 1.5)
                if index == view.asked_about:
                    canvas.sprite("fights/ring", centre)
                canvas.sprite(f"fights/balloon-{_COLOURS[index]}", centre)
            draw_number(canvas, puzzle.balloons[index], centre)
        if view.shown:
            draw_sum(canvas, self.solved(puzzle, view.shown), _SUM, is_solved=True)
        elif view.asked_about is not None:
            draw_sum(canvas, sum_for(puzzle, view.asked_about), _SUM)
        else:
            canvas.box(_SUM, CREAM, outline=4)
            canvas.text(f"{puzzle.table} × ? =", inset(_SUM, 50, 3).move(-36, 0), BIG)
            canvas.icon("fights/balloon-red", (_SUM.right - 54, _SUM.centery), 84)


def sum_for(puzzle: Balloons, index: int) -> str:
    return f"{puzzle.table} × ? = {puzzle.balloons[index]}"
