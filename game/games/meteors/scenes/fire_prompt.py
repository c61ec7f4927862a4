"""The reminder that a number has to be fired."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.motion import Motion
from game.ui.theme import SUN

_PATIENCE_SECONDS = 1.5
_PULSE_SECONDS = 0.8


class FirePrompt:
    """A ring that pulses round the Fire button, once something typed has been left waiting."""

    def __init__(self, motion: Motion, button: FRect) -> None:
        self._motion = motion
        self._button = button
        self._typed = ""
        self._patience = motion.effect(0)

    def update(self, typed: str) -> None:
        if typed != self._typed:
            self._typed = typed
            self._patience = self._motion.effect(_PATIENCE_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if self._typed and self._patience.done:
            swell = 14 + 2 * round(3 * self._motion.sway(_PULSE_SECONDS))
            canvas.box(self._button.inflate(swell, swell), SUN, radius=26)
        self.draw_arrow(canvas)

    def draw_arrow(self, canvas: Canvas) -> None:
        if self._typed and self._patience.done:
            pulse = self._motion.sway(_PULSE_SECONDS)
            canvas.sprite("meteors/target", self._button.move(0, 6 * pulse - 36).midtop)
