"""Folders that the classroom's tests share."""

import pytest

from tests.classroom.teacher import Teacher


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
