"""A bout of Tug of war under way."""

from functools import partial

from game.games.tug.begin import begin
from game.games.tug.scenes import scoreboard
from game.games.tug.scenes.cards import draw_lesson, draw_sum
from game.games.tug.scenes.crowd import Crowd
from game.games.tug.scenes.places import STAND
from game.games.tug.scenes.result import TugResultScene
from game.games.tug.scenes.rocket import TugRocket
from game.games.tug.scenes.rope import Pie
from game.play import Start
from game.rules.sides import Side
from game.rules.tug import Pull, TugSettings
from game.stage.for_two.scene import SceneForTwo
from game.stage.scene import Replace
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import around

_WINS = around((STAND.centerx, STAND.bottom - 26), 176, 44)
_LESSON_SECONDS = 5
"""A quick child has the next answer in long before they have read about the last."""


class TugScene(SceneForTwo):
    """Two rockets and a pie. `wins` is the score so far, if this is a rematch."""

    backdrop = "tug"
    preload = ("tug/*", "space/*")

    def __init__(
        self, state: State, start: Start[TugSettings], wins: scoreboard.Wins = (0, 0)
    ) -> None:
        super().__init__(state, start)
        self._play = begin(state, start)
        self._bout = self._play.rules
        self._wins = wins
        self._pie = Pie(self.motion)
        self._rockets = [TugRocket(self, side) for side in Side]
        self._crowd = Crowd(self.motion)
        self.add_back_button()
        for side in Side:
            self._ask(side)

    def answer(self, side: Side, number: int) -> None:
        self._show(self._bout.answer(side, number))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.motion.wake()  # A child who is thinking has not gone away.
        for pull in self._bout.advance(dt):
            self._show(pull)

    def on_away(self) -> None:
        self.pause()

    def _show(self, pull: Pull) -> None:
        self._pie.follow(pull, self._bout.lead)
        self._rockets[pull.side].react(pull)
        if pull.answer.right:
            self._crowd.cheer(pull.side)
            self.console[pull.side].cheer()
        else:
            self.console[pull.side].shake()
        self._ask(pull.side)
        if self._bout.over:
            self._finish()

    def _ask(self, side: Side) -> None:
        """Put the sum beside the keys too, for a child who is looking at those."""
        question = self._bout.pullers[side].question
        desk = self.console[side]
        desk.enabled = question is not None
        desk.caption = str(question).removesuffix(" ?") if question else ""
        desk.longest = max(desk.longest, len(str(question.answer)) if question else 0)

    def _finish(self) -> None:
        winner = self._bout.winner
        left, right = self._wins
        wins = left + (winner is Side.LEFT), right + (winner is Side.RIGHT)
        again = partial(TugScene, self.state, self._play.start, wins)
        self.go(Replace(TugResultScene(self.state, self._play, again, wins)))

    def draw(self, canvas: Canvas) -> None:
        bout = self._bout
        self._crowd.draw(canvas)
        for side in Side:
            self._rockets[side].draw(canvas, self._pie, bout.wound_up(side))
        self._pie.draw(canvas)
        for side in Side:
            self._rockets[side].draw_rope(canvas, self._pie, bout.wound_up(side))
            draw_sum(canvas, bout, side, self.console[side].text)
            self._draw_lesson(canvas, side)
        scoreboard.draw_scoreboard(canvas, self._play.start.names, self._pie.place)
        if not bout.seconds_left:
            scoreboard.draw_last_pull(canvas)
        scoreboard.draw_clock(canvas, bout, self.motion)
        if any(self._wins):
            scoreboard.draw_wins(canvas, self._wins, _WINS)
        for rocket in self._rockets:
            rocket.draw_shout(canvas)

    def _draw_lesson(self, canvas: Canvas, side: Side) -> None:
        """Explain the latest mistake until the next answer, and for long enough to read it."""
        pulls = self._bout.pullers[side].pulls
        slip = next((pull for pull in reversed(pulls) if not pull.answer.right), None)
        if slip and (slip is pulls[-1] or self._bout.seconds < slip.at + _LESSON_SECONDS):
            draw_lesson(canvas, side, slip.answer.question)
