"""Telling the robot what to play: the range, the strategy and the number of games."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.games.guess.level import LEVELS
from game.games.guess.scenes.range_form import RangeForm
from game.rules.guess import Limit
from game.rules.numbers import read_whole_number
from game.scenes.robot import words
from game.scenes.robot.results import RobotResultsScene
from game.scenes.robot.run import RobotRun
from game.scenes.robot.watch import RobotWatchScene
from game.selfplay import MOST_GAMES, SHOW_UP_TO
from game.selfplay.strategies import StrategyName, too_slow
from game.stage.parts import PAGE, NumberField, draw_heading
from game.stage.scene import Push, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.keypads import add_number_pad
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import BERRY, INK, MINT, NOTE, SENTENCE
from game.wording import common

_ABOVE, _PAD = rows(PAGE.move(0, -8), FILL, 68, gap=14)
_ROBOT, _PANEL = columns(_ABOVE, 270, FILL)
_LABELS, _RANGE, _LIMITS, _STRATEGIES, _HOW_MANY, _COUNTS, _FOOT = rows(
    inset(_PANEL, 30, 14), 28, 76, 62, 66, 30, 66, FILL, gap=14
)
_IDEA, _STEP, _START = columns(_FOOT, FILL, 166, 200, gap=17)
_READY_MADE = (3, 1000, 100_000_000)


class RobotSetupScene(Scene):
    """The robot's form. A few games are watched, and more go straight to the results."""

    backdrop = "lab"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        strategies: list[StrategyName | Path] = list(StrategyName)
        if state.student_file:
            strategies.append(state.student_file)
        self._strategy = state.student_file or strategies[0]
        settings = replace(LEVELS.find().settings, limit=Limit.NONE)
        self._range = RangeForm(
            self.form, inset(_RANGE, 100, 0), settings, self._start, self.refuse
        )
        self._range.add_limits(cells(_LIMITS, 3, gap=17))
        choices = cells(_STRATEGIES, len(strategies), gap=17)
        for strategy, area in zip(strategies, choices, strict=True):
            choose = partial(self._choose, strategy)
            chosen = partial(self._is_chosen, strategy)
            self.form.add(Choice(area, words.strategy_name(strategy), choose, chosen))
        field, *places = columns(_COUNTS, FILL, 100, 166, FILL, gap=17)
        self._games = self.form.add(NumberField(field, self._start, self.refuse))
        self._games.fill(str(_READY_MADE[0]))
        for count, area in zip(_READY_MADE, places, strict=True):
            fill = partial(self._games.fill, str(count))
            chosen = partial(self._is_typed, count)
            self.form.add(Choice(area, common.number(count), fill, chosen))
        start = self.form.add(Button(_START, _("Start"), self._start, MINT))
        self._step = self.form.add(Button(_STEP, words.step(), partial(self._start, paused=True)))
        add_number_pad(self.form, inset(_PAD, 170, 0), minus=True)
        self.add_back_button()
        self.form.focus(start)

    def _choose(self, strategy: StrategyName | Path) -> None:
        self._strategy = strategy
        self.refusal = ""

    def _is_chosen(self, strategy: StrategyName | Path) -> bool:
        return strategy is self._strategy

    def _is_typed(self, count: int) -> bool:
        return read_whole_number(self._games.text) == count

    def _start(self, paused: bool = False) -> None:
        settings = self._range.read()
        if settings is None:
            return
        games = self._games.read()
        if games is None or not 1 <= games <= MOST_GAMES:
            self.refuse(common.pick_between(1, MOST_GAMES))
            self.form.focus(self._games)
        elif self._strategy is StrategyName.COUNTING and too_slow(self._strategy, settings):
            self.refuse(words.too_far_to_count())
        else:
            self.refusal = ""
            run = RobotRun(settings, self._strategy, games)
            if games <= SHOW_UP_TO:
                self.go(Push(RobotWatchScene(self.state, run, paused)))
            else:
                self.go(Push(RobotResultsScene(self.state, run)))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._range.update()
        games = read_whole_number(self._games.text)
        self._step.visible = games is None or games <= SHOW_UP_TO

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, _("Robot plays"))
        pose = "robot/shrug" if self.refusal else "robot/idle"
        canvas.sprite(pose, _ROBOT.move(0, 110 + 3 * self.motion.sway(2)).center, 1.25)
        canvas.panel(_PANEL)
        self._range.draw_labels(canvas, inset(_LABELS, 100, 0))
        how_many = _("How many games? You can watch up to {most}.").format(most=SHOW_UP_TO)
        canvas.text(how_many, _HOW_MANY, NOTE.left)
        style = SENTENCE.coloured(BERRY if self.refusal else INK).left
        canvas.text(self.refusal or words.strategy_idea(self._strategy), _IDEA, style)
