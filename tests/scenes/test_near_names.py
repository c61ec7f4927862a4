"""A typed name that is nearly a pupil's."""

import io

import pygame
import pytest

from game.classroom.teacher.changes import care
from game.games.quiz import QUIZ
from game.stage.text_mode import play_as_text
from game.system.settings import Settings
from tests.classroom.helpers import read_list
from tests.classroom.teacher import Teacher


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher.of_new_folder(tmp_path / "class")
    teacher.import_pupils(read_list("Mia Jones\nZoé Martin\nSam Hill\nSam Reed").names)
    return teacher


@pytest.fixture
def child(new_player, teacher):
    child = new_player(settings=Settings(teacher.path))
    child.settle()
    return child


def test_only_a_name_that_is_near_a_pupils_is_doubted(child):
    for typed in ("Mia J", "Mia.", "miaj", "Mia Jnoes", "Miaa", "Jones Mia"):
        assert child.state.lookalikes(typed) == ["Mia"]
    assert child.state.lookalikes("Zoe M") == ["Zoé"]
    assert len(child.state.lookalikes("Sam!")) == 2
    for typed in ("Mia", "Zoe", "Mia Jones", "Sam", "Max", "Samantha", "Cheat", "..."):
        assert child.state.lookalikes(typed) == []


@pytest.mark.parametrize("door", ["Quiz", "Who are you?"])
@pytest.mark.parametrize(("reply", "name"), [("", "Mia"), ("yes", "Mia"), ("no", "Mia J")])
def test_the_child_says_whether_they_are_that_pupil(child, door, reply, name):
    child.click(door)
    child.enter("Mia J")
    assert "Are you Mia?" in child.reads()
    child.wait(1)
    child.enter(reply)
    assert child.state.player == name


def test_going_back_lets_the_name_be_mended_and_two_pupils_are_both_offered(child):
    child.click("Who are you?")
    child.enter("Mia J")
    child.press(pygame.K_ESCAPE)
    for _letter in "Mia J":
        child.press(pygame.K_BACKSPACE)
    child.enter("Sam!")
    assert "Which one are you?" in child.reads()
    second = child.state.lookalikes("Sam!")[1]
    child.click(second)
    assert child.state.player == second


def test_saying_yes_is_no_way_round_the_pictures(new_player, teacher):
    teacher.change(care.use_picture_passwords, teacher.own(), True)
    child = new_player(settings=Settings(teacher.path))
    child.settle()
    child.click("Quiz")
    child.enter("Zoe M")
    child.click("Yes")
    child.wait(0.1)
    assert child.screen == "PicturePassword"


@pytest.mark.parametrize(("reply", "name"), [("Yes!", "Mia"), ("what\nno", "Mia.")])
def test_text_mode_asks_too(child, monkeypatch, capsys, reply, name):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"Mia.\n{reply}\n"))
    play_as_text(child.state, QUIZ, QUIZ.levels.find("classic"))
    assert "Are you Mia? yes / no" in capsys.readouterr().out
    assert child.state.player == name
