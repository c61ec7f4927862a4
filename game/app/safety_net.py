"""Catches a bug in a scene, so that a child sees the title screen and not a crash."""

import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from game.app.arcade import Arcade
from game.scenes.routes import Home
from game.wording.language import _

LOG_NAME = "errors.log"

_MOST_IN_A_ROW = 3  # Then the title itself is broken, and going there again cannot help.
_LARGEST_LOG = 1_000_000


class SafetyNet:
    """Wrap each frame in it with `with`."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._in_a_row = 0

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, _kind: object, error: BaseException | None, _trace: TracebackType | None
    ) -> bool:
        if not isinstance(error, Exception):
            self._in_a_row = 0
            return False
        state = self._arcade.state
        _log(state.data_dir / LOG_NAME, error)
        self._in_a_row += 1
        if self._in_a_row >= _MOST_IN_A_ROW:
            return False
        state.notice = _("Oops! The game tripped over. It was not your fault. Let's play again!")
        self._arcade.scenes.navigate(Home())
        return True


def _log(path: Path, error: Exception) -> None:
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}\n"
    print(entry, file=sys.stderr)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > _LARGEST_LOG
        with path.open("w" if full else "a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError as problem:
        print(f"{path}: cannot be written: {problem.strerror}", file=sys.stderr)
