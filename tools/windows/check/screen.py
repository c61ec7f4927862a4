"""A virtual screen, with a keyboard and a camera."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from tools.virtual_screen import virtual_screen

_PATIENCE_SECONDS = 60
_PAUSE_SECONDS = 0.7  # For the next screen to be drawn.


class Screen:
    """An X display on which keys can be pressed and pictures taken."""

    def __init__(self, display: str, album: Path) -> None:
        self.environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self._album = album

    def press(self, *keys: str) -> None:
        self._xdotool("key", "--delay", "80", *keys)
        time.sleep(_PAUSE_SECONDS)

    def type(self, text: str) -> None:
        """Type some text. A line end presses Enter."""
        # For an accent xdotool borrows a key, and Wine needs time to read it before it goes back.
        for is_plain, letters in groupby(text.replace("\n", "\r"), str.isascii):
            self._xdotool("type", "--delay", "80" if is_plain else "1500", "".join(letters))
        time.sleep(_PAUSE_SECONDS)

    def photograph(self, name: str) -> None:
        command = ["import", "-window", "root", str(self._album / f"{name}.png")]
        subprocess.run(command, env=self.environment, check=True)

    def wait_for_game(self) -> None:
        def is_drawn() -> bool:
            command = ["import", "-window", "root", "-format", "%k", "info:"]
            return int(subprocess.check_output(command, env=self.environment)) > 1000  # Colours.

        wait_for("the game's first picture", is_drawn)

    def _xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)


@contextmanager
def desktop(album: Path) -> Iterator[Screen]:
    """Open a screen with a window manager, which gives out the keyboard and obeys Alt+F4."""
    with virtual_screen("1366x800") as display, display.running(["openbox"]):
        yield Screen(display.environment["DISPLAY"], album)


def wait_for(what: str, has_come: Callable[[], object], seconds: float = _PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not has_come():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.3)
