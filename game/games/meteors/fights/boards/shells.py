"""To 20: a banana on wheels, and six coconuts to load."""

from pygame import FRect

from game.games.meteors.fights.boards.board import SHOT_LANDS_AT, Board, View, draw_number, draw_sum
from game.games.meteors.fights.machine import Design, Stop
from game.rules.fights.fight import Move
from game.rules.fights.shells import Shells
from game.rules.translatable import N_
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import cells, inset
from game.ui.motion import arc
from game.ui.theme import MINT, SUN
from game.ui.viewport import Point

_SUM = FRect(270, 130, 420, 92)
_RACK = FRect(270, 250, 420, 290)
HULL = (1004, 478)


class ShellsBoard(Board[Shells]):
    """The rack, under a sum that fills as shells are loaded. A shell is typed or clicked."""

    world = "jungle"
    rocket_place = (140, 400)
    rocket_size = 0.75
    things_to_click = cells(inset(_RACK, 10), 3, 2, gap=4)
    design = Design(
        name="banana",
        place=(984, 374),
        seat=(0, -97),
        last_words=N_("Who left that there?"),
        flight=(
            Stop(0, 0, 0),
            Stop(0.3, -190, 10),
            Stop(0.6, 40, -20),
            Stop(0.8, -160, 10),
            Stop(1, -60, 0),
        ),
    )

    def instruction(self, view: View[Shells]) -> str:
        is_a_pair = view.puzzle.barrels == 2
        sentence = (
            _("Pick two that make {hull}!") if is_a_pair else _("Pick three that make {hull}!")
        )
        return sentence.format(hull=view.puzzle.hull)

    def refusal(self, view: View[Shells], number: int) -> str:
        return _("Pick one coconut at a time.")

    def why_not(self, puzzle: Shells, move: Move) -> str:
        tried = " + ".join(map(str, move))
        return _("{sum} makes {total}. Look!").format(sum=tried, total=sum(move))

    def solved(self, puzzle: Shells, move: Move) -> str:
        blanks = ["?"] * (puzzle.barrels - len(move))
        return f"{' + '.join([*map(str, move), *blanks])} = {puzzle.hull}"

    def target(self, puzzle: Shells, move: Move) -> Point:
        return HULL

    def number_on(self, puzzle: Shells, index: int) -> int:
        return puzzle.shells[index]

    def draw(self, canvas: Canvas, view: View[Shells]) -> None:
        puzzle = view.puzzle
        picked = view.shown if view.shown and not view.is_a_hint else view.loaded
        draw_sum(canvas, self.solved(puzzle, picked), _SUM, len(picked) == puzzle.barrels)
        draw_number(canvas, puzzle.hull, HULL, 70)
        canvas.pill(_RACK)
        for shell, area in zip(puzzle.shells, self.things_to_click, strict=True):
            if shell not in picked:
                if view.shown and shell in view.shown:
                    canvas.box(area, SUN, radius=26, outline=4)
                _draw_shell(canvas, shell, area.center)
            elif view.breaking is None:
                canvas.box(area, MINT, radius=26, outline=4)
                _draw_shell(canvas, shell, area.center)
                canvas.icon("icons/tick", (area.right - 16, area.top + 16), 40)
            elif view.breaking < SHOT_LANDS_AT:
                flown = view.breaking / SHOT_LANDS_AT
                canvas.sprite("fights/coconut", arc(area.center, HULL, flown, 140))


def _draw_shell(canvas: Canvas, shell: int, centre: Point) -> None:
    canvas.sprite("fights/coconut", centre)
    draw_number(canvas, shell, centre, 56 if shell < 100 else 50)
