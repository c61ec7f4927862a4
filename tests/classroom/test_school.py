"""Several classes in one folder, set work, the class's own levels, and unfinished rounds."""

import json
import shutil
from datetime import timedelta
from unittest import mock

import pytest

from game.classroom import stamps
from game.classroom.report.live import activity_since
from game.classroom.school import Group, Work
from game.classroom.storage import result_reader
from game.classroom.teacher.changes.classes import rename_class, set_sums
from game.classroom.teacher.changes.pupils import move_pupil
from game.cli import main
from game.levels.class_levels import levels_in, split_sums
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.facts import all_facts
from game.system.errors import InputError
from tests.classroom.helpers import (
    FIXTURES,
    answers,
    play,
    put_in,
    read_list,
    result,
    stored,
)
from tests.classroom.teacher import Teacher


@pytest.fixture
def classes(teacher):
    made = [teacher.add_class(name) for name in ("Oak", "Elm")]
    for folder, names in zip(made, ("Jo Lee\nSam", "Al Roy\nSam Okafor\nJo Lee"), strict=True):
        folder.import_pupils(read_list(names).names)
    return made


def test_a_list_never_takes_over_a_pupil_of_another_class(classes):
    oak, elm = classes
    assert oak.names() == ["Jo Lee", "Sam"]
    assert elm.names() == ["Al Roy", "Jo Lee", "Sam Okafor"]
    assert "Another class has Al Roy" in oak.import_remarks(read_list("Al Roy").names)[0]


def test_a_pupil_moves_class_with_their_results(classes, home, share):
    oak, elm = classes
    play(home, share, "Al", games=2)
    elm.change(move_pupil, elm.pupils()[0], oak.own())
    assert [each.report()["results.csv"].count(b"Al Roy") for each in classes] == [2, 0]


def test_removing_a_class_leaves_the_other_whole(classes, home, share, teacher):
    play(home, share, "Al")
    play(home, share, "Sam")
    classes[0].remove_class()
    teacher.empty_the_bin()
    assert [each.player for each in stored(share)] == ["Al"]
    assert teacher.names() == ["Al Roy", "Jo Lee", "Sam Okafor"]
    with pytest.raises(InputError, match="has been removed"):
        classes[0].add_pupil("Bo Li")


def test_two_classes_cannot_have_one_name(classes):
    with pytest.raises(InputError, match="Elm already"):
        classes[0].change(rename_class, classes[0].own(), "elm")


def test_each_class_has_its_own_games(classes, home, share):
    classes[1].change_offer(lambda offer: offer.with_game(GameName.ESCAPE, False))
    allowed = [
        play(home, share, name, games=0).offer.allows_game("escape") for name in ("Sam", "Al", "")
    ]
    assert allowed == [True, False, True]


def test_set_work_is_done_only_by_a_round_played_for_it(teacher, home, share):
    teacher.add_pupil("Jo Lee")
    play(home, share, "Jo")
    work = teacher.set_work("classic")
    teacher.set_work("classic", pupil_ids=())
    teacher.set_work("doubles")
    assert play(home, share, "Jo", games=0).progress.work_done == set()
    assert play(home, share, "Jo").progress.work_done == {work.id}


@pytest.mark.slow
@pytest.mark.parametrize(
    "content",
    [b"{", b'{"format": "number-arcade/classes", "version": 1, "classes": [{"name": "\\u0000"}]}'],
)
def test_a_damaged_classes_file_is_told_of_and_never_overwritten(classes, home, share, content):
    classes[1].set_work("doubles")
    play(home, share, "Al")
    (share / "classes.json").write_bytes(content)
    for change in (lambda: classes[0].add_class("Ash"), lambda: classes[0].add_pupil("Bo Li")):
        with pytest.raises(InputError, match=r"classes\.json: is damaged"):
            change()
    for _start in range(2):
        assert [work.level for work in play(home, share, "Al").work] == ["doubles"]
    assert b"classes.json" in Teacher(share).report()["report.html"]
    assert (share / "classes.json").read_bytes() == content


def test_version_1_of_the_new_formats_is_read(teacher, share):
    shutil.copy(FIXTURES / "classes-1.json", share / "classes.json")
    (share / "results").mkdir()
    shutil.copy(FIXTURES / "unfinished-1.json", share / "results")
    oak, elm = teacher.setup().school.classes
    assert oak.name == "Oak"
    assert oak.groups == (Group("Red", ("p1",)),)
    assert oak.offer is None
    assert oak.work == (Work("w1", "times-7", None), Work("w2", "doubles", ("p1",)))
    assert not elm.offer.allows_game(GameName.ESCAPE)
    (game,) = stored(share)
    assert game.given_up
    assert game.work == ("w1",)
    assert game.answers[0].given == 54


@pytest.mark.parametrize(
    "text",
    [
        "6 x 8, 7 + ? = 12;1,000-1",
        "1. 6×8 =\r\n2) 7 + ___ = 12\n\n- 1000 − 1",
        "6*8\t7+_=12\t1000-1\t6x8",
    ],
)
def test_sums_are_read_as_teachers_write_them(text):
    assert split_sums(text) == ["6 × 8", "7 + ? = 12", "1000 - 1"]


def test_a_bad_sum_is_quoted():
    with pytest.raises(InputError, match='"7 / 2" cannot be asked'):
        split_sums("6 x 8\n7 / 2")


def test_a_new_level_replaces_no_other(teacher, share):
    titles = ["Classic", 'Week "3" \\ 😀', "week 3", "../.."]
    for title in titles:
        teacher.change(set_sums, teacher.own(), title, ["6 × 8"], None)
    made = [work.level for work in teacher.own().work]
    assert made == ["classic-2", "week-3", "week-3-2", "my"]
    levels, problems = levels_in(teacher.setup().levels, QUIZ_LEVELS)
    assert sorted(level.title for level in levels) == sorted(titles)
    assert problems == []


def test_a_class_level_is_played_by_name_even_when_the_share_is_down(
    teacher, home, share, capsys, monkeypatch
):
    teacher.change(set_sums, teacher.own(), "Week 3", ["6 × 8"], None)
    (share / "levels" / "classic.toml").write_text('game = "quiz"\nquestions = 1')
    command = ["play", "quiz", "--text", "--name", "Jo", "--level", "Week-3"]
    for _share_is_there in (True, False):
        monkeypatch.setattr("sys.stdin", mock.Mock(readline=lambda: "48\n"))
        assert main([*command, "--class-dir", str(share), "--data-dir", str(home)]) == 0
        printed = capsys.readouterr()
        assert "5 out of 5" in printed.out
        assert "another level has that name" in printed.err
        shutil.rmtree(share, ignore_errors=True)


def test_an_unfinished_round_is_no_result_to_any_release(teacher, home, share, monkeypatch):
    teacher.add_pupil("Jo Lee")
    monkeypatch.setattr("sys.stdin", mock.Mock(readline=iter(["99\n"] * 7 + [""]).__next__))
    main(
        [
            "play",
            "quiz",
            "--text",
            "--name",
            "Jo",
            "--class-dir",
            str(share),
            "--data-dir",
            str(home),
        ]
    )
    (path,) = share.glob("results/*/*.json")
    assert json.loads(path.read_bytes())["format"] == "number-arcade/unfinished"
    files = teacher.report()
    assert b"Jo Lee" not in files["results.csv"]
    assert b"Jo Lee,,1," in files["pupils.csv"]
    assert b"Not yet:" not in files["report.html"]
    assert b"1 unfinished" in files["pupil-notes.html"]
    assert play(home, share, "Jo", games=0).progress.played(GameName.QUIZ) == 0


def test_today_puts_the_stuck_first_and_reads_only_new_files(teacher, share):
    for name in ("Al Roy", "Bo Li", "Jo Lee"):
        teacher.add_pupil(name)
    now = stamps.now()
    put_in(share, result("Al"))
    put_in(share, result("Bo", finished=now))
    teacher.records()
    put_in(
        share,
        result(
            "Jo", finished=now, given_up=True, answers=tuple(answers(all_facts()[:7], right=False))
        ),
    )
    with mock.patch.object(result_reader, "read_stored", wraps=result_reader.read_stored) as read:
        today = activity_since(teacher.records(), now - timedelta(hours=1))
    assert read.call_count == 1
    assert [(each.player.name, each.finished, each.given_up, each.stuck_on) for each in today] == [
        ("Jo Lee", 0, 1, "classic"),
        ("Bo Li", 1, 0, None),
        ("Al Roy", 0, 0, None),
    ]
