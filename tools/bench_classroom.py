"""Times one class's screens and report, alone and in a whole school's folder. Linux only."""

import argparse
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from game.classroom.storage import result_reader
from game.classroom.storage.json_files import read_stored
from game.classroom.sync.session import Session
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.report_files import Order, write_report
from game.classroom.teacher.results import FolderResults
from game.scenes.teacher.today import TodayScene
from game.scenes.teacher.work import WorkScene
from game.system.jobs import Jobs
from tools.make_class import make_class

_WEEKS_IN_A_SCHOOL_YEAR = 39
_RUNS = 3


def seconds_for(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measure_the_desk(class_dir: Path, data_dir: Path) -> dict[str, float]:
    """Measure the first class, on a teacher's PC that has never seen the folder."""
    folder = ClassFolder(data_dir, class_dir)
    results = FolderResults(folder)

    def look(find: Callable[[FolderResults, ClassView], object]) -> None:
        snapshot = folder.read()
        find(results, ClassView(snapshot, snapshot.setup.school.classes[0]))

    def report(results: FolderResults, view: ClassView) -> None:
        write_report(results.of_class(view.snapshot, view.own), data_dir / "report", Order())

    figures = {}
    opened: list[Path] = []

    def read_and_count(path: Path) -> bytes:
        opened.append(path)
        return read_stored(path)

    with mock.patch.object(result_reader, "read_stored", read_and_count):
        figures["Today, the first look (s)"] = seconds_for(lambda: look(TodayScene.find))
        figures["  result files opened"] = len(opened)
        opened.clear()
        results = FolderResults(folder)
        figures["Today, on the desk's next start (s)"] = seconds_for(lambda: look(TodayScene.find))
        figures["Today, each refresh (s)"] = seconds_for(lambda: look(TodayScene.find))
        figures["Set work, each refresh (s)"] = seconds_for(lambda: look(WorkScene.find))
        figures["Open report (s)"] = seconds_for(lambda: look(report))
        figures["  result files opened by those four"] = len(opened)
    return figures


def measure_the_game(class_dir: Path, data_dir: Path) -> dict[str, float]:
    began = time.perf_counter()
    jobs = Jobs(print)
    session = Session(data_dir, class_dir, jobs)
    start = time.perf_counter() - began
    jobs.wait(60)
    listed = time.perf_counter() - began

    first_class = session.setup.pupils_of(session.setup.school.classes[0].id)
    began = time.perf_counter()
    session.follow(min(first_class, key=lambda pupil: pupil.full_name).label)
    jobs.wait(60)
    history = time.perf_counter() - began
    session.close()
    return {
        "the game's start waits (s)": start,
        "class list loaded, in the background (s)": listed,
        "a child's history added up, likewise (s)": history,
    }


def measure_the_command(class_dir: Path, data_dir: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "game", "class", "report", "--class-dir", str(class_dir)]
    command += ["--data-dir", str(data_dir), "--out", str(data_dir / "report")]
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return {
        "class report, for every class (s)": time.perf_counter() - began,
        "  its peak memory (MB)": usage.ru_maxrss / 1000,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000, help="in the whole school")
    parser.add_argument("--classes", type=int, default=12)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        alone = scratch / "alone"
        school = scratch / "school"
        make_class(alone, math.ceil(options.results / options.classes), _WEEKS_IN_A_SCHOOL_YEAR)
        make_class(school, options.results, _WEEKS_IN_A_SCHOOL_YEAR, options.classes)

        # A new process starts with the peak memory of its parent, so this comes first.
        commands = {
            each: measure_the_command(each, scratch / "command") for each in (alone, school)
        }
        runs: dict[Path, list[dict[str, float]]] = {alone: [], school: []}
        for run in range(_RUNS):
            for folder, figures in runs.items():
                home = scratch / f"{folder.name}-{run}"
                desk = measure_the_desk(folder, home / "teacher")
                figures.append(desk | measure_the_game(folder, home / "child") | commands[folder])

    print(f"{f'Best of {_RUNS}':<44}{'alone':>10}{'in a school':>13}")
    for meaning in runs[alone][0]:
        lone, shared = (min(figures[meaning] for figures in each) for each in runs.values())
        print(f"{meaning:<44}{lone:>10.4g}{shared:>13.4g}")


if __name__ == "__main__":
    main()
