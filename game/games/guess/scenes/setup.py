"""Before a game of Guess: the range, the guess limit and the clock."""

from functools import partial

from pygame import FRect

from game.games.guess.begin import begin
from game.games.guess.level import GuessLevel
from game.games.guess.scenes.play import GuessPlayScene
from game.games.guess.scenes.range_form import RangeForm
from game.games.guess.scenes.sea import draw_sea_life
from game.stage.parts import add_clock_switch, draw_heading
from game.stage.scene import Replace, Scene
from game.state import State
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.keypads import add_number_pad
from game.ui.layout import around, row
from game.ui.theme import BERRY, INK, MINT, body
from game.wording import common
from game.wording.language import _

_READY_MADE = (10, 20, 100, 1000)


class GuessSetupScene(Scene):
    backdrop = "sea"

    def __init__(self, state: State, level: GuessLevel) -> None:
        super().__init__(state)
        self._level = level
        self._range = RangeForm(self.form, (760, 252), level.settings, self._dive, self.refuse)
        self.form.add(Button(FRect(880, 498, 320, 92), _("Dive!"), self._dive, MINT))
        for top, area in zip(_READY_MADE, row(4, (760, 348), 208, 64, 16), strict=True):
            fill, chosen = partial(self._range.fill, 1, top), partial(self._is_typed, top)
            self.form.add(Choice(area, common.span(1, top), fill, chosen))
        self._range.add_limits(row(3, (760, 436), 282, 68, 17))
        add_clock_switch(self, FRect(316, 512, 420, 66))
        add_number_pad(self.form, around((640, 668), 890, 68), minus=True)
        self.add_back_button()

    def _is_typed(self, top: int) -> bool:
        return self._range.typed == (1, top)

    def _dive(self) -> None:
        if settings := self._range.read():
            self.go(Replace(GuessPlayScene(self.state, begin(self.state, self._level, settings))))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._range.update()

    def draw(self, canvas: Canvas) -> None:
        draw_sea_life(canvas, self.motion)
        draw_heading(canvas, _("Choose your numbers"))
        canvas.sprite("sea/submarine", (150, 330 + 8 * self.motion.sway(3)), 1.05)
        canvas.panel(FRect(290, 100, 940, 510))
        prompt = _("Where shall I hide my number, {name}?").format(name=self.state.player)
        style = body(28, BERRY if self.refusal else INK)
        canvas.text(self.refusal or prompt, FRect(314, 110, 892, 60), style)
        self._range.draw(canvas)
