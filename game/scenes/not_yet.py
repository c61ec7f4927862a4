"""The last Baron is beaten too soon. He boasts of all that he has left, and so gives it away."""

from pygame import FRect

from game.games.meteors.fights.boards import BOARDS
from game.learning.ending import barons_left
from game.learning.garden import cages
from game.learning.star_map import BARONS, STRETCHES
from game.rules.fights import FIGHTS
from game.stage.answer_bar import BAR, draw_bar
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, inset, row, rows
from game.ui.motion import hop
from game.ui.theme import CREAM, HEADING, MINT, SUN, body
from game.wording.typed import yes_words

_SPEECH = around((STAGE.centerx + 30, 82), 1000, 124)
_BARON = (220, 420)
_LIST = FRect(420, 172, 830, 430)
_HEADING, _THINGS = rows(inset(_LIST, 20, 14), 52, FILL, gap=6)
_MACHINE_WIDTH = 190
_MACHINE_GAP = 8
_CAGE_WIDTH = 130


class NotYetScene(Scene):
    """The Baron's secret list, in pictures: the machines to beat, and the cages to open."""

    backdrop = "map-5"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._stretches = [BARONS.index(planet) for planet in barons_left(state.progress)]
        self._caged = list(cages(state.progress))
        button = self.form.add(
            Button(around(BAR.center, 320, 74), _("After him!"), self.back, MINT)
        )
        button.also_called = yes_words()
        self.add_back_button()
        self._laugh = self.motion.cue(1.6)
        self.protect_result(0.8)

    def draw(self, canvas: Canvas) -> None:
        x, y = _BARON
        canvas.sprite("boss/laugh", (x, y - 18 * hop(self._laugh.progress, 4)), 0.9)
        canvas.panel(_SPEECH)
        canvas.sprite("garden/tail", (x + 20, _SPEECH.bottom + 9))
        boast = _("Ha! That was only my spare walrus! And do NOT look at my secret list.")
        canvas.text(boast, inset(_SPEECH, 30, 10), body(38))
        canvas.box(_LIST, CREAM, radius=26, outline=5)
        canvas.text(_("Top secret: how to beat me"), _HEADING, HEADING)
        has_both = self._stretches and self._caged
        upper, lower = rows(_THINGS, 200, FILL) if has_both else (_THINGS, _THINGS)
        if self._stretches:
            self._draw_machines(canvas, upper)
        if self._caged:
            self._draw_cages(canvas, lower)
        draw_bar(canvas)

    def _draw_machines(self, canvas: Canvas, area: FRect) -> None:
        """Each has the sign of its stretch's button on the map."""
        count = len(self._stretches)
        width = min(_MACHINE_WIDTH, area.width / count - _MACHINE_GAP)
        places = row(count, area.move(0, -16).center, width, 160, _MACHINE_GAP)
        for stretch, place in zip(self._stretches, places, strict=True):
            canvas.fitted(f"fights/{BOARDS[FIGHTS[stretch]].design.name}-1", place)
            sign = around((place.centerx, place.bottom + 6), 84, 46)
            canvas.box(sign, SUN, outline=4)
            canvas.text(STRETCHES[stretch].sign, inset(sign, 4), HEADING)

    def _draw_cages(self, canvas: Canvas, area: FRect) -> None:
        width = min(_CAGE_WIDTH, area.width / len(self._caged))
        places = row(len(self._caged), area.center, width, 136, 0)
        for name, place in zip(self._caged, places, strict=True):
            canvas.fitted(f"pals/{name}-caged", place)
