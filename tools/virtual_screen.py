"""Private desktops, for running a real window with nobody there.

The X11 one needs Xvfb, xdotool and setxkbmap. The Wayland one needs Weston.
"""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_PATIENCE_SECONDS = 120


class Desktop:
    """A desktop to run programs on. `address` is the environment variables that lead to it."""

    def __init__(self, **address: str) -> None:
        hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
        inherited = {name: value for name, value in os.environ.items() if name not in hidden}
        self.environment = inherited | address

    @contextmanager
    def running(self, command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Run a program on this screen, and end it afterwards if it is still going."""
        with subprocess.Popen(command, env=self.environment, **options) as process:
            try:
                yield process
            finally:
                process.kill()


class Screen(Desktop):
    """An X11 desktop, which also has a keyboard and a mouse."""

    def use_layout(self, layout: str) -> None:
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)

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
            yield Screen(DISPLAY=f":{number}")
        finally:
            server.terminate()


@contextmanager
def wayland_desktop(width: int, height: int) -> Iterator[Desktop]:
    command = ["weston", "--backend=headless-backend.so", "--use-pixman", "--no-config"]
    command += ["--socket=wayland", f"--width={width}", f"--height={height}"]
    with tempfile.TemporaryDirectory() as folder:
        server = Desktop(XDG_RUNTIME_DIR=folder)
        with server.running(command, stderr=subprocess.PIPE) as weston:
            # It starts its own programs only after it has opened the socket.
            if not any(b"launching" in line for line in weston.stderr or ()):
                raise RuntimeError("Weston did not start")
            yield Desktop(XDG_RUNTIME_DIR=folder, WAYLAND_DISPLAY="wayland")
