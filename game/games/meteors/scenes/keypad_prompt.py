"""The reminder that an answer is given with the number keys."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.motion import Motion
from game.ui.theme import SUN

_PATIENCE_SECONDS = 4
_REMINDER_SECONDS = 3
_RIPPLE_SECONDS = 1.2


class KeypadPrompt:
    """It lights up the digits, with an arrow over every one, so that it favours no answer."""

    def __init__(self, motion: Motion, digits: Sequence[FRect]) -> None:
        self._motion = motion
        self._digits = digits
        self._patience = motion.effect(_PATIENCE_SECONDS)
        self._reminder = motion.effect(0)
        self._is_shown = False

    def remind(self) -> None:
        """Answer a click or a key that can do nothing until there is a number."""
        self._reminder = self._motion.effect(_REMINDER_SECONDS)

    def update(self, needs_a_number: bool, is_a_beginner: bool) -> None:
        """Only a beginner is prompted for waiting. Anyone else is thinking."""
        if not needs_a_number:
            self._patience = self._motion.effect(_PATIENCE_SECONDS)
            self._reminder = self._motion.effect(0)
        has_waited = is_a_beginner and self._patience.done
        self._is_shown = has_waited or not self._reminder.done

    def draw(self, canvas: Canvas) -> None:
        if not self._is_shown:
            return
        canvas.box(self._digits[0].unionall(self._digits).inflate(14, 12), SUN, radius=22)
        for index, key in enumerate(self._digits):
            bounce = 5 * self._motion.sway(_RIPPLE_SECONDS, -index / len(self._digits))
            canvas.sprite("fights/arrow", (key.centerx, key.top - 28 + bounce), 0.62)
