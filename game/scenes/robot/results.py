"""The robot's results: a histogram that grows while the games are played."""

from pygame import FRect

from game.scenes.parts import draw_heading
from game.scenes.routes import Home, Replace, Route
from game.scenes.scene import Scene
from game.selfplay.background import BackgroundRun
from game.selfplay.tally import Bar, best_possible_mean
from game.state import RobotRun, State, expect
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.theme import CORAL, INK, MINT, PLUM, SAND, SKY, Align, body, display
from game.ui.viewport import around, row
from game.wording import common, robot
from game.wording.language import _

_PLOT = FRect(440, 226, 780, 280)
_MOST_BARS = 14


class RobotResultsScene(Scene):
    backdrop = "lab"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        run = self._run = expect(state.robot, RobotRun)
        self._watched = run.tally
        self._rest: BackgroundRun | None = None
        if games_left := run.games - run.tally.games:
            self._rest = BackgroundRun(
                run.settings, run.strategy, games_left, state.rng.getrandbits(64)
            )
        first, second = row(2, (830, 660), 280, 76, 26)
        self._main = self.form.add(Button(first, "", self.back))
        self.form.add(Button(second, _("Menu"), self.going(Home())))
        self._bars = run.tally.bars(_MOST_BARS)
        self.update(0)

    def back(self) -> None:
        """The first Esc stops the games and keeps what has been counted."""
        if self._rest:
            self.on_close()
        else:
            self.go(Replace(Route.ROBOT_SETUP))

    def on_close(self) -> None:
        if self._rest:
            self._rest.stop()
            self._rest = None

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._rest:
            self.motion.wake()
            done, tally = self._rest.done, self._rest.tally
            if self._watched.games + tally.games != self._run.tally.games:
                self._run.tally = self._watched + tally
                self._bars = self._run.tally.bars(_MOST_BARS)
            if done or self._run.tally.games == self._run.games:
                self._rest = None
        self._main.label = _("Stop") if self._rest else _("Play again")
        self._main.colour = CORAL if self._rest else MINT

    def draw(self, canvas: Canvas) -> None:
        run, tally = self._run, self._run.tally
        settings = run.settings
        draw_heading(canvas, robot.strategy_name(run.strategy))
        canvas.panel(FRect(30, 96, 360, 356))
        canvas.text(
            common.span(settings.minimum, settings.maximum), FRect(48, 108, 324, 48), display(32)
        )
        facts = (
            (_("Won"), common.number(tally.wins)),
            (_("Lost"), common.number(tally.losses)),
            (_("Fewest"), common.number(tally.best) if tally.best else "–"),
            (_("Most"), common.number(tally.worst) if tally.worst else "–"),
            (_("Average"), common.decimal(tally.mean_guesses)),
            (_("Best average"), common.decimal(best_possible_mean(settings.size))),
        )
        for index, (label, value) in enumerate(facts):
            y, split = 162 + 46 * index, 130 if index < 2 else 200
            canvas.text(label, FRect(52, y, split - 6, 42), body(25, PLUM, Align.LEFT))
            canvas.text(
                value, FRect(52 + split, y, 316 - split, 42), display(27, align=Align.RIGHT)
            )
        pose = "robot/think" if self._rest else "robot/cheer" if tally.wins else "robot/shrug"
        canvas.sprite(pose, (210, 590 + 4 * self.motion.sway(0.6 if self._rest else 2)))
        self._draw_histogram(canvas)

    def _draw_histogram(self, canvas: Canvas) -> None:
        tally = self._run.tally
        canvas.panel(FRect(410, 96, 840, 506))
        canvas.text(robot.games(tally.games), FRect(440, 106, 780, 50), display(38))
        canvas.box(FRect(440, 162, 780, 14), SAND, radius=7)
        canvas.box(
            FRect(440, 162, max(14, 780 * tally.games / self._run.games), 14), MINT, radius=7
        )
        tallest = max((bar.games for bar in self._bars), default=1)
        width = min(110, _PLOT.width / max(1, len(self._bars)))
        for bar, column in zip(
            self._bars, row(len(self._bars), _PLOT.center, width, 0, 0), strict=True
        ):
            # While games are still to come, the bars are only as tall as their share so far.
            grown = (tally.games / self._run.games) ** 0.5 if self._rest else 1
            height = max(6, _PLOT.height * grown * bar.games / tallest) if bar.games else 0
            if height:
                area = FRect(column.x + 5, _PLOT.bottom - height, width - 10, height + 3)
                canvas.box(area, SKY, radius=8, outline=3)
                share = around((column.centerx, area.top - 17), width - 2, 28)
                canvas.text(common.percent(bar.games / tally.games), share, display(22, PLUM))
            canvas.text(_label(bar), around((column.centerx, 534), width - 4, 44), display(26))
        canvas.box(FRect(_PLOT.x, _PLOT.bottom, _PLOT.width, 4), INK, radius=2)
        canvas.text(_("Guesses needed to win"), FRect(440, 556, 780, 36), body(25, PLUM))


def _label(bar: Bar) -> str:
    if bar.first == bar.last:
        return str(bar.first)
    return f"{bar.first}–{bar.last}" if bar.last < 100 else f"{bar.first}\n{bar.last}"
