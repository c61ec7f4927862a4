"""Each fight's puzzle, drawn small on a card over one child's desk."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.games.meteors.fights.boards import BOARDS
from game.games.meteors.fights.boards.balloons import sum_for
from game.games.meteors.fights.boards.board import SHOT_LANDS_AT, Board, View, draw_number, draw_sum
from game.games.meteors.fights.boards.frames import CELLS_IN_A_ROW, draw_frame, shade, sum_under
from game.games.meteors.fights.boards.number_line import draw_tag
from game.rules.fights.balloons import Balloons
from game.rules.fights.fight import Fight, Move, Puzzle
from game.rules.fights.frames import Frames
from game.rules.fights.number_line import LENGTH, NEAR_ENOUGH, NumberLine
from game.rules.fights.rock import MANY_PIECES, Rock
from game.rules.fights.shells import Shells
from game.rules.sides import Side
from game.stage.for_two.console import WORLD
from game.stage.parts import TOP_BAR
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.motion import Motion, mix
from game.ui.theme import CORAL, INK, LABEL, MINT, NOTE, SUN, display
from game.ui.viewport import Point

_HEADROOM, _CARDS, _GROUND = rows(inset(WORLD, 12, 0), TOP_BAR.height - 6, FILL, 96)
_LEFT_CARD, MIDDLE, _RIGHT_CARD = columns(_CARDS, 380, FILL, 380)
_CELL = 45
_BALLOON_COLOURS = ("green", "red", "blue", "yellow", "green", "red")
_PEBBLE = 70
_MOST_PEBBLES_IN_A_ROW = 4


class Panel(Board[Any]):
    """A board that fits on a card. Its words are those of the fight's own board."""

    rocket_size = 0.6
    pal_size = 0.62

    def __init__(self, motion: Motion, fight: Fight, side: Side) -> None:
        super().__init__(motion)
        self.side = side
        self.card = (_LEFT_CARD, _RIGHT_CARD)[side]
        self.sentence_area, self._area = rows(inset(self.card, 12), 68, FILL, gap=8)
        self._board = BOARDS[fight](motion)
        outwards = (-1, 1)[side]
        self.rocket_place = WORLD.centerx + 400 * outwards, _GROUND.centery
        self.pal_places = ((WORLD.centerx + 592 * outwards, _GROUND.centery),)
        self.praise_place = WORLD.centerx + 86 * outwards, _CARDS.top + 44
        self.pie_starts_at = WORLD.centerx + 50 * outwards, WORLD.bottom - 38
        self.things_to_click = _six_places(self._area) if self._board.things_to_click else ()
        if self._board.things_to_ask_about:
            self.things_to_ask_about = _six_places(self._area)

    def instruction(self, view: View[Any]) -> str:
        return self._board.instruction(view)

    def refusal(self, view: View[Any], number: int) -> str:
        return self._board.refusal(view, number)

    def why_not(self, puzzle: Any, move: Move) -> str:
        return self._board.why_not(puzzle, move)

    def solved(self, puzzle: Any, move: Move) -> str:
        return self._board.solved(puzzle, move)

    def clickable(self, puzzle: Any) -> Sequence[FRect]:
        return self.things_to_click if self._board.clickable(puzzle) else ()

    def askable(self, puzzle: Any) -> Sequence[FRect]:
        return self.things_to_ask_about if self._board.askable(puzzle) else ()

    def number_on(self, puzzle: Any, index: int) -> int:
        return self._board.number_on(puzzle, index)

    def advice(self, puzzle: Any, index: int) -> str:
        return self._board.advice(puzzle, index)

    def target(self, puzzle: Any, move: Move) -> Point:
        return MIDDLE.centerx + (-70, 70)[self.side], MIDDLE.centery + 100

    def draw(self, canvas: Canvas, view: View[Any]) -> None:
        _DRAWINGS[type(view.puzzle)](canvas, self, view, self._area)


def _sum_and_picture(area: FRect) -> list[FRect]:
    return rows(area, 60, FILL, gap=6)


def _six_places(area: FRect) -> list[FRect]:
    _sum, picture = _sum_and_picture(area)
    return cells(picture, 3, 2, gap=4)


def _draw_frames(canvas: Canvas, _panel: Panel, view: View[Frames], area: FRect) -> None:
    frames = view.puzzle.frames
    for frame, place in zip(frames, cells(area, 1, len(frames), gap=4), strict=True):
        is_filled = view.shown == (frame.gap,)
        height = _CELL * frame.size // CELLS_IN_A_ROW
        grid, card = rows(around(place.center, _CELL * CELLS_IN_A_ROW, height + 46), height, FILL)
        draw_frame(canvas, frame, grid, is_filled)
        draw_sum(canvas, sum_under(frame, is_filled), card.inflate(6, 0), is_filled)
        if view.is_a_hint and not is_filled:
            shade(canvas, grid.union(card).inflate(24, 6))


def _draw_shells(canvas: Canvas, panel: Panel, view: View[Shells], area: FRect) -> None:
    puzzle = view.puzzle
    picked = view.shown if view.shown and not view.is_a_hint else view.loaded
    card, _picture = _sum_and_picture(area)
    draw_sum(canvas, panel.solved(puzzle, picked), card, len(picked) == puzzle.barrels)
    for shell, place in zip(puzzle.shells, panel.things_to_click, strict=True):
        if shell in picked or shell in (view.shown or ()):
            canvas.box(place, MINT if shell in picked else SUN, radius=22, outline=4)
        canvas.sprite("fights/coconut", place.center, 0.82)
        draw_number(canvas, shell, place.center, 48)
        if shell in picked:
            canvas.icon("icons/tick", (place.right - 14, place.top + 14), 36)


def _draw_number_line(canvas: Canvas, _panel: Panel, view: View[NumberLine], area: FRect) -> None:
    line = around((area.centerx, area.centery + 30), area.width - 72, 6)

    def at(number: int, down: float = 0) -> Point:
        return mix(line.left, line.right, view.puzzle.share_at(number)), line.centery + down

    place = view.puzzle.place
    if view.shown:
        canvas.box(around(at(place), line.width * 2 * NEAR_ENOUGH / LENGTH, 30), MINT, radius=10)
    canvas.box(line, INK, radius=3)
    for number in view.puzzle.ticks(every_ten=bool(view.shown) and view.breaking is None):
        has_a_label = number % (LENGTH // 2) == 0  # There is no room for more.
        canvas.box(around(at(number), 5, 34 if has_a_label else 20), INK, radius=2)
        if has_a_label:
            canvas.text(str(number), around(at(number, 36), 56, 36), LABEL)
    canvas.box(around(at(place, -30), 4, 60), INK, radius=2)
    canvas.box(around(at(place), 18, 18), SUN, outline=4)
    canvas.icon("boss/smug", at(place, -128), 84)
    draw_tag(canvas, str(place) if view.shown else "?", at(place, -62), MINT if view.shown else SUN)
    if view.loaded and view.breaking is None:
        shot = view.loaded[0]
        canvas.icon("fights/crosshair", at(shot), 40)
        draw_tag(canvas, str(shot), at(shot, 82), CORAL)


def _draw_balloons(canvas: Canvas, panel: Panel, view: View[Balloons], area: FRect) -> None:
    puzzle = view.puzzle
    card, _picture = _sum_and_picture(area)
    chosen = puzzle.table * view.shown[0] if view.shown else None
    if view.asked_about is not None:
        canvas.sprite("fights/ring", _six_places(area)[view.asked_about].center, 0.72)
    for number, colour, place in zip(
        puzzle.balloons, _BALLOON_COLOURS, _six_places(area), strict=True
    ):
        if number == chosen and (view.breaking or 0) >= SHOT_LANDS_AT:
            canvas.sprite("fights/balloon-burst", place.center, 0.5)
        else:
            if number == chosen:
                canvas.box(place, SUN, radius=22, outline=4)
            canvas.sprite(f"fights/balloon-{colour}", place.center, 0.76)
        draw_number(canvas, number, place.center, 48)
    if view.shown:
        draw_sum(canvas, panel.solved(puzzle, view.shown), card, is_solved=True)
    elif view.asked_about is not None:
        draw_sum(canvas, sum_for(puzzle, view.asked_about), card)
    else:
        draw_sum(canvas, f"{puzzle.table} × ? =", card)
        canvas.icon("fights/balloon-red", (card.right - 44, card.centery), 56)


def _draw_rock(canvas: Canvas, panel: Panel, view: View[Rock], area: FRect) -> None:
    puzzle = view.puzzle
    card, picture = _sum_and_picture(area)
    if view.shown:
        draw_sum(canvas, panel.solved(puzzle, view.shown), card, is_solved=True)
        _draw_pebbles(canvas, view.shown[0], view.shown[1], picture)
    elif view.loaded:
        draw_sum(canvas, f"{puzzle.size} ÷ {view.loaded[0]} = ?", card)
        _draw_pebbles(canvas, view.loaded[0], "?", picture)
    else:
        draw_sum(canvas, f"{puzzle.size} ÷ ?", card)
        rock, rule = rows(picture, FILL, 56)
        canvas.sprite("fights/rock", rock.center, 0.62)
        canvas.text(str(puzzle.size), around(rock.move(0, 11).center, 100, 66), display(68))
        if puzzle.can_be_hit_twice:
            double = _("{count} or more pieces hit twice!").format(count=MANY_PIECES)
            canvas.text(double, rule, NOTE)
        if puzzle.barred:
            badge = card.right - 36, card.centery
            canvas.sprite("fights/barred", badge, 0.7)
            draw_number(canvas, puzzle.barred, badge, 32)


def _draw_pebbles(canvas: Canvas, count: int, each: object, area: FRect) -> None:
    lines = -(-count // _MOST_PEBBLES_IN_A_ROW)  # This rounds up.
    for line in range(lines):
        centre = area.centerx, area.centery + (line - (lines - 1) / 2) * _PEBBLE
        for place in row(len(range(line, count, lines)), centre, _PEBBLE + 8, _PEBBLE, gap=0):
            canvas.sprite("fights/pebble", place.center, 0.74)
            draw_number(canvas, each, place.center, 38)


_DRAWINGS: dict[type[Puzzle], Callable[[Canvas, Panel, View[Any], FRect], None]] = {
    Frames: _draw_frames,
    Shells: _draw_shells,
    NumberLine: _draw_number_line,
    Balloons: _draw_balloons,
    Rock: _draw_rock,
}
