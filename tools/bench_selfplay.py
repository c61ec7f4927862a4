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


class Baseline(NamedTuple):
    """A program that self-play is timed against."""

    title: str
    command: list[str]
    """It takes the number of games last."""
    share: int = 1
    """It plays one game in this many, and its time is scaled up."""


class Case(NamedTuple):
    """One row of the table: a run of self-play, and the baseline that plays the same game."""

    title: str
    flags: list[str]
    games: int
    baseline: Baseline

    def selfplay(self, games: int) -> list[str]:
        return [sys.executable, "-m", "game", "selfplay", *self.flags, f"--games={games}", "--json"]


class Timing(NamedTuple):
    """One run of a whole process."""

    seconds: float
    mean: float
    """The mean guesses, or the share of wins, that it reported."""


def cases(folder: Path) -> list[Case]:
    """Build the baselines in `folder`, and return the rows to measure."""
    plain = compiled("bench_selfplay.c", folder / "plain", "-O2")
    native = compiled("bench_halving.c", folder / "native", "-O3", "-march=native")
    student = folder / "student.py"
    student.write_text(_STUDENT, encoding="utf-8")
    python = [sys.executable, str(TOOLS / "plain_loops.py")]

    def against_plain_c(strategy: str, size: int, millions: int) -> Case:
        baseline = Baseline("Plain C", [plain, strategy, str(size)])
        return guess_case(strategy, size, millions, baseline)

    rows = [
        against_plain_c("halving", 100, millions=100),
        against_plain_c("random", 100, millions=50),
        against_plain_c("halving", _MILLION, millions=20),
        against_plain_c("random", _MILLION, millions=10),
    ]
    for millions in (100, 1000, 10_000):
        rows.append(guess_case("halving", 100, millions, Baseline("Array C", [native, "100"])))
    if platform.machine() == "x86_64":
        avx2 = compiled("bench_halving.c", folder / "avx2", "-O3", "-march=x86-64-v3")
        rows.append(guess_case("halving", 100, 1000, Baseline("Array C for AVX2", [avx2, "100"])))

    students_loop = Baseline("Plain Python", [*python, str(student)])
    rows.append(guess_case(str(student), 100, 2, students_loop))
    escape_loop = Baseline("Plain Python", [*python, "escape"], share=40)
    rows.append(Case("Escape, `classic`", ["escape"], 20 * _MILLION, escape_loop))
    return rows


def compiled(source: str, program: Path, *flags: str) -> str:
    """Build a C program, and return its path."""
    subprocess.run(["gcc", *flags, "-o", program, TOOLS / source], check=True)
    return str(program)


def guess_case(strategy: str, size: int, millions: int, baseline: Baseline) -> Case:
    """Return a row for Guess from 1 to `size`, with no limit."""
    player = "A student's `guess`" if strategy.endswith(".py") else f"`{strategy}`"
    flags = ["guess", "--strategy", strategy, f"--max={size}", "--limit=none"]
    return Case(f"{player}, 1 to {size:,}", flags, millions * _MILLION, baseline)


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
    baseline = case.baseline
    our_runs = []
    their_runs = []
    # Taking turns spreads any other load on the machine over both.
    for _repeat in range(repeats):
        our_runs.append(timed(case.selfplay(case.games)))
        their_runs.append(timed([*baseline.command, str(case.games // baseline.share)]))
    ours = min(our_runs)
    theirs = min(their_runs)
    if not math.isclose(ours.mean, theirs.mean, rel_tol=0.01):
        sys.exit(f"{case.title}: the two programs disagree: {ours.mean} and {theirs.mean}")

    their_seconds = theirs.seconds * baseline.share
    memory_for_a_tenth = peak_megabytes(case.selfplay(case.games // 10))
    memory_for_all = peak_megabytes(case.selfplay(case.games))
    cells = [
        case.title,
        f"{case.games // _MILLION:,}",
        f"{ours.seconds:.2f} s",
        baseline.title,
        f"{their_seconds:.2f} s",
        f"**{their_seconds / ours.seconds:.2f} ×**",
        f"{memory_for_a_tenth:.0f}, {memory_for_all:.0f} MB",
    ]
    return f"| {' | '.join(cells)} |"


def timed(command: list[str]) -> Timing:
    """Run a command by the wall clock, start-up and all."""
    started = time.perf_counter()
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    seconds = time.perf_counter() - started
    told = json.loads(output)
    return Timing(seconds, told.get("mean_guesses") or told["wins"] / told["games"])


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
