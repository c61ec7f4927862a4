"""A private X server, for running a real window with nobody there. Needs Xvfb and xdotool."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_PATIENCE_SECONDS = 120


class Screen:
    def __init__(self, number: str) -> None:
        hidden = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        inherited = {name: value for name, value in os.environ.items() if name not in hidden}
        self.environment = inherited | {"DISPLAY": f":{number}"}

    @contextmanager
    def running(self, command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Run a program on this screen, and end it afterwards if it is still going."""
        with subprocess.Popen(command, env=self.environment, **options) as process:
            try:
                yield process
            finally:
                process.kill()

    def xdotool(self, *arguments: str) -> str:
        return subprocess.check_output(
            ["xdotool", *arguments], env=self.environment, text=True, timeout=_PATIENCE_SECONDS
        ).strip()

    def focus_window_of(self, process: subprocess.Popen[bytes]) -> str:
        """Wait for the program's window, give it the keyboard, and return its id."""
        found = self.xdotool("search", "--sync", "--onlyvisible", "--pid", str(process.pid))
        window = found.split()[0]
        self.xdotool("windowfocus", "--sync", window)
        return window


@contextmanager
def virtual_screen(size: str = "1600x900", *options: str) -> Iterator[Screen]:
    # Xvfb picks a free display, and prints its number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    command += ["-screen", "0", f"{size}x24", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield Screen(number)
        finally:
            server.terminate()
