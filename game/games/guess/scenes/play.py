"""A game of Guess under way."""

from functools import partial

from game.games.guess.begin import begin
from game.games.guess.scenes.dive import DiveScene
from game.games.guess.scenes.gauges import PRIZE, draw_gauge
from game.games.guess.scenes.result import GuessResultScene
from game.play import Start
from game.rules.guess import GuessSettings
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns
from game.wording import common

_SPACE, _POINTS = columns(PRIZE, FILL, 160)


class GuessPlayScene(DiveScene):
    """A dive for one number, in the range that was chosen."""

    def __init__(self, state: State, start: Start[GuessSettings], chosen: GuessSettings) -> None:
        self.play = begin(state, start, chosen)
        super().__init__(state, self.play, self.play.rules)

    def ending(self) -> Scene:
        again = partial(GuessPlayScene, self.state, self.play.start, self.play.rules.settings)
        return GuessResultScene(self.state, self.play, again, self.sea.submarine.centre)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.state.clock_is_shown:  # What a hit would earn now runs down like a clock.
            game = self.play.rules
            points = game.settings.points(game.guesses_made + 1, int(game.seconds))
            draw_gauge(canvas, _POINTS, "icons/sparkle", common.number(points.total))
