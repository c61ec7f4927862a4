"""To 10: a cake on tracks, which holds up trays of sweets as shields."""

from pygame import FRect

from game.games.meteors.fights.boards.board import Board, View, draw_number, draw_sum
from game.games.meteors.fights.machine import Design, Stop
from game.rules.fights.fight import Move
from game.rules.fights.frames import Frame, Frames
from game.rules.translatable import N_
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import around, cells, inset
from game.ui.theme import BANNER, CREAM, INK, MINT
from game.ui.viewport import Point

_CELL = 64
CELLS_IN_A_ROW = 5
_X = 540
_YS = {1: (350,), 2: (232, 482)}
"""How high the shields are held, by how many there are."""
_FALL = 500
_SHIELD = (398, 238)


class FramesBoard(Board[Frames]):
    """One or two shields, each with its sum beneath its frame."""

    world = "candy"
    design = Design(
        name="cake",
        place=(1010, 420),
        seat=(0, -216),
        last_words=N_("My beautiful cake!"),
        flight=(
            Stop(0, 0, 0),
            Stop(0.2, -40, -330),
            Stop(0.4, -80, 0),
            Stop(0.5, -90, -50),
            Stop(0.6, -100, 0),
        ),
    )

    def instruction(self, view: View[Frames]) -> str:
        frame = view.puzzle.frames[0]
        if frame.worth > 1:  # "How many" would be answered with the number of squares.
            return _("How much more makes {total}?").format(total=frame.total)
        return _("How many to fill a shield?")

    def refusal(self, view: View[Frames], number: int) -> str:
        if (worth := view.puzzle.frames[0].worth) > 1:
            return _("Each square is worth {worth}.").format(worth=worth)
        return _("Count the empty squares.")

    def why_not(self, puzzle: Frames, move: Move) -> str:
        return _("Not {number}. Count with me!").format(number=move[0])

    def solved(self, puzzle: Frames, move: Move) -> str:
        return sum_under(puzzle.frames[puzzle.right_moves.index(move)], is_filled=True)

    def target(self, puzzle: Frames, move: Move) -> Point:
        return _X, _YS[len(puzzle.frames)][puzzle.right_moves.index(move)]

    def draw_behind(self, canvas: Canvas, view: View[Frames]) -> None:
        for y in _YS[len(view.puzzle.frames)]:
            lowest = min(max(y, 330), 420)  # An arm reaches only so far from the cake.
            canvas.sprite("fights/arm", (_X + 310, lowest - 26))

    def draw(self, canvas: Canvas, view: View[Frames]) -> None:
        frames = view.puzzle.frames
        for frame, y in zip(frames, _YS[len(frames)], strict=True):
            is_filled = view.shown == (frame.gap,)
            knock = (view.breaking or 0) ** 4 if is_filled else 0
            self._draw_shield(canvas, frame, (_X + 120 * knock, y + _FALL * knock), is_filled)
            if view.is_a_hint and not is_filled:
                shade(canvas, around((_X, y), *_SHIELD))

    def _draw_shield(self, canvas: Canvas, frame: Frame, centre: Point, is_filled: bool) -> None:
        rows = frame.size // CELLS_IN_A_ROW
        canvas.sprite("fights/shield" if rows > 1 else "fights/shield-small", centre)
        x, y = centre
        grid = around((x, y - 36), CELLS_IN_A_ROW * _CELL, rows * _CELL)
        draw_frame(canvas, frame, grid, is_filled)
        card = FRect(grid.x + 20, grid.bottom + 10, grid.width - 40, 62)
        draw_sum(canvas, sum_under(frame, is_filled), card, is_filled)


def shade(canvas: Canvas, area: FRect) -> None:
    """Put a frame in the shade, so that a hint is not taken to be about it."""
    canvas.box(area, INK, radius=28, opacity=0.72)


def sum_under(frame: Frame, is_filled: bool) -> str:
    return f"{frame.held} + {frame.gap} = {frame.total}" if is_filled else str(frame.question)


def draw_frame(canvas: Canvas, frame: Frame, grid: FRect, is_filled: bool) -> None:
    """Draw a frame's sweets. Once it is filled, its gaps are counted."""
    size = grid.width / CELLS_IN_A_ROW / _CELL
    canvas.box(grid.inflate(6, 6), INK, radius=12)
    added = 0
    for index, cell in enumerate(cells(grid, CELLS_IN_A_ROW, frame.size // CELLS_IN_A_ROW)):
        canvas.box(inset(cell, 2), CREAM, radius=9)
        if index in frame.filled:
            canvas.sprite("fights/sweet", cell.center, size if frame.worth == 1 else 1.2 * size)
            if frame.worth > 1:
                canvas.text(str(frame.worth), around(cell.center, 44 * size, 38 * size), BANNER)
        elif is_filled:
            added += frame.worth
            margin = 6 if added < 100 else 2
            canvas.box(inset(cell, margin * size), MINT, radius=26 * size, outline=4 * size)
            draw_number(canvas, added, cell.center, 38 * size)
