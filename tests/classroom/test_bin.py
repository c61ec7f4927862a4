"""Removing loses nothing, and only "Delete for good" deletes."""

from datetime import timedelta

import pytest

from game.classroom.teacher import deleting
from game.classroom.teacher.changes import classes, removing, rounds
from game.classroom.teacher.changes.pupils import move_pupil
from game.system.errors import InputError
from tests.classroom.helpers import (
    LONG_AGO,
    PATIENCE,
    Pc,
    files_in,
    files_that_mention,
    play,
    put_in,
    quizzes_seen,
    read_list,
    result,
    stored,
)
from tests.classroom.teacher import Teacher


def remove_the_class(teacher):
    teacher.remove_class()


def remove_ada(teacher):
    teacher.remove_pupil(teacher.pupil("Ada Quill"))


def remove_the_visitor(teacher):
    (visitor,) = teacher.visitors()
    teacher.change(removing.remove_visitor, visitor)


def remove_a_round(teacher):
    ada = teacher.pupil("Ada Quill")
    latest = teacher.results.of_pupil(teacher.setup(), ada.id)[-1]
    teacher.change(rounds.remove_round, ada, latest)


@pytest.fixture
def lesson(six_a, two_b, home, share):
    """Ada and Cleo have each played twice, and a visitor once."""
    play(home, share, "Ada", games=2)
    play(home, share, "Cleo", games=2)
    play(home, share, "Vic")


@pytest.mark.slow
@pytest.mark.parametrize(
    "remove", [remove_the_class, remove_ada, remove_the_visitor, remove_a_round]
)
def test_what_is_removed_comes_back_whole(lesson, six_a, two_b, share, remove):
    six_a.change(classes.save_group, six_a.own(), "Owls", (six_a.pupil("Ada Quill").id,))
    six_a.set_work("classic")
    class_before = six_a.own()
    sheet_before = six_a.report()["answers.csv"]
    results_before = files_in(share / "results")

    remove(six_a)
    assert files_in(share / "results") == results_before

    (item,) = two_b.bin()
    two_b.bring_back(item)
    assert two_b.bin() == []
    assert six_a.report()["answers.csv"] == sheet_before
    assert six_a.own().work == class_before.work
    assert six_a.own().groups == class_before.groups


@pytest.mark.slow
@pytest.mark.parametrize(
    ("remove", "games_left"),
    [
        (remove_ada, {"Ben Marsh": 0, "Vic": 1}),
        (remove_the_visitor, {"Ada Quill": 2, "Ben Marsh": 0}),
        (remove_a_round, {"Ada Quill": 1, "Ben Marsh": 0, "Vic": 1}),
    ],
)
def test_what_is_in_the_bin_is_not_in_the_report(lesson, six_a, remove, games_left):
    remove(six_a)
    assert six_a.games_by_player() == games_left


def test_a_removed_class_does_not_turn_up_as_visitors(lesson, six_a, two_b):
    six_a.remove_class()
    assert two_b.games_by_player() == {"Cleo Park": 2, "Dev Rao": 0, "Vic": 1}


def test_a_class_comes_back_although_its_name_is_taken(lesson, six_a, two_b):
    six_a.remove_class()
    two_b.change(classes.rename_class, two_b.own(), "6A")
    assert two_b.bring_back(two_b.bin()[0]).startswith("6A (2) is back")
    assert six_a.games_by_player()["Ada Quill"] == 2


def test_deleting_lists_the_names_and_counts_first(lesson, six_a, two_b):
    six_a.remove_class()
    contents = two_b.contents_of(two_b.bin()[0])
    assert contents.game_counts == [("Ada Quill", 2), ("Ben Marsh", 0)]


def test_deleting_for_good_leaves_the_name_on_no_computer(lesson, six_a, two_b, home, share):
    six_a.write_report(six_a.folder.local.report_folder)
    two_b.results.of_class(two_b.folder.read(), six_a.own())  # This fills that PC's cache.
    folders = (share, home, six_a.data_dir, two_b.data_dir)
    assert all(files_that_mention("Ada", folder) for folder in folders)

    six_a.remove_class()
    two_b.empty_the_bin()
    play(home, share, "Cleo", games=0)
    six_a.bin()  # The other desk clears its copies at its next look.
    for folder in folders:
        assert files_that_mention("Ada", folder) == []
    assert two_b.games_by_player() == {"Cleo Park": 2, "Dev Rao": 0, "Vic": 1}


def test_a_game_that_arrives_after_the_list_was_shown_is_not_deleted(
    lesson, six_a, tmp_path, share
):
    pc = Pc(tmp_path / "late", share).settle()
    remove_ada(six_a)
    shown = six_a.contents_of(six_a.bin()[0])
    pc.play_quiz("Ada")
    pc.close(PATIENCE)
    deleting.delete_for_good(shown, six_a.folder)
    (late,) = six_a.bin()
    assert six_a.contents_of(late).game_counts == [("Ada", 1)]


def test_what_another_desk_has_brought_back_cannot_be_deleted(lesson, six_a, two_b, share):
    remove_ada(six_a)
    shown = six_a.contents_of(six_a.bin()[0])
    two_b.bring_back(two_b.bin()[0])
    with pytest.raises(InputError, match="Ada Quill is no longer in the bin"):
        deleting.delete_for_good(shown, six_a.folder)
    assert len(stored(share)) == 5


def test_a_join_holds_when_a_namesake_comes_and_goes(six_a, two_b, home, share, tmp_path):
    six_a.add_pupil("Alexandra Bell")
    play(home, share, "Alex", games=3)
    six_a.join(six_a.visitors()[0], six_a.pupil("Alexandra Bell"))
    assert quizzes_seen(tmp_path / "other-pc", share, "Alex") == 3

    two_b.add_pupil("Alex Young")
    assert two_b.games_by_player()["Alex Young"] == 0
    two_b.remove_pupil(two_b.pupil("Alex Young"))
    two_b.empty_the_bin()
    assert six_a.games_by_player()["Alexandra Bell"] == 3


def test_a_join_takes_no_game_from_the_pupil_who_has_that_name_now(share):
    def on_day(day):
        return Teacher(share, now=lambda: LONG_AGO + timedelta(days=day))

    on_day(0).import_pupils(read_list("Jo Lee\nJo Roy\nMei Zhou").names)
    put_in(share, result("Jo", day=1))  # It could be either Jo's, so it is a visitor's.
    on_day(2).remove_pupil(on_day(2).pupil("Jo Lee"))
    put_in(share, result("Jo", day=3), result("Jo", day=4))

    teacher = on_day(5)
    teacher.join(teacher.visitors()[0], teacher.pupil("Mei Zhou"))
    assert teacher.games_by_player() == {"Jo Roy": 2, "Mei Zhou": 1}

    teacher.remove_pupil(teacher.pupil("Jo Roy"))
    assert teacher.games_by_player() == {"Mei Zhou": 1}


@pytest.mark.parametrize("is_deleted_first", [False, True])
def test_a_leavers_queued_games_do_not_go_to_the_next_sam(
    six_a, home, share, tmp_path, is_deleted_first
):
    six_a.add_pupil("Sam Okafor")
    play(home, share, "Sam", games=0)
    away = share.rename(tmp_path / "away")
    play(home, share, "Sam", games=2)
    away.rename(share)

    six_a.remove_pupil(six_a.pupil("Sam Okafor"))
    if is_deleted_first:
        six_a.empty_the_bin()
    six_a.add_pupil("Sam Young")
    play(home, share, "Ben", games=0)  # The PC is switched on again, and sends its queue.
    assert six_a.games_by_player()["Sam Young"] == 0
    (item,) = six_a.bin()
    assert len(six_a.contents_of(item).files) == 2


def test_adding_a_pupil_who_is_in_the_bin_does_not_make_a_twin(six_a):
    six_a.remove_pupil(six_a.pupil("Ben Marsh"))
    with pytest.raises(InputError, match="Ben Marsh is in the bin"):
        six_a.add_pupil("bén marsh")
    assert six_a.names() == ["Ada Quill"]


def test_two_pupils_of_one_name_are_both_listed_before_they_are_deleted(six_a, two_b):
    two_b.add_pupil("Ben Marsh")
    message = two_b.change(move_pupil, two_b.pupil("Ben Marsh"), six_a.own())
    assert "It has another Ben Marsh" in message
    six_a.remove_class()
    counts = two_b.contents_of(two_b.bin()[0]).game_counts
    assert counts == [("Ada Quill", 0), ("Ben Marsh", 0), ("Ben Marsh", 0)]
