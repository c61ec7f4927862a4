"""Guess for two under way: hiding, guessing, calling, and the swap."""

from functools import partial

from game.games.guess import words
from game.games.guess.begin import begin_for_two
from game.games.guess.for_two import pictures
from game.games.guess.for_two.calls import Calls
from game.games.guess.for_two.pictures import DEPTHS, WATER
from game.games.guess.for_two.result import SeekResultScene
from game.games.guess.scenes.card import REPLY_ICONS, Card
from game.games.guess.scenes.helm import Helm
from game.games.guess.scenes.sea import Sea
from game.play import Start
from game.rules.guess import GuessSettings, Reply
from game.rules.hide_and_seek import Turn
from game.rules.sides import Side
from game.stage.for_two.badges import EMBLEMS
from game.stage.for_two.scene import SceneForTwo
from game.stage.scene import Replace
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.inputs import Input, Key
from game.ui.layout import row
from game.ui.shared_keyboard import GO, SideKey
from game.ui.theme import MINT
from game.wording import common

_LEFT_OF_THE_LANE, _RIGHT_OF_THE_LANE = row(2, DEPTHS.lane.center, 340, 100, 360)
_LOOK_SECONDS = 1
"""A second press of "go" must not skip the treasure."""


class SeekScene(SceneForTwo):
    """Both searches. Only the desk of the child whose turn it is takes keys."""

    backdrop = "sea"
    preload = ("sea/*",)

    def __init__(
        self, state: State, start: Start[GuessSettings], chosen: GuessSettings, hider: Side
    ) -> None:
        super().__init__(state, start)
        self._play = begin_for_two(state, start, chosen, hider)
        self._game = self._play.rules
        self._names = start.names
        self._rematch = partial(SeekScene, state, start, chosen, hider.other)
        self._card = Card(self.motion, "", "", depths=DEPTHS)
        self._calls = [Calls(self.console[side], self._call) for side in Side]
        self._go_on_button = self.form.add(Button(_LEFT_OF_THE_LANE, _("Swap!"), self._go_on, MINT))
        self._confetti: Confetti | None = None
        self._looking = self.motion.effect(0)
        self.add_back_button()
        self._ask_for_a_secret()

    def answer(self, side: Side, number: int) -> None:
        self.refusal = ""
        if self._game.turn is Turn.HIDE:
            self._hide(number)
        else:
            self._guess(number)
        self._hand_over()

    def _ask_for_a_secret(self) -> None:
        settings = self._game.settings
        hider = self._game.hider
        advice = _("Type one from {low} to {high}, and remember it.").format(
            low=common.number(settings.minimum), high=common.number(settings.maximum)
        )
        headline = _("Hide a number, {name}!").format(name=self._names[hider])
        self._card.say(EMBLEMS[hider], headline, advice)
        self._hand_over()

    def _hide(self, number: int) -> None:
        game = self._game
        if not game.hide(number):
            self._refuse(
                game.hider, common.pick_between(game.settings.minimum, game.settings.maximum)
            )
            return
        self._sea = Sea(self, game.search, depths=DEPTHS, side=game.seeker)
        self._helm = Helm(self, self._sea, self._write, WATER)
        headline = _("Find it, {name}!").format(name=self._names[game.seeker])
        self._card.say(EMBLEMS[game.seeker], headline, words.how_to_steer())

    def _guess(self, number: int) -> None:
        game = self._game
        self._helm.let_go()
        self._sea.aim_at(number)
        reply = game.guess(number)
        if reply is None:
            question = _("Lower or higher than {number}?").format(number=common.number(number))
            whose = _("Where is your number, {name}?").format(name=self._names[game.hider])
            self._card.say(EMBLEMS[game.hider], question, whose)
        elif reply.refused:
            self._refuse(game.seeker, words.reply(reply, number, game.search))
        else:
            self._show(reply, number)

    def _call(self, said: Reply) -> None:
        game = self._game
        reply = game.call()
        self._show(reply, game.asked)
        if said is reply:
            self.console[game.hider].cheer()
        elif not game.search.over:
            self._refuse(game.hider, _("Oops! The sonar says it is the other way."))
        self._hand_over()

    def _show(self, reply: Reply, number: int) -> None:
        game = self._game
        search = game.search
        self._sea.ping(reply)
        if search.won:
            advice = words.ending(search, self._names[game.seeker])
            self._confetti = Confetti(
                self.motion, self.state.decoration, self._sea.submarine.centre
            )
        elif search.over:
            advice = _("It was {number}! Well hidden, {name}.").format(
                number=common.number(search.secret), name=self._names[game.hider]
            )
        else:
            advice = words.what_to_try(search)
        self._card.say(REPLY_ICONS[reply], words.reply(reply, number, search), advice)
        self._looking = self.motion.effect(_LOOK_SECONDS)
        # The button that follows a search keeps out of the submarine's way.
        is_on_the_left = self._sea.view.x(number) < DEPTHS.lane.centerx
        self._go_on_button.area = _RIGHT_OF_THE_LANE if is_on_the_left else _LEFT_OF_THE_LANE

    def _go_on(self) -> None:
        if self._game.over:
            self.go(Replace(SeekResultScene(self.state, self._play, self._rematch)))
        else:
            self._game.swap()
            self._confetti = None
            self._ask_for_a_secret()

    def _refuse(self, side: Side, message: str) -> None:
        self.refuse(message)
        self.console[side].shake()

    def _hand_over(self) -> None:
        """Give the keys to the child whose turn it is."""
        game = self._game
        typist = {Turn.HIDE: game.hider, Turn.GUESS: game.seeker}.get(game.turn)
        for side in Side:
            desk = self.console[side]
            desk.enabled = side is typist
            desk.visible = not (game.turn is Turn.CALL and side is game.hider)
            desk.secret = game.turn is Turn.HIDE
            desk.longest = max(desk.longest, len(str(game.settings.maximum)))
        self._go_on_button.visible = game.turn is Turn.SWAP
        self._go_on_button.label = _("Who won?") if game.over else _("Swap!")
        self.form.focus(self._go_on_button if game.turn is Turn.SWAP else self.console)

    def _write(self, number: str) -> None:
        self.console[self._game.seeker].write(number)

    def handle(self, event: Input) -> None:
        game = self._game
        match game.turn, event:
            case Turn.CALL, _ if self._calls[game.hider].handle(event):
                pass
            case Turn.GUESS, _ if self._helm.handle(event):
                pass
            case Turn.SWAP, SideKey(key=key):
                if key == GO and self._looking.done:
                    self._go_on()
            case Turn.SWAP, Key(is_enter=True) if not self._looking.done:
                pass
            case _:
                super().handle(event)
                if game.turn is Turn.GUESS:
                    typed = self.console[game.seeker].text
                    self._sea.aim_at(int(typed) if typed else None)

    def back(self) -> None:
        if self._game.over:
            self._go_on()
        else:
            super().back()

    def on_return(self) -> None:
        if self._game.turn is Turn.GUESS:
            self._helm.let_go()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._game.turn is Turn.GUESS:
            self._helm.update(dt)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        if game.turn is Turn.HIDE:
            pictures.draw_hiding(canvas, self, game.hider, self._names[game.seeker])
        else:
            self._sea.draw(canvas)
        self._card.draw(canvas, self.refusal, self.refused)
        pictures.draw_counts(canvas, game)

    def draw_on_top(self, canvas: Canvas) -> None:
        super().draw_on_top(canvas)
        if self._game.turn is Turn.CALL:
            self._calls[self._game.hider].draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)
