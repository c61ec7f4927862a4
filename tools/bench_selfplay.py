"""Times self-play against loops in C and Python, and prints a Markdown table.

Run it on Linux, with gcc installed:  python -m tools.bench_selfplay
"""

import argparse
import json
import math
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

TOOLS = Path(__file__).parent
_STUDENT = "def guess(low, high):\n    return (low + high) // 2\n"
_MILLION = 1_000_000


class Case(NamedTuple):
    title: str
    flags: list[str]
    games: int
    baseline_title: str
    baseline: list[str]
    """Its command, which takes the number of games last."""
    share: int = 1
    """The baseline plays one game in this many, and its time is scaled up."""

    def selfplay(self, games: int) -> list[str]:
        return [sys.executable, "-m", "game", "selfplay", *self.flags, f"--games={games}", "--json"]


def cases(folder: Path) -> list[Case]:
    plain, arrays, student = (str(folder / name) for name in ("plain", "arrays", "student.py"))
    subprocess.run(["gcc", "-O2", "-o", plain, TOOLS / "bench_selfplay.c"], check=True)
    subprocess.run(
        ["gcc", "-O3", "-march=native", "-o", arrays, TOOLS / "bench_halving.c"], check=True
    )
    Path(student).write_text(_STUDENT, encoding="utf-8")
    python = [sys.executable, str(TOOLS / "plain_loops.py")]

    def guess(strategy: str, size: int, millions: int, title: str, *baseline: str) -> Case:
        flags = ["guess", "--strategy", strategy, f"--max={size}", "--limit=none"]
        name = "A student's `guess`" if strategy == student else f"`{strategy}`"
        return Case(f"{name}, 1 to {size:,}", flags, millions * _MILLION, title, list(baseline))

    sizes = (
        ("halving", 100, 100),
        ("random", 100, 50),
        ("halving", _MILLION, 20),
        ("random", _MILLION, 10),
    )
    return [
        *(
            guess(name, size, count, "Plain C", plain, name, str(size))
            for name, size, count in sizes
        ),
        *(
            guess("halving", 100, count, "C over arrays", arrays, "100")
            for count in (100, 1000, 10_000)
        ),
        guess(student, 100, 2, "Plain Python", *python, student),
        Case(
            "Escape, `classic`", ["escape"], 20 * _MILLION, "Plain Python", [*python, "escape"], 40
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="keep the best of so many runs")
    repeats = parser.parse_args().repeats
    print(f"{describe_machine()}; best of {repeats}.\n")
    print("| Game | Million games | Self-play | Baseline | Its time | Speed against it | Memory |")
    print("|---|--:|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for case in cases(Path(folder)):
            print(measure(case, repeats), flush=True)


def measure(case: Case, repeats: int) -> str:
    """Return the table's row for one case."""
    commands = case.selfplay(case.games), [*case.baseline, str(case.games // case.share)]
    # Taking turns spreads any other load on the machine over both.
    rounds = [[timed(command) for command in commands] for _ in range(repeats)]
    (ours, theirs), means = zip(*map(min, zip(*rounds, strict=True)), strict=True)
    if not math.isclose(*means, rel_tol=0.01):
        sys.exit(f"{case.title}: the two programs disagree: {means}")
    memory = (peak_megabytes(case.selfplay(games)) for games in (case.games // 10, case.games))
    cells = [
        *(case.title, f"{case.games // _MILLION:,}", f"{ours:.2f} s"),
        *(case.baseline_title, f"{theirs * case.share:.2f} s"),
        f"**{theirs * case.share / ours:.2f} ×**",
        "{:.0f}, {:.0f} MB".format(*memory),
    ]
    return f"| {' | '.join(cells)} |"


def timed(command: list[str]) -> tuple[float, float]:
    """Return a whole process's wall time, and the mean guesses or share of wins that it reports."""
    started = time.perf_counter()
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    seconds, told = time.perf_counter() - started, json.loads(output)
    return seconds, told.get("mean_guesses") or told["wins"] / told["games"]


def peak_megabytes(command: list[str]) -> float:
    """Run a command, and add up the peak resident memory of every process that it starts."""
    peaks: dict[int, int] = {}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peaks |= peak_bytes_in_family(process.pid)
            time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return sum(peaks.values()) / 1e6


def peak_bytes_in_family(process_id: int) -> dict[int, int]:
    folder = Path("/proc", str(process_id))
    try:
        status = (folder / "status").read_text(encoding="utf-8")
        children = [file.read_text(encoding="ascii") for file in folder.glob("task/*/children")]
    except (FileNotFoundError, ProcessLookupError):
        return {}  # It has just ended, and its last reading stands.
    peak = re.search(r"VmHWM:\s*(\d+) kB", status)
    peaks = {process_id: 1024 * int(peak[1])} if peak else {}
    for child in " ".join(children).split():
        peaks |= peak_bytes_in_family(int(child))
    return peaks


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    gcc = subprocess.check_output(["gcc", "-dumpfullversion"], encoding="ascii").strip()
    return (
        f"{next(names, platform.machine())}, {os.cpu_count()} cores, Linux, "
        f"Python {platform.python_version()}, NumPy {version('numpy')}, gcc {gcc}"
    )


if __name__ == "__main__":
    main()
