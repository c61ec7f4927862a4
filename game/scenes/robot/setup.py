"""Telling the robot what to play: the range, the strategy and the number of games."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.levels import GuessLevel
from game.rules import GameName
from game.rules.guess import Limit
from game.rules.numbers import read_whole_number
from game.scenes.guess.range_form import RangeForm
from game.scenes.parts import NumberField, draw_heading
from game.scenes.routes import Replace, Route
from game.scenes.scene import Scene
from game.selfplay import MOST_GAMES, SHOW_UP_TO
from game.selfplay.strategies import StrategyName, too_slow
from game.state import RobotRun, State, expect
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.keypads import add_number_pad
from game.ui.theme import BERRY, INK, MINT, PLUM, Align, body
from game.ui.viewport import row
from game.wording import common, robot
from game.wording.language import _

_READY_MADE = (3, 1000, 100_000_000)


class RobotSetupScene(Scene):
    backdrop = "lab"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        classic = expect(state.levels(GameName.GUESS)[0], GuessLevel).settings
        last = state.robot or RobotRun(replace(classic, limit=Limit.NONE), StrategyName.HALVING, 3)
        self._strategy = last.strategy
        self._range = RangeForm(self.form, (770, 174), last.settings, self._start, self.refuse)
        self._range.add_limits(row(3, (770, 262), 282, 62, 17))
        for strategy, area in zip(StrategyName, row(3, (770, 342), 282, 68, 17), strict=True):
            choose, chosen = partial(self._choose, strategy), partial(self._is_chosen, strategy)
            self.form.add(Choice(area, robot.strategy_name(strategy), choose, chosen))
        self._games = self.form.add(NumberField(FRect(330, 426, 282, 66), self._start, self.refuse))
        self._games.fill(str(last.games))
        for count, left, width in zip(_READY_MADE, (629, 745, 928), (100, 166, 282), strict=True):
            fill, chosen = partial(self._games.fill, str(count)), partial(self._is_typed, count)
            self.form.add(Choice(FRect(left, 426, width, 66), common.number(count), fill, chosen))
        start = self.form.add(Button(FRect(928, 514, 282, 84), _("Start"), self._start, MINT))
        add_number_pad(self.form, (640, 672), minus=True)
        self.add_back_button()
        self.form.focus(start)

    def _choose(self, strategy: StrategyName) -> None:
        self._strategy, self.refusal = strategy, ""

    def _is_chosen(self, strategy: StrategyName) -> bool:
        return strategy is self._strategy

    def _is_typed(self, count: int) -> bool:
        return read_whole_number(self._games.text) == count

    def _start(self) -> None:
        settings = self._range.read()
        if settings is None:
            return
        games = self._games.read()
        if games is None or not 1 <= games <= MOST_GAMES:
            self.refuse(common.pick_between(1, MOST_GAMES))
            self.form.focus(self._games)
        elif too_slow(self._strategy, settings):
            self.refuse(robot.too_far_to_count())
        else:
            self.state.robot = RobotRun(settings, self._strategy, games)
            self.go(Replace(Route.ROBOT_WATCH if games <= SHOW_UP_TO else Route.ROBOT_RESULTS))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._range.update()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Robot plays"))
        pose = "robot/shrug" if self.refusal else "robot/idle"
        canvas.sprite(pose, (160, 470 + 3 * self.motion.sway(2)), 1.25)
        canvas.panel(FRect(300, 88, 940, 530))
        self._range.draw(canvas)
        how_many = _("How many games? You can watch up to {most}.").format(most=SHOW_UP_TO)
        canvas.text(how_many, FRect(332, 382, 878, 34), body(25, PLUM, Align.LEFT))
        style = body(27, BERRY if self.refusal else INK, Align.LEFT)
        canvas.text(
            self.refusal or robot.strategy_idea(self._strategy), FRect(332, 510, 570, 92), style
        )
