"""The end of Guess: the points, and the child's guesses beside those of halving."""

from dataclasses import replace

from pygame import FRect

from game.games.guess import GUESS, words
from game.games.guess.begin import GuessPlay
from game.games.guess.scenes.sea import REPLY_ICONS
from game.rules.guess import Reply, compare, halving_guesses
from game.stage.parts import add_end_buttons, draw_save_status, draw_stars
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import around
from game.ui.motion import ease, mix, pop
from game.ui.theme import INK, PLUM, SUN, WHITE, Align, body, display
from game.wording import common
from game.wording.language import _

_SCORE = FRect(540, 24, 700, 330)
_COMPARISON = FRect(40, 374, 1200, 226)
_TRAIL_LEFT = 310
_GAP = 40  # Stands for the guesses that a long trail has no room for.


class GuessResultScene(Scene):
    preload = ("hall/cabinet-*",)
    backdrop = "sea"

    def __init__(self, state: State, play: GuessPlay) -> None:
        super().__init__(state)
        self.play = play
        game = self._game = play.rules
        self._halving = halving_guesses(game.settings.minimum, game.settings.maximum, game.secret)
        self._cue = self.motion.cue(1.2)
        self._confetti = Confetti(self.motion, state.decoration, (400, 180)) if game.won else None
        add_end_buttons(
            self,
            (640, 650),
            lambda: GUESS.first_scene(state, replace(play.level, settings=game.settings)),
        )

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        x = mix(-120, 140, ease(self._cue.part(0, 0.6)))
        canvas.sprite("sea/submarine", (x, 250 + 6 * self.motion.sway(2.4)))
        canvas.sprite("sea/treasure", (390, 248), zoom=mix(0.7, 1, pop(self._cue.part(0, 0.4))))
        secret = common.number(game.secret)
        pearl = around((390, 248), 96 if len(secret) <= 6 else 220, 56)
        if len(secret) > 6:
            canvas.panel(pearl.inflate(20, 0))
        canvas.text(secret, pearl, display(50))
        canvas.panel(_SCORE)
        if game.won:
            draw_stars(canvas, (280, 66), game.stars, self._cue, self.play.is_new_best)
            self._draw_points(canvas)
        else:
            canvas.sprite("robot/cheer", (660, 196), 0.9)
            canvas.text(
                words.ending(game, self.state.player), FRect(780, 50, 430, 200), display(42)
            )
            canvas.text(words.effort(game), FRect(780, 264, 430, 56), body(28, PLUM))
        canvas.panel(_COMPARISON)
        self._draw_trail(canvas, 420, "fox/head", _("You"), list(game.replies))
        self._draw_trail(canvas, 502, "robot/idle", _("Halving"), self._halving)
        canvas.text(words.halving_tip(), FRect(70, 548, 1140, 40), body(26, PLUM))
        draw_save_status(canvas, self, (640, 704))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)

    def _draw_points(self, canvas: Canvas) -> None:
        game = self._game
        canvas.text(words.ending(game, self.state.player), FRect(566, 36, 648, 80), display(48))
        for index, (reason, points) in enumerate(words.points_rows(game)):
            line = FRect(640, 122 + 46 * index, 500, 44)
            canvas.text(reason, FRect(line.topleft, (350, 44)), body(30, align=Align.LEFT))
            added = ("+ " if index else "") + common.number(points)
            canvas.text(added, FRect(line.x + 360, line.y, 140, 44), display(30, PLUM, Align.RIGHT))
        canvas.box(FRect(640, 268, 500, 4), INK, radius=2)
        total = common.number(round(game.score * round(ease(self._cue.progress), 1)))
        canvas.text(words.total_points(), FRect(640, 280, 260, 58), display(40, align=Align.LEFT))
        canvas.text(total, FRect(920, 280, 220, 58), display(50, align=Align.RIGHT))

    def _draw_trail(
        self, canvas: Canvas, y: float, face: str, who: str, guesses: list[int]
    ) -> None:
        canvas.icon(face, (92, y), 68)
        canvas.text(who, FRect(134, y - 34, 166, 36), display(28, align=Align.LEFT))
        canvas.text(
            words.guesses(len(guesses)), FRect(134, y + 2, 166, 32), body(24, PLUM, Align.LEFT)
        )
        chips = [(number, common.number(number)) for number in guesses]
        widths = [max(len(text), 2) * 16 + 50 for _number, text in chips]
        x, end = _TRAIL_LEFT, _COMPARISON.right - 20
        for index, (number, text) in enumerate(chips):
            is_last = index == len(chips) - 1
            rest_fits = x + sum(widths[index:]) <= end
            if not (is_last or rest_fits or x + widths[index] + _GAP + widths[-1] <= end):
                canvas.text("…", FRect(x, y - 26, _GAP, 52), display(30))
                self._draw_chip(canvas, FRect(x + _GAP, y - 26, widths[-1] - 5, 52), *chips[-1])
                return
            self._draw_chip(canvas, FRect(x, y - 26, widths[index] - 5, 52), number, text)
            x += widths[index]

    def _draw_chip(self, canvas: Canvas, chip: FRect, number: int, text: str) -> None:
        reply = compare(number, self._game.secret)
        canvas.box(chip, SUN if reply is Reply.FOUND else WHITE, radius=14, outline=3)
        canvas.text(text, FRect(chip.x + 6, chip.y, chip.width - 40, 52), display(26))
        canvas.sprite(REPLY_ICONS[reply], (chip.right - 20, chip.centery), 0.42)
