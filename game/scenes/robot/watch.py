"""The robot plays a few games on the number line, slowly enough to follow."""

from functools import partial
from random import Random

from pygame import FRect

from game.games.guess import words as guess_words
from game.games.guess.scenes.number_line import NumberLine
from game.games.guess.scenes.sea import draw_reply_card, draw_sea_life
from game.rules.guess import GuessGame, Reply
from game.scenes.robot import words
from game.scenes.robot.results import RobotResultsScene
from game.scenes.robot.run import RobotRun
from game.selfplay.strategies import built_in
from game.selfplay.tally import Tally
from game.stage.scene import Replace, Scene
from game.state import State
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.layout import row
from game.ui.theme import CREAM, MINT, display
from game.wording import common
from game.wording.language import _

_SLOW, _NORMAL, _FAST = 2.2, 1.1, 0.35  # Seconds a move. Faster would flash the card.


class RobotWatchScene(Scene):
    backdrop = "sea"

    def __init__(self, state: State, run: RobotRun) -> None:
        super().__init__(state)
        self.run = run
        self._rng = Random(state.rng.getrandbits(64))
        self._strategy = built_in(self.run.strategy, self._rng)
        self._pace = self._wait = _NORMAL
        self.form.add(Button(FRect(900, 618, 240, 78), _("Skip"), self._skip, MINT))
        paces = {_("Slow"): _SLOW, _("Normal"): _NORMAL, _("Fast"): _FAST}
        for (label, pace), area in zip(paces.items(), row(3, (480, 657), 210, 74, 16), strict=True):
            self.form.add(
                Choice(area, label, partial(self._set_pace, pace), partial(self._is, pace))
            )
        self.add_back_button()
        self._new_game()

    def _set_pace(self, pace: float) -> None:
        self._pace, self._wait = pace, min(self._wait, pace)

    def _is(self, pace: float) -> bool:
        return pace == self._pace

    def _skip(self) -> None:
        """The results screen plays the games that are left."""
        self.go(Replace(RobotResultsScene(self.state, self.run)))

    def _new_game(self) -> None:
        self._game = GuessGame(self.run.settings, self._rng, self.state.play_time.elapsed)
        self._number = self.run.tally.games + 1
        self._line = NumberLine(self.motion, self._game, "sea/submarine-robot")
        self._reply: Reply | None = None
        self._headline, self._cue = words.strategy_name(self.run.strategy), self.motion.cue(0)
        self._advice = words.strategy_idea(self.run.strategy)

    def _move(self) -> None:
        game = self._game
        number = self._strategy(game.low, game.high)
        self._reply = game.guess(number)
        self._headline = guess_words.reply(self._reply, number, game)
        self._advice = guess_words.still_possible(game.low, game.high)
        self._cue = self.motion.cue(0.5)
        self._line.follow(number, self._pace * 0.55)
        if game.over:
            self.run.tally += Tally.of_game(game)
            self._wait += self._pace
            lost = _("Out of guesses! It was {secret}.").format(secret=common.number(game.secret))
            self._advice = guess_words.guesses(game.guesses_made) if game.won else lost

    def update(self, dt: float) -> None:
        super().update(dt)
        self._wait -= dt
        if self._wait > 0:
            return
        self._wait = self._pace
        self.motion.wake()
        if not self._game.over:
            self._move()
        elif self.run.tally.games < self.run.games:
            self._new_game()
        else:
            self._skip()

    def draw(self, canvas: Canvas) -> None:
        draw_sea_life(canvas, self.motion)
        self._line.draw(canvas)
        draw_reply_card(canvas, self._reply, self._headline, self._advice, self._cue)
        which = _("Game {number} of {total}").format(number=self._number, total=self.run.games)
        for text, left in ((which, 100), (guess_words.guesses(self._game.guesses_made), 960)):
            area = FRect(left, 18, 300, 60)
            canvas.pill(area)
            canvas.text(text, area.inflate(-36, -12), display(28, CREAM))
