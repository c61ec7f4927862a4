"""Before Guess for two: which numbers may be hidden."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.games.guess.for_two.seek import SeekScene
from game.games.guess.scenes.hiding import HidingScene
from game.games.guess.scenes.range_form import READY_MADE
from game.games.guess.scenes.water import draw_sea_life
from game.learning.prizes import Slot
from game.play import Start
from game.rules.guess import GuessSettings
from game.rules.sides import Side
from game.stage.costume import draw_submarine
from game.stage.parts import PAGE
from game.stage.scene import Push, Replace, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, inset, rows
from game.ui.theme import BIG, CREAM, MINT
from game.wording import common

_PANEL, _WATER, _FOOT = rows(inset(PAGE, 60, 0), 280, FILL, 80)
_PROMPT, _RANGES = rows(inset(_PANEL, 30, 28), FILL, 116, gap=10)


class SeekSetupScene(Scene):
    """One button for each range. The level's own is green, and Enter presses it."""

    backdrop = "sea"
    preload = ("sea/*",)

    def __init__(self, state: State, start: Start[GuessSettings]) -> None:
        super().__init__(state)
        self._start = start
        own = start.level.settings
        ranges = {replace(own, minimum=1, maximum=top) for top in READY_MADE} | {own}
        in_order = sorted(ranges, key=lambda each: (each.maximum, each.minimum))
        for chosen, area in zip(in_order, cells(_RANGES, len(ranges), gap=20), strict=True):
            label = common.span(chosen.minimum, chosen.maximum)
            colour = MINT if chosen == own else CREAM
            button = self.form.add(Button(area, label, partial(self._dive, chosen), colour))
            if chosen == own:
                self.form.focus(button)
        robot = around(_FOOT.center, 460, _FOOT.height)
        self.form.add(Button(robot, _("Hide it from the robot"), self._hide_it))
        self.add_back_button()

    @property
    def wearing(self) -> Mapping[Slot, str]:
        return self.state.wearing_of(Side.LEFT)

    def _dive(self, chosen: GuessSettings) -> None:
        self.go(Replace(SeekScene(self.state, self._start, chosen, Side.LEFT)))

    def _hide_it(self) -> None:
        self.go(Push(HidingScene(self.state, self._start.level.settings)))

    def draw(self, canvas: Canvas) -> None:
        draw_sea_life(canvas, self.motion)
        canvas.panel(_PANEL)
        canvas.text(_("Which numbers will you hide?"), _PROMPT, BIG)
        for side, place in zip(Side, cells(_WATER, 2), strict=True):
            centre = place.move(0, 6 * self.motion.sway(3, side / 2)).center
            draw_submarine(canvas, self, centre, flip=side is Side.RIGHT, side=side)
