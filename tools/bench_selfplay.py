"""Times self-play against a plain C loop and a plain Python loop, and prints a Markdown table.

Run it on Linux, with gcc installed:  python -m tools.bench_selfplay
"""

import argparse
import json
import math
import os
import platform
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

PYTHON_SHARE = 100
"""The Python loop plays one game in this many, and its time is scaled up."""


@dataclass(frozen=True)
class Case:
    strategy: str
    size: int
    games: int

    def loop_arguments(self) -> list[str]:
        return [self.strategy, str(self.size), str(self.games)]

    def selfplay_command(self) -> list[str]:
        flags = f"--strategy {self.strategy} --max {self.size} --games {self.games}"
        return [sys.executable, *f"-m game selfplay guess {flags} --limit none --json".split()]


CASES = (
    Case("halving", 100, 100_000_000),
    Case("random", 100, 50_000_000),
    Case("halving", 1_000_000, 20_000_000),
    Case("random", 1_000_000, 10_000_000),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="keep the best of so many runs")
    parser.add_argument("--python-loop", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.python_loop:
        strategy, size, games = options.python_loop
        python_loop(Case(strategy, int(size), int(games)))
        return

    print(f"{describe_machine()}; best of {options.repeats}.\n")
    print(
        "| Strategy | Range | Games | Self-play | C loop | Python loop "
        "| Speed against C | Memory | At 10 × the games |"
    )
    print("|---|" + "--:|" * 8)
    with tempfile.TemporaryDirectory() as folder:
        c_loop = Path(folder, "loop")
        subprocess.run(["gcc", "-O2", "-o", c_loop, Path(__file__).with_suffix(".c")], check=True)
        for case in CASES:
            print(measure(case, c_loop, options.repeats), flush=True)


def measure(case: Case, c_loop: Path, repeats: int) -> str:
    """Return the table's row for one case."""
    sample = replace(case, games=case.games // PYTHON_SHARE)
    commands = [
        case.selfplay_command(),
        [str(c_loop), *case.loop_arguments()],
        [sys.executable, __file__, "--python-loop", *sample.loop_arguments()],
    ]
    # Taking turns spreads any other load on the machine over all three.
    rounds = [[timed(command) for command in commands] for _ in range(repeats)]
    seconds, means = zip(*map(min, zip(*rounds, strict=True)), strict=True)
    if not math.isclose(min(means), max(means), rel_tol=0.01):
        sys.exit(f"{case}: the three programs disagree on the mean: {means}")

    selfplay, in_c, in_python = seconds
    longer = replace(case, games=10 * case.games)
    cells = [
        f"`{case.strategy}`",
        f"{case.size:,}",
        f"{case.games // 1_000_000} million",
        f"{selfplay:.2f} s",
        f"{in_c:.2f} s",
        f"{in_python * PYTHON_SHARE:.0f} s",
        f"**{in_c / selfplay:.1f} ×**",
        *(f"{peak_megabytes(run.selfplay_command()):.0f} MB" for run in (case, longer)),
    ]
    return f"| {' | '.join(cells)} |"


def timed(command: list[str]) -> tuple[float, float]:
    """Return a whole process's wall time, and the mean number of guesses that it reports."""
    started = time.perf_counter()
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return time.perf_counter() - started, json.loads(output)["mean_guesses"]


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


def python_loop(case: Case) -> None:
    """Play as bench_selfplay.c does."""
    halving = case.strategy == "halving"
    histogram: Counter[int] = Counter()
    for _ in range(case.games):
        low, high, guesses = 1, case.size, 0
        secret = random.randint(low, high)
        while True:
            guess = (low + high) // 2 if halving else random.randint(low, high)
            guesses += 1
            if guess == secret:
                break
            if guess < secret:
                low = guess + 1
            else:
                high = guess - 1
        histogram[guesses] += 1
    total = sum(guesses * games for guesses, games in histogram.items())
    print(json.dumps({"mean_guesses": total / case.games}))


if __name__ == "__main__":
    main()
