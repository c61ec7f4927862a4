"""The rocket's gun: the answer bar, and the number on its way from there to the rules."""

from collections.abc import Callable

from game.games.meteors.scenes.fire_prompt import FirePrompt
from game.rules.meteors.events import Event
from game.rules.meteors.flight import Flight
from game.rules.numbers import read_whole_number
from game.stage.answer_bar import AnswerBar, draw_bar
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.theme import MINT, SLATE
from game.wording.language import _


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
        self._show = show
        self._pick = pick
        self._bar = AnswerBar(scene, _("Fire!"), self._load)
        self._prompt = FirePrompt(scene.motion, self._bar.button.area)
        self._loaded: int | None = None
        """A number that was sent while the gun was cooling. It is fired when it can be."""
        self.field = self._bar.field

    @property
    def waiting_number(self) -> int | None:
        """The number that is loaded or typed, and not yet fired."""
        if self._loaded is not None:
            return self._loaded
        return read_whole_number(self.field.text)

    def unload(self) -> None:
        self._loaded = None
        self.field.fill("")

    def update(self) -> None:
        self._prompt.update(self.field.text)
        self._fire_if_ready()
        self._bar.button.colour = SLATE if self._flight.gun_wait else MINT
        self._bar.button.label = _("Go!") if self._flight.offer else _("Fire!")

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas)
        self._prompt.draw(canvas)

    def _load(self, number: int) -> None:
        if self._flight.offer:
            self._pick(number)
        else:
            self._loaded = number
            self._fire_if_ready()

    def _fire_if_ready(self) -> None:
        flight = self._flight
        number = self._loaded
        if number is None or flight.gun_wait or flight.over:
            return
        self._loaded = None
        # The answer to a meteor that has just gone is no miss against the next one.
        if not flight.is_just_too_late(number):
            self._show(flight.fire(number))
