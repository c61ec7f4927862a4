"""Dividing: a mechanical walrus, which holds up a rock."""

from pygame import FRect

from game.games.meteors.fights.boards.board import Board, View, draw_number, draw_sum
from game.games.meteors.fights.machine import Design, Stop
from game.rules.fights.fight import Move
from game.rules.fights.rock import MANY_PIECES, PIECES, Rock
from game.rules.translatable import N_
from game.system.language import _, ngettext
from game.ui.canvas import Canvas
from game.ui.layout import around, inset, row
from game.ui.theme import CREAM, HUGE, NOTE
from game.ui.viewport import Point

_ROCK = (540, 280)
_SUM = around((540, 484), 400, 88)
_RULES = around((540, 562), 470, 44)
_PEBBLE = 102
_MOST_IN_A_ROW = 4


class RockBoard(Board[Rock]):
    """The rock, which falls into as many pieces as the player asks for."""

    world = "volcano"
    design = Design(
        name="walrus",
        place=(1030, 430),
        seat=(0, -236),
        baron_size=0.68,
        last_words=N_("All right! I give up!"),
        flight=(
            Stop(0, 0, -10),
            Stop(0.15, -30, -100),
            Stop(0.3, -60, -10),
            Stop(0.45, -80, -75),
            Stop(0.6, -100, -10),
            Stop(0.72, -110, -45),
            Stop(0.84, -120, -10),
        ),
    )

    def instruction(self, view: View[Rock]) -> str:
        if view.loaded:
            return _("How big is each piece?")
        return _("Split it! How many equal pieces?")

    def refusal(self, view: View[Rock], number: int) -> str:
        if view.loaded:
            return _("Each piece is smaller than the rock.")
        if number == view.puzzle.barred:
            return _("Not {number} again! Try another.").format(number=number)
        if number in PIECES:
            return _("Try fewer pieces.")
        return _("Split it into 2 to 12 pieces.")

    def why_not(self, puzzle: Rock, move: Move) -> str:
        if len(move) > 1:
            return _("Not {number}. Look!").format(number=move[1])
        return ngettext(
            "{count} piece leaves some over. Look!",
            "{count} pieces leave some over. Look!",
            move[0],
        ).format(count=move[0])

    def solved(self, puzzle: Rock, move: Move) -> str:
        return f"{puzzle.size} ÷ {move[0]} = {move[1]}"

    def target(self, puzzle: Rock, move: Move) -> Point:
        return _ROCK

    def draw_behind(self, canvas: Canvas, view: View[Rock]) -> None:
        canvas.sprite("fights/arm", (800, 320))

    def draw(self, canvas: Canvas, view: View[Rock]) -> None:
        puzzle = view.puzzle
        if view.shown:
            _draw_pieces(canvas, view.shown[0], view.shown[1], view.breaking or 0)
            draw_sum(canvas, self.solved(puzzle, view.shown), _SUM, is_solved=True)
        elif view.loaded:
            _draw_pieces(canvas, view.loaded[0], "?", 0)
            draw_sum(canvas, f"{puzzle.size} ÷ {view.loaded[0]} = ?", _SUM)
        else:
            x, y = _ROCK
            canvas.sprite("fights/rock", _ROCK)
            canvas.text(str(puzzle.size), around((x, y + 18), 156, 104), HUGE)
            draw_sum(canvas, f"{puzzle.size} ÷ ?", _SUM)
            _draw_rules(canvas, puzzle)


def _draw_rules(canvas: Canvas, puzzle: Rock) -> None:
    """Say what counts double, and cross out the divisor that cannot be used again."""
    if puzzle.can_be_hit_twice:
        canvas.pill(_RULES)
        double = _("{count} or more pieces hit twice!").format(count=MANY_PIECES)
        canvas.text(double, inset(_RULES, 16, 2), NOTE.coloured(CREAM))
    if puzzle.barred:
        badge = FRect(_SUM.right - 88, _SUM.y + 12, 64, 64)
        canvas.sprite("fights/barred", badge.center)
        draw_number(canvas, puzzle.barred, badge.center, 42)


def _draw_pieces(canvas: Canvas, count: int, each: object, scattered: float) -> None:
    """Lay the pieces out in even rows. After a hit they fly apart."""
    x, y = _ROCK
    rows = -(-count // _MOST_IN_A_ROW)  # This rounds up.
    spread = 1 + 1.5 * scattered**3
    for line in range(rows):
        in_this_row = len(range(line, count, rows))
        down = (line - (rows - 1) / 2) * (_PEBBLE - 6)
        for area in row(in_this_row, (0, down), _PEBBLE, _PEBBLE, gap=0):
            centre = x + spread * area.centerx, y + spread * area.centery
            canvas.sprite("fights/pebble", centre)
            draw_number(canvas, each, centre, 48)
