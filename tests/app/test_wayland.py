"""The window on a real Wayland desktop, judged by the messages that the two exchange."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from game.system.error_log import LOG_NAME
from tools.virtual_screen import wayland_desktop

# CI installs it, so there a missing one is a failure.
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not shutil.which("weston") and not os.environ.get("CI"), reason="needs weston"
    ),
]
# The usual command, except that it says when it has been round its loop 30 times.
PROGRAM = """
import itertools, sys
from game.app.window import Window
from game.cli import main

def frame(*arguments, usual=Window.frame, turns=itertools.count(1)):
    usual(*arguments)
    if next(turns) == 30:
        print("still open", file=sys.stderr)

Window.frame = frame
sys.exit(main())
"""


def read_until_still_open(process):
    messages = ""
    for line in process.stderr:
        if "still open" in line:
            return messages
        messages += line
    pytest.fail(f"the window closed:\n{messages[-2000:]}")


@pytest.mark.parametrize(
    ("argument", "size", "fullscreen"),
    [
        ("--seed=1", "1280, 720", False),
        ("teacher", "1280, 720", False),
        ("--fullscreen", "1600, 900", True),
        ("--kiosk", "1600, 900", True),
    ],
)
def test_it_shows_a_frame_and_stays_open(tmp_path, argument, size, fullscreen):
    command = [sys.executable, "-c", PROGRAM, argument, "--data-dir", str(tmp_path)]
    with wayland_desktop(1600, 900) as desktop:
        desktop.environment["WAYLAND_DEBUG"] = "client"
        with desktop.running(command, stderr=subprocess.PIPE, text=True) as process:
            messages = read_until_still_open(process)
            process.terminate()
            process.communicate(timeout=60)
    assert process.returncode == 0
    assert not (tmp_path / LOG_NAME).exists()
    # Weston says that a window has entered a screen only once it has a picture to show there.
    assert re.search(r"wl_surface.\d+\.attach\(wl_buffer.*wl_surface.\d+\.enter\(", messages, re.S)
    assert re.search(rf"create_(buffer|immed)\(.*, {size}, ", messages)
    assert (".set_fullscreen(" in messages) == fullscreen
    assert fullscreen or ".set_min_size(640, 360)" in messages
