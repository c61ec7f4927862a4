"""The robot plays a few games on the number line, slowly enough to follow."""

from functools import partial
from random import Random

from pygame import FRect

from game.rules.guess import GuessGame, Reply
from game.scenes.guess.number_line import NumberLine
from game.scenes.guess.sea import draw_reply_card, draw_sea_life
from game.scenes.routes import Replace, Route
from game.scenes.scene import Scene
from game.selfplay.strategies import built_in
from game.selfplay.tally import Tally
from game.state import RobotRun, State, expect
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, MINT, display
from game.ui.viewport import row
from game.wording import common, guess, robot
from game.wording.language import _

_SLOW, _NORMAL, _FAST = 2.2, 1.1, 0.35  # Seconds a move. Faster would flash the card.


class RobotWatchScene(Scene):
    backdrop = "sea"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._run = expect(state.robot, RobotRun)
        self._rng = Random(state.rng.getrandbits(64))
        self._strategy = built_in(self._run.strategy, self._rng)
        self._pace = self._wait = _NORMAL
        self.form.add(Button(FRect(900, 618, 240, 78), _("Skip"), self._skip, MINT))
        paces = {_("Slow"): _SLOW, _("Normal"): _NORMAL, _("Fast"): _FAST}
        for (label, pace), area in zip(paces.items(), row(3, (480, 657), 210, 74, 16), strict=True):
            self.form.add(
                Choice(area, label, partial(self._set_pace, pace), partial(self._is, pace))
            )
        self.add_back_button()
        self._new_game()

    def back(self) -> None:
        self.go(Replace(Route.ROBOT_SETUP))

    def _set_pace(self, pace: float) -> None:
        self._pace, self._wait = pace, min(self._wait, pace)

    def _is(self, pace: float) -> bool:
        return pace == self._pace

    def _skip(self) -> None:
        """The results screen plays the games that are left."""
        self.go(Replace(Route.ROBOT_RESULTS))

    def _new_game(self) -> None:
        self._game = GuessGame(self._run.settings, self._rng, self.state.play_time.elapsed)
        self._number = self._run.tally.games + 1
        self._line = NumberLine(self.motion, self._game, "sea/submarine-robot")
        self._reply: Reply | None = None
        self._headline, self._cue = robot.strategy_name(self._run.strategy), self.motion.cue(0)
        self._advice = robot.strategy_idea(self._run.strategy)

    def _move(self) -> None:
        game = self._game
        number = self._strategy(game.low, game.high)
        self._reply = game.guess(number)
        self._headline = guess.reply(self._reply, number, game)
        self._advice = guess.still_possible(game.low, game.high)
        self._cue = self.motion.cue(0.5)
        self._line.follow(number, self._pace * 0.55)
        if game.over:
            self._run.tally += Tally.of_game(game)
            self._wait += self._pace
            lost = _("Out of guesses! It was {secret}.").format(secret=common.number(game.secret))
            self._advice = guess.guesses(game.guesses_made) if game.won else lost

    def update(self, dt: float) -> None:
        super().update(dt)
        self._wait -= dt
        if self._wait > 0:
            return
        self._wait = self._pace
        self.motion.wake()
        if not self._game.over:
            self._move()
        elif self._run.tally.games < self._run.games:
            self._new_game()
        else:
            self._skip()

    def draw(self, canvas: Canvas) -> None:
        draw_sea_life(canvas, self.motion)
        self._line.draw(canvas)
        draw_reply_card(canvas, self._reply, self._headline, self._advice, self._cue)
        which = _("Game {number} of {total}").format(number=self._number, total=self._run.games)
        for text, left in ((which, 100), (guess.guesses(self._game.guesses_made), 960)):
            area = FRect(left, 18, 300, 60)
            canvas.pill(area)
            canvas.text(text, area.inflate(-36, -12), display(28, CREAM))
