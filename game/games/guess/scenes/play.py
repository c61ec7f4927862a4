"""A game of Guess under way."""

from pygame import FRect

from game.games.guess import words
from game.games.guess.begin import GuessPlay
from game.games.guess.scenes.number_line import NumberLine
from game.games.guess.scenes.result import GuessResultScene
from game.games.guess.scenes.sea import draw_reply_card, draw_sea_life
from game.rules.guess import Reply
from game.stage.parts import NumberField
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Press
from game.ui.keypads import add_number_pad
from game.ui.layout import around
from game.ui.theme import CREAM, MINT, PLUM, SUN, Align, display
from game.wording import common
from game.wording.language import pgettext

_MOST_DOTS = 14


class GuessPlayScene(PlayScene):
    backdrop = "sea"
    preload = ("sea/*",)

    def __init__(self, state: State, play: GuessPlay) -> None:
        super().__init__(state)
        self.play = play
        game = self._game = play.rules
        self._line = NumberLine(self.motion, game, "sea/submarine")
        self._reply: Reply | None = None
        self._headline = words.opening(state.player)
        self._cue = self.motion.cue(0)
        minus = game.settings.minimum < 0
        self._field = self.form.add(
            NumberField(FRect(380, 540, 300, 78), self._guess, self.refuse, minus)
        )
        self.form.add(
            Button(FRect(704, 540, 200, 80), pgettext("button", "Guess"), self._guess, MINT)
        )
        add_number_pad(self.form, around((640, 672), 890, 68), minus)
        self.add_back_button()

    def _guess(self) -> None:
        self.form.focus(self._field)
        number = self._field.take()
        if number is None:
            return
        reply = self._game.guess(number)
        sentence = words.reply(reply, number, self._game)
        if reply.refused:
            self.refuse(sentence)
            return
        if self._game.over:
            self.go(Replace(GuessResultScene(self.state, self.play)))
        self._reply, self._headline, self.refusal = reply, sentence, ""
        self._cue = self.motion.cue(0.6)
        self._line.follow(number)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and (number := self._line.number_at(event.at)) is not None:
            self._field.fill(str(number))
            self.form.focus(self._field)
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        draw_sea_life(canvas, self.motion)
        self._line.draw(canvas)
        advice = words.still_possible(game.low, game.high)
        cue = self.refused if self.refusal else self._cue
        draw_reply_card(canvas, self._reply, self._headline, advice, cue, self.refusal)
        self._draw_guesses_left(canvas)
        if self.state.clock_is_shown:
            self._draw_clock(canvas)

    def _draw_guesses_left(self, canvas: Canvas) -> None:
        left, allowed = self._game.guesses_left, self._game.settings.allowed_guesses
        dots = allowed if allowed is not None and allowed <= _MOST_DOTS else 0
        canvas.pill(FRect(100, 18, 280 + 25 * dots, 60))
        text = words.guesses(self._game.guesses_made) if left is None else words.guesses_left(left)
        canvas.text(text, FRect(118, 24, 240, 48), display(28, CREAM))
        for index in range(dots):
            fill = SUN if index < (left or 0) else PLUM
            canvas.box(around((378 + 25 * index, 48), 19, 19), fill, radius=10)

    def _draw_clock(self, canvas: Canvas) -> None:
        """Beside the time stands what a hit would earn now."""
        game = self._game
        prize = game.settings.points(game.guesses_made + 1, int(game.seconds)).total
        canvas.pill(FRect(940, 18, 320, 60))
        canvas.sprite("icons/clock", (976, 48), 0.6)
        canvas.text(
            common.clock(game.seconds), FRect(1004, 24, 96, 48), display(30, CREAM, Align.LEFT)
        )
        canvas.sprite("icons/sparkle", (1128, 48), 0.6)
        canvas.text(common.number(prize), FRect(1154, 24, 92, 48), display(30, SUN, Align.LEFT))
