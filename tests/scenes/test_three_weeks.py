"""Two classes go through three weeks by the teacher's guide, from the lists to next year."""

import csv
from datetime import timedelta

import pygame
import pytest
from pygame import Event

from game.classroom import stamps
from game.system.settings import Settings
from tests.classroom.helpers import FIXTURES


@pytest.fixture
def school(new_player, tmp_path, monkeypatch):
    monkeypatch.setattr("game.classroom.teacher.desk.open_with_desktop", lambda _path: True)
    teacher = new_player(data_dir=tmp_path / "staff", teacher=True)
    click(teacher, "Choose folder")
    teacher.enter(tmp_path / "share")
    teacher.settle()
    return teacher, new_player(settings=Settings(tmp_path / "share"))


def click(player, *labels):
    for label in labels:
        player.click(label)
        for _job in range(2):
            player.settle()


def enter(player, text):
    player.enter(text)
    player.settle()


def drop(teacher, name):
    teacher.send(Event(pygame.DROPFILE, file=str(FIXTURES / "unclear-rosters" / name)))
    teacher.settle()


def sit_down(pc, class_name, name, days_ago=0):
    pc.state.forget_player()
    pc.go_to_the_title()
    pc.settle()
    pc.state.session.now = lambda: stamps.now() - timedelta(days=days_ago)
    click(pc, "Star map", class_name, name)


def fly(pc, right, leave_after=None):
    pc.close_prizes()
    click(pc, "Fly there!")
    while pc.screen == "Question" and len(pc.game.answers) != leave_after:
        pc.wait(4)
        game = pc.game
        is_miss = not game.answered and game.number > right
        pc.enter(game.question.answer + 3 * is_miss)
    click(pc, *(("Back", "Leave") if leave_after else ("Star map",)))
    pc.close_prizes()


def set_up_two_classes(teacher):
    click(teacher, "Classes", "Add a class")
    enter(teacher, "2B")
    click(teacher, "Back")
    drop(teacher, "staff-role-word.csv")
    assert "Professor, Lecturer" in teacher.reads()
    click(teacher, "Student", "Yes, add 2", "Classes", "Add a class")
    enter(teacher, "4A")
    click(teacher, "Back")
    drop(teacher, "login-as-surname.csv")
    click(teacher, "Column 3", "Column 2", "Yes, add 2")
    drop(teacher, "wrong-letters.csv")
    click(teacher, "Letters: automatic", "Ondřej Černý", "Yes, add 1")
    assert [p.full_name for p in teacher.desk.pupils] == ["Jiří Kovář", "Lene Brook", "Till Haase"]


@pytest.mark.slow
def test_three_weeks(school, tmp_path):
    teacher, pc = school
    set_up_two_classes(teacher)

    # Week 1: a planet for all of 4A. Till finds it hard.
    click(teacher, "Set work", "Pick planets", "Times tables", "Times 7", "Next", "Set it")
    for name, right in (("Lene", 10), ("Till", 1)):
        sit_down(pc, "4A", name, days_ago=14)
        assert pc.scene.planet.name == "times-7"
        assert "From your teacher" in pc.reads()
        fly(pc, right)
        assert "From your teacher" not in pc.reads()
    sit_down(pc, "2B", "Ivo", days_ago=14)
    assert "From your teacher" not in pc.reads()
    teacher.wait(6)
    teacher.settle()
    click(teacher, "Times 7, everyone: 2 of 3 done")
    assert "Jiří Kovář\nNot yet\nLene Brook\nDone: 10/10\nTill Haase\nDone: 1/10" in teacher.reads()
    click(teacher, "Take it down")

    # Week 2: the teacher's own sums for a saved group, and then what the report suggests.
    click(teacher, "Type sums")
    enter(teacher, "7 / 2")
    assert '"7 / 2" cannot be asked' in teacher.reads()
    teacher.press(pygame.K_a, pygame.KMOD_CTRL)
    enter(teacher, "7x7, 7x8, 8x7")
    click(teacher, "Next", "Back", "Next", "Till", "Save as a group")
    enter(teacher, "Red")
    click(teacher, "Set it")
    sit_down(pc, "4A", "Till", days_ago=7)
    assert pc.scene.planet.title == "Our sums"
    fly(pc, 0)
    teacher.wait(6)
    teacher.settle()
    assert teacher.button("Our sums, Red: 1 of 1 done")
    click(teacher, "Times 7 for Till", "Back", "See today")

    # Week 3: Till gives up, and Today shows it by itself.
    assert "Played: 0 of 3" in teacher.reads()
    sit_down(pc, "4A", "Till")
    assert pc.scene.planet.name == "times-7"
    fly(pc, 0, leave_after=7)
    assert "From your teacher" in pc.reads()
    teacher.wait(6)
    teacher.settle()
    assert "Till Haase\nStuck: Quiz · Times 7" in teacher.reads()

    # Till moves class, and gets a page to take home. Then 2B goes up a year.
    click(teacher, "Back", "Class list", "Till Haase", "Move…", "2B", "Back", "Classes", "2B")
    click(teacher, "Go up a year", "Save", "Back", "Dates and paper", "Last four weeks")
    click(teacher, "Pages for parents")
    report = tmp_path / "staff" / "report"
    with (report / "pupils.csv").open(encoding="utf-8-sig") as sheet:
        rows = [
            (r["player"], r["needs_help"], r["games"], r["unfinished"])
            for r in csv.DictReader(sheet)
        ]
    assert rows == [
        ("Ivo Marsh", "0", "0", "0"),
        ("Till Haase", "1", "2", "1"),
        ("Una Tull", "0", "0", "0"),
    ]
    (page,) = report.glob("pupils/till-haase-*.html")
    assert "3B" in page.read_text(encoding="utf-8")
    sit_down(pc, "3B", "Till")
    assert pc.state.progress.played("quiz") == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "label"), [(("Mia Lee", "Mia Roy"), "Mia R."), (("Mia", "Mia"), "Mia 1")]
)
def test_a_child_who_picks_her_class_and_types_her_name_is_that_classes(school, names, label):
    teacher, pc = school
    for class_name, name in zip(("2B", "4A"), names, strict=True):
        click(teacher, "Classes", "Add a class")
        enter(teacher, class_name)
        click(teacher, "Back", "Class list")
        enter(teacher, name)
        click(teacher, "Back")
    pc.go_to_the_title()
    pc.settle()
    click(pc, "Who are you?", "4A")
    pc.enter("mia")
    assert pc.state.player == label


def test_a_doubtful_date_is_shown_in_words(school):
    teacher, _pc = school
    click(teacher, "Dates and paper")
    teacher.type("3/4/2020")
    assert "3 April 2020. If you meant 4 March 2020" in teacher.reads()


def test_the_teacher_gives_a_certificate_to_anyone_for_anything(school, tmp_path):
    teacher, _pc = school
    drop(teacher, "staff-role-word.csv")
    click(teacher, "Student", "Yes, add 2", "Dates and paper")
    teacher.click_at((600, 580))
    enter(teacher, "for <b>kindness</b> {name}")
    click(teacher, "Una", "Make them")
    page = (tmp_path / "staff/report/chosen-certificates.html").read_text(encoding="utf-8")
    assert "Una Tull" in page
    assert "for &lt;b&gt;kindness&lt;/b&gt; {name}" in page
    assert "Ivo" not in page


def test_a_bad_date_is_explained(school):
    teacher, _pc = school
    click(teacher, "Dates and paper")
    enter(teacher, "31/2/2026")
    assert "is not a date such as" in teacher.reads()
    teacher.type("2")
    teacher.wait(0.1)
    assert "is not a date such as" not in teacher.reads()
    enter(teacher, "")
    click(teacher, "Back")
    assert "is not a date such as" not in teacher.reads()
