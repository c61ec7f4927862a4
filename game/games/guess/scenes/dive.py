"""Guess in the window, where the search is a dive for treasure.

Each guess steers a submarine along a number line. The helm lets a mouse do that, the card says
"too high" or "too low", and the tank of air shows the guesses that are left. There are two kinds
of dive: the classic game, and the deep dive, which is several searches in a row. This is what they
share.
"""

from abc import ABC, abstractmethod

from game.games.guess import words
from game.games.guess.begin import DeepPlay, GuessPlay
from game.games.guess.scenes.card import REPLY_ICONS, Card
from game.games.guess.scenes.gauges import Tank, draw_clock
from game.games.guess.scenes.helm import Helm
from game.games.guess.scenes.places import WATER
from game.games.guess.scenes.sea import Sea
from game.rules.guess import GuessGame, Reply
from game.rules.numbers import read_whole_number
from game.stage.answer_bar import AnswerBar, draw_bar
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace, Scene
from game.state import State
from game.system.language import pgettext
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key

_ARROW_DISTANCE = 160  # From the middle of the submarine.


class DiveScene(PlayScene, ABC):
    """A search under way. It passes each guess to the rules, and shows their reply."""

    backdrop = "sea"
    preload = ("sea/*",)

    def __init__(self, state: State, play: GuessPlay | DeepPlay, first: GuessGame) -> None:
        """`first` is the game that the sea shows at the start."""
        super().__init__(state, play.start)
        self._rules = play.rules
        self.sea = Sea(self, first)
        self.card = Card(self.motion, words.opening(play.player), words.how_to_steer())
        self._last_ping = self.sea.submarine.number
        self._tank = Tank(self.motion, first.guesses_left)
        has_negatives = first.settings.minimum < 0
        bar = AnswerBar(self, pgettext("button", "Guess"), self._guess, minus=has_negatives)
        self._field = bar.field
        self._helm = Helm(self, self.sea, self._write, WATER)
        self.add_back_button()

    @abstractmethod
    def ending(self) -> Scene:
        """Return the screen that follows the last guess."""

    def announce(self, reply: Reply, number: int) -> None:
        """Put the reply on the card, with some advice."""
        game = self.sea.game
        self.card.say(REPLY_ICONS[reply], words.reply(reply, number, game), words.what_to_try(game))

    def _guess(self, number: int) -> None:
        """Make a move. The answer bar calls this when Enter or its button is pressed."""
        self._helm.let_go()
        # The rules decide. All that follows only shows what they said.
        reply = self._rules.guess(number)
        if reply.refused:
            self.refuse(words.reply(reply, number, self.sea.game))
            self.sea.submarine.go_to(self._last_ping)
        elif self._rules.over:
            self.go(Replace(self.ending()))
        else:
            self.refusal = ""
            self._last_ping = number
            self.sea.ping(reply)
            self.announce(reply, number)
            self._tank.follow(self.sea.game)

    def handle(self, event: Input) -> None:
        is_for_the_field = isinstance(event, Key) and self._field.composing
        if is_for_the_field or not self._helm.handle(event):
            super().handle(event)
            self.sea.aim_at(read_whole_number(self._field.text))

    def _write(self, number: str) -> None:
        self._field.fill(number)
        self.form.focus(self._field)

    def on_return(self) -> None:
        self._helm.let_go()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._helm.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.sea.draw(canvas)
        if self._rules.guesses_made == 0 and self.sea.aim is None:
            self._draw_steering_arrows(canvas)
        self.card.draw(canvas, self.refusal, self.refused)
        self._tank.draw(canvas, self.sea.game)
        if self.state.clock_is_shown:
            draw_clock(canvas, self._rules.seconds)
        draw_bar(canvas)

    def _draw_steering_arrows(self, canvas: Canvas) -> None:
        """Show a child who cannot read yet that the submarine moves."""
        x, y = self.sea.submarine.centre
        reach = _ARROW_DISTANCE + 8 * self.motion.sway(1.2)
        canvas.sprite("icons/arrow-left", (x - reach, y))
        canvas.sprite("icons/arrow-right", (x + reach, y))
