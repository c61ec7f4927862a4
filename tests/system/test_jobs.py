"""The job runner: order, lanes, and what happens when a job fails."""

import threading

import pytest

from game.system.jobs import Chore, Jobs
from tests.classroom.helpers import PATIENCE


@pytest.fixture
def bugs():
    return []


@pytest.fixture
def jobs(bugs):
    return Jobs(bugs.append)


def test_work_is_done_in_order_on_a_thread_and_applied_on_this_one(jobs):
    seen = []
    for number in range(20):
        jobs.run(
            "lane",
            lambda number=number: (number, threading.current_thread()),
            lambda value: seen.append((*value, threading.current_thread())),
        )
    assert seen == []
    assert jobs.wait(PATIENCE)
    numbers, workers, appliers = zip(*seen, strict=True)
    assert numbers == tuple(range(20))
    assert set(appliers) == {threading.current_thread()}
    assert threading.current_thread() not in workers


def test_a_stalled_lane_holds_up_no_other(jobs):
    release = threading.Event()
    done = threading.Event()
    jobs.run("stalled", release.wait)
    jobs.run("free", done.set)
    assert done.wait(PATIENCE)
    assert not jobs.wait(0)
    release.set()
    assert jobs.wait(PATIENCE)


def test_a_bug_is_reported_a_missing_file_is_not_and_later_jobs_run(jobs, bugs, tmp_path):
    failures = []
    later = []
    jobs.run("lane", lambda: 1 / 0, failed=failures.append)
    jobs.run("lane", (tmp_path / "missing").read_text, failed=failures.append)
    jobs.run("lane", lambda: "ran", later.append)
    assert jobs.wait(PATIENCE)
    assert list(map(type, failures)) == [ZeroDivisionError, FileNotFoundError]
    assert bugs == failures[:1]
    assert later == ["ran"]


def test_a_chore_that_is_asked_for_often_runs_once_more_with_the_latest_input(jobs):
    wanted = [0]
    done = []
    chore = Chore(jobs, "lane", lambda: wanted.copy().pop, done.append)
    for wanted[0] in range(5):
        chore.start()
    assert jobs.wait(PATIENCE)
    assert done == [0, 4]


def test_a_job_that_is_held_back_starts_when_the_block_ends():
    jobs = Jobs(print)
    done = []
    with jobs.held_back():
        jobs.run("lane", lambda: 7, done.append)
        assert not jobs.wait(timeout=0.02)
    assert jobs.wait(timeout=60)
    assert done == [7]
