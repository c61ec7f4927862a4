"""Folders that the classroom's tests share."""

import pytest

from game.classroom.teacher.desk import Desk
from tests.classroom.helpers import read_list
from tests.classroom.teacher import Teacher
from tools.lab.machines import SteppedJobs


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def share(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def teacher(share):
    return Teacher(share)


@pytest.fixture
def six_a(teacher):
    """The teacher of the folder's first class."""
    own = teacher.add_class("6A")
    own.import_pupils(read_list("Ada Quill\nBen Marsh").names)
    return own


@pytest.fixture
def two_b(six_a, teacher):
    """The teacher of its second class."""
    own = teacher.add_class("2B")
    own.import_pupils(read_list("Cleo Park\nDev Rao").names)
    return own


@pytest.fixture
def jobs():
    return SteppedJobs()


@pytest.fixture
def open_desk(tmp_path, share, jobs):
    """Return a function that opens a desk on another login, and lets it read the folder."""

    def open_one(login="desk"):
        desk = Desk(tmp_path / login, share, jobs)
        jobs.finish()
        return desk

    return open_one
