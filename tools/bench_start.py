"""Start-up time, memory and CPU at 1280×720, beside a bare pygame window and GCompris.

Each program is watched from outside, through the pixels of a virtual screen. Linux only.
"""

import argparse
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

_SETTLE_SECONDS = 3.5
_PATIENCE_SECONDS = 30
_WATCHED_SECONDS = 6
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
    lively_cpu: float
    hidden_cpu: float


class Program(NamedTuple):
    """A command, and the folder that it is run in."""

    command: list[str]
    folder: Path = Path()


def _cpu_share(process: int) -> float:
    def nanoseconds() -> int:
        threads = Path(f"/proc/{process}/task").glob("*/schedstat")
        return sum(int(path.read_text(encoding="ascii").split()[0]) for path in threads)

    before = nanoseconds()
    time.sleep(_WATCHED_SECONDS)
    return (nanoseconds() - before) / 1e9 / _WATCHED_SECONDS


def _measure(screen: Screen, pixels_file: Path, program: Program) -> Reading:
    # Xvfb keeps its screen at the end of this file. Every sixteenth pixel is enough to watch.
    whole = np.memmap(pixels_file, np.uint8, "r")[-_WIDTH * _HEIGHT * 4 :]
    pixels = whole.reshape(_HEIGHT, _WIDTH, 4)[60:700:16, ::16, :3]
    samples = []
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    with screen.running(program.command, cwd=program.folder, stdout=quiet, stderr=quiet) as process:
        watch_until = float(_PATIENCE_SECONDS)
        while (age := time.perf_counter() - began) < watch_until:
            samples.append((age, pixels.copy()))
            if pixels.any():
                watch_until = min(watch_until, age + _SETTLE_SECONDS)
            time.sleep(0.003)
        # The first full frame is the first with half its pixels final: the rest may be moving.
        settled = samples[-1][1]
        if not settled.any():
            raise RuntimeError(f"{program.command[0]} showed nothing")
        first = next(age for age, seen in samples if (seen == settled).all(axis=2).mean() > 0.5)
        pages = int(Path(f"/proc/{process.pid}/statm").read_text(encoding="ascii").split()[1])
        idle = _cpu_share(process.pid)
        window = screen.focus_window_of(process)
        screen.xdotool("key", "Right")  # This sets a cabinet's loop playing.
        lively = _cpu_share(process.pid)
        screen.xdotool("windowunmap", "--sync", window)
        time.sleep(1)
        megabytes = pages * os.sysconf("SC_PAGE_SIZE") / 1e6
        return Reading(first, megabytes, idle, lively, _cpu_share(process.pid))


def _programs(other_checkout: Path | None) -> dict[str, Program]:
    arcade = [sys.executable, "-m", "game"]
    programs = {"Number Arcade": Program(arcade)}
    if other_checkout:
        programs[str(other_checkout)] = Program(arcade, other_checkout)
    for program in programs.values():
        compileall.compile_dir(program.folder / "game", quiet=1)  # As pip does when it installs.
    programs["Bare pygame window"] = Program([sys.executable, "-c", _BARE_WINDOW])
    if gcompris := shutil.which("gcompris-qt", path=f"{os.environ['PATH']}:/usr/games"):
        programs["GCompris"] = Program([gcompris, "--window", "--mute", "--software-renderer"])
    return programs


def _medians(programs: dict[str, Program], runs: int) -> dict[str, Reading]:
    """The programs take turns, so that a slow spell of the machine falls on all alike."""
    readings: dict[str, list[Reading]] = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "gcompris", "gcompris-qt.conf")
        settings.parent.mkdir()
        settings.write_text(_GCOMPRIS_SETTINGS, encoding="utf-8")
        with virtual_screen(f"{_WIDTH}x{_HEIGHT}", "-fbdir", home) as screen:
            folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
            screen.environment |= dict.fromkeys(folders, home)
            for _run in range(runs):
                for name, program in programs.items():
                    readings[name].append(_measure(screen, Path(home, "Xvfb_screen0"), program))
    return {
        name: Reading(*map(statistics.median, zip(*each, strict=True)))
        for name, each in readings.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="how often to start each program")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another checkout to measure")
    options = parser.parse_args()
    medians = _medians(_programs(options.beside), options.runs)
    print("| Program | First full frame | Memory | CPU, left alone | After a key | Hidden |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, got in medians.items():
        print(
            f"| {name} | {got.first_frame:.3f} s | {got.megabytes:.0f} MB "
            f"| {got.idle_cpu:.1%} | {got.lively_cpu:.1%} | {got.hidden_cpu:.1%} |"
        )
    if "GCompris" in medians:
        pairs = zip(medians["Number Arcade"], medians["GCompris"], strict=True)
        ratios = " | ".join(f"{ours / theirs:.2f}" for ours, theirs in pairs)
        print(f"| Number Arcade ÷ GCompris | {ratios} |")


if __name__ == "__main__":
    main()
