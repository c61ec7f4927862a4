"""The rocket's gun: the answer bar, and the number on its way from there to the rules."""

from collections.abc import Callable

from game.games.meteors.scenes.fire_prompt import FirePrompt
from game.games.meteors.scenes.keypad_prompt import KeypadPrompt
from game.games.meteors.scenes.trigger import Trigger
from game.rules.meteors.events import Event
from game.rules.meteors.flight import Flight
from game.rules.questions import any_below_zero
from game.stage.answer_bar import AnswerBar, draw_bar
from game.stage.scene import Scene
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.theme import MINT, SLATE


class Gun:
    """The player's way to fire. What comes of each shot is given to `show`.

    Between waves a number goes to `pick` instead, and never to the rules as an answer.
    """

    def __init__(
        self,
        scene: Scene,
        flight: Flight,
        show: Callable[[list[Event]], None],
        pick: Callable[[int], None],
    ) -> None:
        self._flight = flight
        self._pick = pick
        self._bar = AnswerBar(scene, _("Fire!"), self._load, any_below_zero(flight.questions))
        self._prompt = FirePrompt(scene.motion, self._bar.button.area)
        self.keypad_prompt = KeypadPrompt(scene.motion, self._bar.digits)
        self._bar.on_nothing = self.keypad_prompt.remind
        self._trigger = Trigger(flight, lambda number: show(flight.fire(number)))
        self.field = self._bar.field

    @property
    def waiting_number(self) -> int | None:
        """The number that is loaded or typed, and not yet fired."""
        return self._trigger.waiting_number(self.field.text)

    def unload(self) -> None:
        self._trigger.unload()
        self.field.fill("")

    def update(self) -> None:
        self._prompt.update(self.field.text)
        self._trigger.fire_if_ready()
        needs_a_number = bool(self._flight.meteors) and not self.field.text
        self.keypad_prompt.update(needs_a_number, is_a_beginner=self._flight.bursts == 0)
        self._bar.button.colour = SLATE if self._flight.gun_wait else MINT
        self._bar.button.label = _("Go!") if self._flight.offer else _("Fire!")

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas)
        self._prompt.draw(canvas)
        self.keypad_prompt.draw(canvas)

    def _load(self, number: int) -> None:
        if self._flight.offer:
            self._pick(number)
        else:
            self._trigger.load(number)
