"""Before a game of Guess: the range. The guess limit and the clock are tucked under Options."""

from functools import partial

from game.games.guess import words
from game.games.guess.scenes.hiding import HidingScene
from game.games.guess.scenes.play import GuessPlayScene
from game.games.guess.scenes.range_form import READY_MADE, RangeForm
from game.games.guess.scenes.water import draw_sea_life
from game.play import Start
from game.rules.guess import GuessSettings
from game.stage.answer_bar import BAR, WORLD, draw_bar
from game.stage.costume import draw_submarine
from game.stage.parts import add_clock_switch
from game.stage.scene import Push, Replace, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.keypads import add_number_pad
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.theme import BERRY, CREAM, HEADING, INK, LABEL, MINT, SENTENCE
from game.wording import common

_PANEL, _CHOICES, _WATER = rows(inset(WORLD, 200, 20), 270, 80, FILL, gap=24)
_PROMPT, _LABELS, _FIELDS, _RULE = rows(inset(_PANEL, 40, 14), FILL, 32, 96, 46, gap=4)
_SUBMARINE, _TO_WIN = columns(_WATER, FILL, FILL)
_STARS, _BEST = rows(_TO_WIN, FILL, 70)
_LIMITS, _CLOCK = cells(inset(_WATER, 24, 18), 1, 2, gap=12)
_HIDE = around((WORLD.left + 100, WORLD.bottom - 50), 180, 64)
_KEYS, _OPTIONS, _DIVE = columns(inset(BAR, 14, 10), FILL, 210, 220, gap=22)


class GuessSetupScene(Scene):
    """The screen on which the range is chosen. It shows what that range can win."""

    backdrop = "sea"
    preload = ("sea/*",)

    def __init__(self, state: State, start: Start[GuessSettings]) -> None:
        super().__init__(state)
        self._start = start
        self._range = RangeForm(self.form, _FIELDS, start.level.settings, self._dive, self.refuse)
        self.form.add(Button(_DIVE, _("Dive!"), self._dive, MINT))
        for top, area in zip(READY_MADE, cells(_CHOICES, 4, gap=16), strict=True):
            fill = partial(self._range.fill, 1, top)
            chosen = partial(self._is_typed, top)
            self.form.add(Choice(area, common.span(1, top), fill, chosen))
        self.form.add(Button(_OPTIONS, _("Options"), self._toggle_options, icon="icons/gear"))
        first_option = len(self.form.widgets)
        self._range.add_limits(cells(_LIMITS, 3, gap=16))
        add_clock_switch(self, inset(_CLOCK, 220, 0))
        self._options = self.form.widgets[first_option:]
        self._toggle_options()
        self.form.add(Button(_HIDE, _("You hide it"), self._hide_it))
        add_number_pad(self.form, _KEYS, minus=True)
        self.add_back_button()

    def _is_typed(self, top: int) -> bool:
        return self._range.typed == (1, top)

    def _toggle_options(self) -> None:
        for widget in self._options:
            widget.visible = not widget.visible

    def _dive(self) -> None:
        if settings := self._range.read():
            self.go(Replace(GuessPlayScene(self.state, self._start, settings)))

    def _hide_it(self) -> None:
        if settings := self._range.read():
            self.go(Push(HidingScene(self.state, settings)))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._range.update()

    def draw(self, canvas: Canvas) -> None:
        draw_sea_life(canvas, self.motion)
        draw_bar(canvas)
        canvas.sprite("robot/think", _HIDE.move(0, -88).center, 0.5)
        canvas.panel(_PANEL)
        prompt = _("Where shall I hide my number, {name}?").format(name=self._start.player)
        style = HEADING.coloured(BERRY if self.refusal else INK)
        canvas.text(self.refusal or prompt, _PROMPT, style)
        self._range.draw_labels(canvas, _LABELS)
        if chosen := self._range.so_far:
            canvas.text(words.limit_rule(chosen), _RULE.move(0, 4), SENTENCE)
        if self._options[0].visible:
            canvas.panel(_WATER)
            return
        draw_submarine(canvas, self, _SUBMARINE.move(0, 6 * self.motion.sway(3)).center)
        if settings := self._range.so_far:
            self._draw_what_can_be_won(canvas, settings)

    def _draw_what_can_be_won(self, canvas: Canvas, settings: GuessSettings) -> None:
        for index, place in enumerate(cells(inset(_STARS, 90, 0), 3)):
            star = "icons/star" if index < settings.most_stars else "icons/star-empty"
            canvas.sprite(star, place.center, 1.35)
        span = settings.minimum, settings.maximum
        best = self.state.progress.best(self._start.level.game, self._start.saved_as, span)
        note = words.best(best) if best else ""
        if settings.most_stars < 3:
            note = words.too_small_for_stars()
        if note:
            pill = around(_BEST.midtop, _BEST.width + 80, 52).move(0, 20)
            canvas.pill(pill)
            canvas.text(note, inset(pill, 20, 4), LABEL.coloured(CREAM))
