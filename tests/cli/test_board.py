"""The `board` command, up to the moment when it opens a window."""

import pygame
import pytest

from game.app.arcade import Arcade
from game.cli import main
from game.cli.classes import chosen_class
from game.system.errors import InputError
from game.system.resources import resource
from game.ui.canvas import Canvas
from game.ui.viewport import Viewport
from tests.classroom.teacher import Teacher
from tools.player import key_events


@pytest.fixture
def school(tmp_path):
    teacher = Teacher.of_new_folder(tmp_path / "school")
    teacher.add_class("Oak")
    teacher.add_class("Elm")
    return str(teacher.path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "say which class with --class: Oak, Elm"),
        (["--class", "Ash"], "no class 'Ash'; the classes are Oak, Elm"),
    ],
)
def test_it_asks_which_class(capsys, school, arguments, message):
    assert main(["board", "--class-dir", school, *arguments]) == 2
    assert message in capsys.readouterr().err


def test_a_class_is_found_without_its_accents_unless_that_could_be_either(tmp_path):
    teacher = Teacher.of_new_folder(tmp_path / "school")
    for name in ("Élan", "Cœur", "Pêche", "Péché"):
        teacher.add_class(name)
    school = teacher.setup().school
    assert chosen_class(school, "elan").name == "Élan"
    assert chosen_class(school, "péché").name == "Péché"
    assert chosen_class(school, "coeur").name == "Cœur"
    with pytest.raises(InputError, match="'peche' could be Pêche or Péché"):
        chosen_class(school, "peche")


def test_a_wrong_folder_is_named_and_not_made(capsys, tmp_path):
    missing = tmp_path / "nowhere"
    assert main(["--class-dir", str(missing), "board"]) == 2
    assert str(missing) in capsys.readouterr().err
    assert not missing.exists()


def test_it_opens_the_class_that_was_named(display, monkeypatch, school):
    titles = []

    def run(state, _fullscreen, first_scene):
        arcade = Arcade(state, Canvas(resource("assets", "art"), None), first_scene)
        assert state.jobs.wait(60)
        arcade.draw(Viewport((640, 360)))
        titles.append(arcade.canvas.captions[0].text)
        arcade.step(key_events(pygame.K_ESCAPE), 0, Viewport((640, 360)))
        assert not arcade.scenes.running

    monkeypatch.setattr("game.app.window.run", run)
    assert main(["board", "--class-dir", school, "--class", "elm", "--lang", "es"]) == 0
    assert titles == ["Elm contra el Barón"]
