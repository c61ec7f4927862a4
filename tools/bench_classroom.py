"""Times the report and the game's start on a made-up year of one class, and on ten times that."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.classroom.sync.session import Session
from game.classroom.teacher.class_folder import ClassFolder
from game.system.jobs import Jobs
from tools.make_class import make_class

_WEEKS_IN_A_SCHOOL_YEAR = 39


def seconds_for(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measure(result_count: int, scratch: Path) -> dict[str, str]:
    folder = scratch / "class"
    make_class(folder, result_count, _WEEKS_IN_A_SCHOOL_YEAR)
    command = ["class", "report", "--class-dir", str(folder), "--out", str(scratch / "report")]
    run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    report = seconds_for(lambda: run([sys.executable, "-m", "game", *command]))

    began = time.perf_counter()
    jobs = Jobs(print)
    session = Session(scratch / "data", folder, jobs)
    start = time.perf_counter() - began
    jobs.wait(60)
    listed = time.perf_counter() - began

    teacher = ClassFolder(folder)
    first_look, next_look = seconds_for(teacher.records), seconds_for(teacher.records)
    player = max(teacher.pupils()[:3], key=teacher.count_results).label
    began = time.perf_counter()
    session.follow(player)
    jobs.wait(60)
    history = time.perf_counter() - began
    session.close()
    return {
        "class report, the whole command": f"{report:.1f} s",
        "Today's first look, in the background": f"{first_look:.1f} s",
        "each look after that": f"{next_look:.2f} s",
        "the game's start waits": f"{start * 1e3:.1f} ms",
        "class list loaded, in the background": f"{listed * 1e3:.0f} ms",
        "a child's history added up, in the background": f"{history * 1e3:.0f} ms",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, nargs="+", default=[10_000, 100_000])
    for result_count in parser.parse_args().results:
        with tempfile.TemporaryDirectory() as scratch:
            figures = measure(result_count, Path(scratch))
        print(f"{result_count:,} results")
        for meaning, figure in figures.items():
            print(f"  {meaning:<46}{figure:>9}", flush=True)


if __name__ == "__main__":
    main()
