"""The robot's results: a histogram that grows while the games are played."""

from pygame import FRect

from game.scenes.robot import words
from game.scenes.robot.mistake import MistakeScene
from game.scenes.robot.run import RobotRun
from game.selfplay.background import BackgroundRun
from game.selfplay.tally import Bar
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Push, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.theme import CORAL, HEADING, INK, LABEL, MINT, NOTE, SAND, SENTENCE, SKY
from game.wording import common

_LEFT, _RIGHT = columns(PAGE, 360, FILL, gap=20)
_FIGURES, _ROBOT = rows(_LEFT, 356, FILL)
_CHART, _BUTTONS = rows(_RIGHT, FILL, 76, gap=20)
_COUNT, _METER, _SHARES, _PLOT, _SCALE, _CAPTION = rows(
    inset(_CHART, 30, 10), 56, 14, 48, FILL, 50, 36
)
_MOST_BARS = 14


class RobotResultsScene(Scene):
    """The figures of a run. Any games that were not watched are played in the background."""

    backdrop = "lab"

    def __init__(self, state: State, run: RobotRun) -> None:
        super().__init__(state)
        self.run = run
        self._watched = run.tally
        self._rest: BackgroundRun | None = None
        if games_left := run.games - run.tally.games:
            seed = state.rng.getrandbits(64)
            self._rest = BackgroundRun(state.jobs, run.settings, run.strategy, games_left, seed)
        first, second = row(2, _BUTTONS.center, 280, _BUTTONS.height, 26)
        self._main = self.form.add(Button(first, "", self.back))
        self.form.add(Button(second, _("Menu"), self.go_home))
        self._bars = run.tally.bars(_MOST_BARS)
        self.protect_result()
        self.update(0)

    def back(self) -> None:
        """The first Esc stops the games and keeps what has been counted."""
        if self._rest:
            self.on_close()
        else:
            super().back()

    def on_close(self) -> None:
        if self._rest:
            self._rest.stop()
            self._rest = None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._rest:
            self.motion.wake()
            if self._watched.games + self._rest.tally.games != self.run.tally.games:
                self.run.tally = self._watched + self._rest.tally
                self._bars = self.run.tally.bars(_MOST_BARS)
            if self._rest.mistake:
                self.run.mistake = self._rest.mistake
                self.go(Push(MistakeScene(self.state, self._rest.mistake)))
            if self._rest.done:
                self._rest = None
        self._main.label = _("Stop") if self._rest else _("Play again")
        self._main.colour = CORAL if self._rest else MINT

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, words.strategy_name(self.run.strategy))
        self._draw_figures(canvas)
        bob = 4 * self.motion.sway(0.6 if self._rest else 2)
        canvas.sprite(f"robot/{self._pose}", _ROBOT.move(0, bob).center)
        if self.run.mistake:  # A chart of the games before it would look like a success.
            canvas.panel(_CHART)
            canvas.text(self.run.mistake, inset(_CHART, 36), SENTENCE.left)
        else:
            self._draw_histogram(canvas)

    @property
    def _pose(self) -> str:
        if self._rest:
            return "think"
        return "cheer" if self.run.tally.wins and not self.run.mistake else "shrug"

    def _draw_figures(self, canvas: Canvas) -> None:
        settings = self.run.settings
        tally = self.run.tally
        figures = {
            _("Won"): common.number(tally.wins),
            _("Lost"): common.number(tally.losses),
            _("Fewest"): common.number(tally.best) if tally.best else "–",
            _("Most"): common.number(tally.worst) if tally.worst else "–",
            _("Average"): common.decimal(tally.mean_guesses),
            _("Halving's most"): common.number(settings.perfect_guesses),
        }
        heading, *lines = cells(inset(_FIGURES, 22, 14), 1, 1 + len(figures))
        canvas.panel(_FIGURES)
        canvas.text(common.span(settings.minimum, settings.maximum), heading, LABEL)
        for (label, value), line in zip(figures.items(), lines, strict=True):
            left, right = columns(line, FILL, 186 if len(value) > 6 else 110, gap=6)
            canvas.text(label, left, NOTE.left)
            canvas.text(value, right, LABEL.right)

    def _draw_histogram(self, canvas: Canvas) -> None:
        tally = self.run.tally
        played = tally.games / self.run.games
        canvas.panel(_CHART)
        canvas.text(words.games(tally.games), _COUNT, HEADING)
        canvas.box(_METER, SAND)
        canvas.box(FRect(_METER.topleft, (max(14, _METER.width * played), _METER.height)), MINT)
        tallest = max((bar.games for bar in self._bars), default=1)
        width = min(110, _PLOT.width / max(1, len(self._bars)))
        # While games are still to come, the bars grow with them.
        grown = played**0.5 if self._rest else 1
        places = row(len(self._bars), _PLOT.center, width, _PLOT.height, 0)
        for bar, place in zip(self._bars, places, strict=True):
            if bar.games:
                height = max(6, place.height * grown * bar.games / tallest)
                _above, block = rows(inset(place, 5, 0).move(0, 3), FILL, height + 3)
                canvas.box(block, SKY, radius=8, outline=3)
                share = around(block.move(0, -17).midtop, width - 2, 26)
                canvas.text(common.percent(bar.games / tally.games), share, NOTE)
            canvas.text(_label(bar), around((place.centerx, _SCALE.centery), width - 4, 44), LABEL)
        canvas.box(FRect(_PLOT.bottomleft, (_PLOT.width, 4)), INK)
        canvas.text(_("Guesses needed to win"), _CAPTION, NOTE)


def _label(bar: Bar) -> str:
    if bar.first == bar.last:
        return str(bar.first)
    return f"{bar.first}–{bar.last}" if bar.last < 100 else f"{bar.first}\n{bar.last}"
