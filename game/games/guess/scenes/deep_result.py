"""The end of a deep dive: how far down it got, sea by sea."""

from collections.abc import Callable

from game.games.guess import words
from game.games.guess.begin import DeepPlay
from game.games.guess.scenes.ending import DETAILS, FLOOR, HEADLINE, DiveEndingScene
from game.rules.deep import DeepGame
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, inset, rows
from game.ui.theme import CREAM, HEADING, LABEL, NOTE, PLUM, SENTENCE, SUN
from game.ui.viewport import Point
from game.wording import common

_PEARLS, _EFFORT = cells(inset(DETAILS, 0, 14), 1, 2)


class DeepResultScene(DiveEndingScene[DeepGame]):
    """The pearls that were found, and the guesses that each took."""

    def __init__(
        self, state: State, play: DeepPlay, again: Callable[[], Scene], submarine_at: Point
    ) -> None:
        super().__init__(state, play, again, play.rules.sea, submarine_at)
        self._game = play.rules
        self.offer(self.play_again, self.way_back)

    def draw_score(self, canvas: Canvas) -> None:
        game = self._game
        canvas.text(words.deep_ending(game, self.play.player), HEADLINE, HEADING)
        canvas.text(words.pearls(game), _PEARLS, HEADING.coloured(PLUM))
        canvas.text(words.effort(game, self.state.timing_of()), _EFFORT, SENTENCE)
        self.draw_total(canvas)
        canvas.pill(FLOOR)
        for index, place in enumerate(cells(inset(FLOOR, 20, 12), len(game.settings.seas), gap=8)):
            picture, span, guesses = rows(place, FILL, 38, 32)
            numbers = common.span(game.settings.minimum, game.settings.seas[index])
            canvas.text(numbers, span, LABEL.coloured(CREAM))
            opacity = 1 if index < game.pearls else 0.2
            canvas.sprite("sea/pearl", picture.center, 1.4, opacity=opacity)
            if index < len(game.seas):
                made = words.guesses(game.seas[index].guesses_made)
                canvas.text(made, guesses, NOTE.coloured(SUN))
