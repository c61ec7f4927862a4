"""A class of two, with a child's screen and the teacher's desk on it."""

import pytest

from game.system.settings import Settings
from tests.classroom.helpers import read_list
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import click


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher.of_new_folder(tmp_path / "class")
    teacher.import_pupils(read_list("Ada Quill\nBen Marsh").names)
    return teacher


@pytest.fixture
def child(new_player, teacher):
    return new_player(settings=Settings(teacher.path))


@pytest.fixture
def open_desk(new_player, teacher):
    def open_at(*labels):
        desk = new_player(data_dir=teacher.data_dir, settings=Settings(teacher.path), teacher=True)
        click(desk, *labels)
        return desk

    return open_at
