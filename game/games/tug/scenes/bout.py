"""A bout of Tug of war under way."""

from functools import partial

from game.games.tug import words
from game.games.tug.begin import begin
from game.games.tug.scenes import scoreboard
from game.games.tug.scenes.cards import draw_lesson, draw_notice, draw_sum
from game.games.tug.scenes.crowd import Crowd
from game.games.tug.scenes.places import STAND
from game.games.tug.scenes.result import TugResultScene
from game.games.tug.scenes.rocket import TugRocket
from game.games.tug.scenes.rope import Pie
from game.play import Start
from game.rules.sides import Side
from game.rules.tug import Pull, TugSettings
from game.stage.for_two.badges import how_to_go
from game.stage.for_two.scene import SceneForTwo
from game.stage.scene import Replace
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import around

_WINS = around((STAND.centerx, STAND.bottom - 26), 176, 44)
_LESSON_SECONDS = 5
"""A quick child has the next answer in long before they have read about the last."""
_LONGEST_LESSON_SECONDS = 8
"""After this it would only be mistaken for help with the next sum."""


class TugScene(SceneForTwo):
    """Two rockets and a pie. `wins` is the score so far, if this is a rematch.

    The bout starts when each child has pressed their own "go", which also tries their keys.
    """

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
        self._rockets = [TugRocket(self, side, self._bout.full_wind_up) for side in Side]
        self._crowd = Crowd(self.motion)
        self._not_ready = set(Side)
        self._is_paused = False
        for side in Side:
            self.console[side].suit(self._bout.pullers[side].questions)
        self.add_back_button()

    def answer(self, side: Side, number: int) -> None:
        if self._not_ready:
            self.go_with_nothing(side)
        else:
            self._show(self._bout.answer(side, number))

    def go_with_nothing(self, side: Side) -> None:
        if side not in self._not_ready:
            return
        self._not_ready.remove(side)
        self._crowd.cheer(side)
        self.console[side].enabled = False
        if not self._not_ready:
            self._ask_both()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._not_ready:
            return
        self.motion.wake()  # A child who is thinking has not gone away.
        for pull in self._bout.advance(dt):
            self._show(pull)

    def on_away(self) -> None:
        if not self._not_ready:
            self.pause()

    def back(self) -> None:
        self._hide_the_sums()
        super().back()

    def pause(self) -> None:
        self._hide_the_sums()
        super().pause()

    def on_return(self) -> None:
        self._is_paused = False
        if not self._not_ready:
            self._ask_both()

    def _hide_the_sums(self) -> None:
        """The clock stops under a dialog, so the thinking must too."""
        self._is_paused = True
        for side in Side:
            self.console[side].caption = self._play.start.names[side]

    def _ask_both(self) -> None:
        for side in Side:
            self._ask(side)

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
            self._draw_cards(canvas, side)
        scoreboard.draw_scoreboard(canvas, self._play.start.names, self._pie.place)
        if not bout.seconds_left:
            scoreboard.draw_last_pull(canvas)
        scoreboard.draw_clock(canvas, bout, self.motion)
        if any(self._wins):
            scoreboard.draw_wins(canvas, self._wins, _WINS)
        for rocket in self._rockets:
            rocket.draw_shout(canvas)

    def _draw_cards(self, canvas: Canvas, side: Side) -> None:
        if self._not_ready:
            is_ready = side not in self._not_ready
            draw_notice(canvas, side, words.ready() if is_ready else how_to_go(side))
        elif self._is_paused:
            draw_notice(canvas, side, words.all_done())
        else:
            draw_sum(canvas, self._bout, side, self.console[side].text)
            self._draw_lesson(canvas, side)

    def _draw_lesson(self, canvas: Canvas, side: Side) -> None:
        """Explain the latest mistake for long enough to read it."""
        pulls = self._bout.pullers[side].pulls
        slip = next((pull for pull in reversed(pulls) if not pull.answer.right), None)
        if slip is None:
            return
        shown_for = _LONGEST_LESSON_SECONDS if slip is pulls[-1] else _LESSON_SECONDS
        if self._bout.seconds < slip.at + shown_for:
            draw_lesson(canvas, side, slip.answer.question)
