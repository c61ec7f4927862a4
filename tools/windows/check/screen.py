"""A virtual screen, with a keyboard, a mouse and a camera."""

import io
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

import pygame

from tools.virtual_screen import virtual_screen

PATIENCE_SECONDS = 600
"""Each wait ends as soon as its sign is seen, so a long limit costs time only in a failure."""
_PAUSE_SECONDS = 0.7  # Longer than a double click, as a person's pause would be.
_FEWEST_COLOURS_IN_THE_GAME = 1000


class Screen:
    """An X display on which keys can be pressed and pictures taken."""

    def __init__(self, display: str, album: Path) -> None:
        self.environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self._album = album

    def press(self, *keys: str) -> None:
        self._xdotool("key", "--delay", "80", *keys)
        time.sleep(_PAUSE_SECONDS)

    def type(self, text: str, pause: bool = True) -> None:
        """Type some text. A line end presses Enter."""
        # For an accent xdotool borrows a key, and Wine needs time to read it before it goes back.
        for is_plain, letters in groupby(text.replace("\n", "\r"), str.isascii):
            self._xdotool("type", "--delay", "80" if is_plain else "1500", "".join(letters))
        if pause:
            time.sleep(_PAUSE_SECONDS)

    def press_together(self, *keys: str) -> None:
        """Put each key down before the one before it has come up."""
        downs = [word for key in keys for word in ("keydown", key)]
        ups = [word for key in keys for word in ("keyup", key)]
        self._xdotool(*downs, *ups)

    def click(self, pixel: tuple[int, int]) -> None:
        """Click a pixel of the window that has the keyboard."""
        self._xdotool("mousemove", "--window", self._window(), *map(str, pixel), "click", "1")
        time.sleep(_PAUSE_SECONDS)

    def look(self) -> pygame.Surface:
        """Return what is in the window that has the keyboard."""
        command = ["import", "-window", self._window(), "-depth", "8", "ppm:-"]
        picture = subprocess.check_output(command, env=self.environment, timeout=PATIENCE_SECONDS)
        return pygame.image.load(io.BytesIO(picture), "window.ppm")

    def photograph(self, name: str) -> None:
        command = ["import", "-window", "root", str(self._album / f"{name}.png")]
        subprocess.run(command, env=self.environment, check=True)

    def wait_for_game(self) -> None:
        def is_drawn() -> bool:
            command = ["import", "-window", "root", "-format", "%k", "info:"]
            colours = int(subprocess.check_output(command, env=self.environment))
            return colours > _FEWEST_COLOURS_IN_THE_GAME

        self._xdotool("mousemove", "0", "0")  # Or it would hover over whatever opens under it.
        wait_for("the game's first picture", is_drawn)

    def _window(self) -> str:
        return self._xdotool("getactivewindow").strip()

    def _xdotool(self, *arguments: str) -> str:
        return subprocess.check_output(["xdotool", *arguments], env=self.environment, text=True)


@contextmanager
def desktop(album: Path) -> Iterator[Screen]:
    """Open a screen with a window manager, which gives out the keyboard and obeys Alt+F4."""
    with virtual_screen("1366x800") as display, display.running(["openbox"]):
        yield Screen(display.environment["DISPLAY"], album)


def wait_for(what: str, has_come: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not has_come():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.3)
