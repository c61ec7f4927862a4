"""Escape's two endings: the meadow, or the Baron's kitchen."""

from pygame import FRect

from game.games.escape import ESCAPE, words
from game.games.escape.begin import EscapePlay
from game.stage.parts import add_end_buttons, draw_fox, draw_save_status, draw_stars
from game.stage.scene import Home, Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.motion import mix
from game.ui.theme import body, display
from game.wording.language import _


class EndingScene(Scene):
    preload = ("hall/cabinet-*",)

    def __init__(self, state: State, play: EscapePlay) -> None:
        super().__init__(state)
        self.play = play
        game = self._game = play.rules
        self.backdrop = "meadow" if game.won else "kitchen"
        self._line = words.ending(game, play.level.settings.story, state.player)
        self._cue = self.motion.cue(1.4)
        self._confetti = Confetti(self.motion, state.decoration, (640, 280)) if game.won else None
        add_end_buttons(self, (640, 650), lambda: ESCAPE.first_scene(state, play.level))

    def back(self) -> None:
        self.go(Home())

    def draw(self, canvas: Canvas) -> None:
        won = self._game.won
        if won:
            canvas.sprite("boss/friendly", (1040, 440), 0.62, angle=3 * self.motion.sway(1.8))
            draw_fox(canvas, self.motion, (640, 596), "cheer", self._cue)
            draw_stars(canvas, (640, 290), self._game.stars, self._cue, self.play.is_new_best)
        else:
            canvas.sprite("boss/smug", (860, 436 + 3 * self.motion.sway(2.2)), 0.85)
            draw_fox(canvas, self.motion, (470, 596), "shrug")
            for index in range(5):
                rise = self.motion.loop(4 + index * 0.6, index * 0.37)
                spot = 340 + 65 * index + 10 * self.motion.sway(2, index / 3), mix(560, 250, rise)
                canvas.sprite("sea/bubble", spot, 1.1, opacity=min(1, 5 * (1 - rise)))
        canvas.panel(FRect(200, 28, 880, 196))
        heading = _("You escaped!") if won else _("Washing-up time!")
        canvas.text(heading, FRect(230, 40, 820, 72), display(58))
        canvas.text(self._line, FRect(230, 114, 820, 98), body(29))
        draw_save_status(canvas, self, (640, 704))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)
