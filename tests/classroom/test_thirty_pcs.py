"""Thirty real processes share one class folder, and a third of them are killed part-way."""

import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.classroom.helpers import FIXTURES, stored

PCS, RESULTS_EACH = 30, 100


def run_pc(home, share, prefix, count, kill_after=None):
    command = [sys.executable, "-m", "tests.classroom.lab_pc", home, share, prefix, str(count)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=FIXTURES.parents[1], encoding="utf-8", **pipes) as pc:
        lines = [pc.stdout.readline() for _ in range(kill_after or 0)]
        if kill_after:
            pc.kill()
        pc.stdin.close()
        lines += pc.stdout.readlines()
    assert (pc.returncode != 0) == bool(kill_after)
    return [line.strip() for line in lines]


@pytest.mark.slow
def test_every_result_reported_saved_is_read_back_once(tmp_path, share):
    def lesson(number):
        home, reported = tmp_path / f"pc-{number}", []
        if number % 3 == 0:
            # Half of these die with their results still queued, the share being out of reach.
            cut_off = number % 2 == 0
            folder = tmp_path / f"drive-{number}"
            if not cut_off:
                folder.symlink_to(share)
            reported = run_pc(home, folder, f"{number}a", 99, Random(number).randint(1, 60))
            if cut_off:
                folder.symlink_to(share)
            return reported + run_pc(home, folder, f"{number}b", RESULTS_EACH - len(reported))
        return run_pc(home, share, f"{number}a", RESULTS_EACH)

    with ThreadPoolExecutor(PCS) as lab:
        reported = [line for lines in lab.map(lesson, range(PCS)) for line in lines]

    read_back = Counter(result.level for result in stored(share))
    assert len(set(reported)) == PCS * RESULTS_EACH
    assert read_back.keys() >= set(reported)
    assert set(read_back.values()) == {1}
    assert len(list(share.glob("results/*/*.*"))) == len(read_back)
