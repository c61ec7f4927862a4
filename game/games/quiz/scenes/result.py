"""The end of the Quiz: the score, its message, and the sums to practise."""

from pygame import FRect

from game.games.quiz import QUIZ, words
from game.games.quiz.begin import QuizPlay
from game.games.quiz.scenes.rocket import draw_rocket
from game.stage.parts import add_end_buttons, draw_fox, draw_save_status, draw_stars
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import grid
from game.ui.theme import PLUM, WHITE, body, display
from game.wording import sums

_MIDDLE = 780
# For up to so many missed sums: the columns, width and height of their cards.
_CHIPS = {6: (3, 274, 84), 12: (4, 204, 56), 20: (5, 164, 41)}


class QuizResultScene(Scene):
    preload = ("hall/cabinet-*",)

    def __init__(self, state: State, play: QuizPlay) -> None:
        super().__init__(state)
        self.play = play
        game = self._game = play.rules
        self.backdrop = "space" if game.missed else "moon"
        self._cue = self.motion.cue(1.4)
        self._confetti = (
            Confetti(self.motion, state.decoration, (_MIDDLE, 200)) if game.stars else None
        )
        add_end_buttons(self, (_MIDDLE, 650), lambda: QUIZ.first_scene(state, play.level))

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        if game.missed:
            draw_rocket(canvas, self.motion, game.tenths / 10)
        else:
            canvas.sprite("space/rocket", (226, 520), 1.2)
        canvas.panel(FRect(330, 28, 900, 566))
        draw_stars(canvas, (_MIDDLE, 94), game.stars, self._cue, self.play.is_new_best)
        canvas.text(words.score(game), FRect(356, 180, 848, 70), display(56))
        message = words.score_message(game.tenths, self.state.player)
        canvas.text(message, FRect(356, 252, 848, 80), body(30))
        if self._game.missed:
            self._draw_missed(canvas)
        else:
            draw_fox(canvas, self.motion, (_MIDDLE, 580), "cheer", self._cue)
            for side in (-1, 1):
                for reach, rise in ((150, 50), (250, -20), (340, 40)):
                    spot = _MIDDLE + side * reach, 460 - rise + 6 * self.motion.sway(2, reach / 130)
                    canvas.sprite("icons/sparkle", spot, 0.9)
        draw_save_status(canvas, self, (_MIDDLE, 704))

    def _draw_missed(self, canvas: Canvas) -> None:
        count = len(self._game.missed)
        canvas.text(sums.missed_heading(), FRect(356, 342, 848, 42), display(30, PLUM))
        columns, width, height = next(chips for most, chips in _CHIPS.items() if count <= most)
        areas = grid(count, columns, (_MIDDLE, 394 + height / 2), width, height, 7)
        for fact, area in zip(self._game.missed, areas, strict=True):
            canvas.box(area, WHITE, radius=14, outline=3)
            canvas.text(sums.solved(fact), area.inflate(-16, -6), display(height * 0.55))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)
