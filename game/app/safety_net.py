"""Catches a bug in a scene, so that a child sees the title screen and not a crash."""

from types import TracebackType

from game.app.arcade import Arcade
from game.stage.scene import Home
from game.system.error_log import log_bug
from game.system.language import _

_MOST_IN_A_ROW = 3  # Then the title itself is broken, and going there again cannot help.


class SafetyNet:
    """A `with` block for each frame. It logs an error, and goes back to the title screen."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._in_a_row = 0

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, _kind: object, error: BaseException | None, _trace: TracebackType | None
    ) -> bool:
        """Return `True` to tell Python that the error has been dealt with."""
        if not isinstance(error, Exception):
            self._in_a_row = 0
            return False
        state = self._arcade.state
        log_bug(state.data_dir, error)
        self._in_a_row += 1
        if self._in_a_row >= _MOST_IN_A_ROW:
            return False
        state.notice = _("Oops! The game tripped over. It was not your fault. Let's play again!")
        self._arcade.scenes.navigate(Home())
        return True
