"""Start-up time, memory and idle CPU at 1280×720, beside a bare pygame window and GCompris.

Each program is watched from outside, through the pixels of a virtual screen. Linux only.
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.virtual_screen import Screen, virtual_screen

_RUNS = 5
_SETTLE_SECONDS = 3
_IDLE_SECONDS = 6
_WIDTH = 1280
_HEIGHT = 800
_BARE_WINDOW = """
import os
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
import pygame
pygame.display.init()
window, clock = pygame.Window(size=(1280, 720)), pygame.Clock()
window.get_surface().fill("purple")
window.flip()
while True:
    pygame.event.get()
    clock.tick(30)
"""
_GCOMPRIS_SETTINGS = """[%General]
enableAutomaticDownloads=false
fullscreen=false
previousWidth=1280
previousHeight=720
[Internal]
exeCount=9
lastGCVersionRan=999999
"""


class Reading(NamedTuple):
    """What one run of one program took."""

    first_frame: float
    megabytes: float
    idle_cpu: float
    hidden_cpu: float


def _cpu_share(process: int) -> float:
    def nanoseconds() -> int:
        threads = Path(f"/proc/{process}/task").glob("*/schedstat")
        return sum(int(path.read_text(encoding="ascii").split()[0]) for path in threads)

    before = nanoseconds()
    time.sleep(_IDLE_SECONDS)
    return (nanoseconds() - before) / 1e9 / _IDLE_SECONDS


def _measure(screen: Screen, pixels_file: Path, command: list[str]) -> Reading:
    # Xvfb keeps its screen at the end of this file. Every sixteenth pixel is enough to watch.
    whole = np.memmap(pixels_file, np.uint8, "r")[-_WIDTH * _HEIGHT * 4 :]
    pixels = whole.reshape(_HEIGHT, _WIDTH, 4)[60:700:16, ::16, :3]
    samples = []
    began = time.perf_counter()
    with screen.running(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while (age := time.perf_counter() - began) < _SETTLE_SECONDS:
            samples.append((age, pixels.copy()))
            time.sleep(0.004)
        # The first full frame is the first with half its pixels final: the rest may be moving.
        settled = samples[-1][1]
        if not settled.any():
            raise RuntimeError(f"{command[0]} showed nothing")
        first = next(age for age, seen in samples if (seen == settled).all(axis=2).mean() > 0.5)
        pages = int(Path(f"/proc/{process.pid}/statm").read_text(encoding="ascii").split()[1])
        idle = _cpu_share(process.pid)
        screen.xdotool("windowunmap", "--sync", screen.focus_window_of(process))
        time.sleep(1)
        return Reading(
            first, pages * os.sysconf("SC_PAGE_SIZE") / 1e6, idle, _cpu_share(process.pid)
        )


def main() -> None:
    compileall.compile_dir("game", quiet=1)  # As pip does when it installs.
    programs = {
        "Number Arcade": [sys.executable, "-m", "game"],
        "Bare pygame window": [sys.executable, "-c", _BARE_WINDOW],
    }
    if gcompris := shutil.which("gcompris-qt", path=f"{os.environ['PATH']}:/usr/games"):
        programs["GCompris"] = [gcompris, "--window", "--mute", "--software-renderer"]
    print("| Program | First full frame | Memory | CPU, left alone | CPU, hidden |")
    print("|---|--:|--:|--:|--:|")
    medians = {}
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "gcompris", "gcompris-qt.conf")
        settings.parent.mkdir()
        settings.write_text(_GCOMPRIS_SETTINGS, encoding="utf-8")
        with virtual_screen(f"{_WIDTH}x{_HEIGHT}", "-fbdir", home) as screen:
            folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
            screen.environment |= dict.fromkeys(folders, home)
            for name, command in programs.items():
                runs = [_measure(screen, Path(home, "Xvfb_screen0"), command) for _ in range(_RUNS)]
                got = Reading(*map(statistics.median, zip(*runs, strict=True)))
                medians[name] = got
                print(
                    f"| {name} | {got.first_frame:.2f} s | {got.megabytes:.0f} MB "
                    f"| {got.idle_cpu:.1%} | {got.hidden_cpu:.1%} |",
                    flush=True,
                )
    if gcompris:
        pairs = zip(medians["Number Arcade"][:3], medians["GCompris"][:3], strict=True)
        ratios = " | ".join(f"{ours / theirs:.2f}" for ours, theirs in pairs)
        print(f"| Number Arcade ÷ GCompris | {ratios} | |")


if __name__ == "__main__":
    main()
