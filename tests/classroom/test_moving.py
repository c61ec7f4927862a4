"""A round that Ben played under Ada's name, and that the teacher moves to him."""

import shutil

import pytest

from game.classroom.storage.class_files import CARE_FILE
from game.classroom.storage.marked_folders import mark_of
from game.classroom.teacher.changes.rounds import move_round, remove_round
from game.system.errors import InputError
from tests.classroom.helpers import FIXTURES, Pc, files_in, quizzes_seen, stored
from tests.classroom.teacher import Teacher


@pytest.fixture
def adas_pc(six_a, home, share):
    pc = Pc(home, share).settle()
    pc.play_quiz("Ada", "doubles")
    return pc.settle()


@pytest.fixture
def move(six_a, share, adas_pc):
    [played] = stored(share)
    pupils = {pupil.label: pupil for pupil in six_a.pupils()}
    return lambda source, to: six_a.change(move_round, pupils[source], played, pupils[to])


def dents_by_child(pc):
    pc.refresh()
    pc.settle().class_standing()
    standing = pc.settle().class_standing()
    return {pupil.label: standing.dents_of(mark_of(pupil.id)) for pupil in pc.pupils}


def stars_of(pc, name):
    pc.refresh()
    pc.settle().follow(name)
    return pc.settle().progress.star_total


def test_its_stars_dents_and_marks_go_with_it_on_every_pc(move, six_a, adas_pc, share, tmp_path):
    assert stars_of(adas_pc, "Ada") == 3
    assert move("Ada", "Ben") == "That round is moved from Ada Quill to Ben Marsh."
    for pc in (adas_pc, Pc(tmp_path / "another", share)):
        assert stars_of(pc, "Ada") == 0
        assert stars_of(pc, "Ben") == 3
        assert dents_by_child(pc) == {"Ada": 0, "Ben": 10}
    assert six_a.games_by_player() == {"Ada Quill": 0, "Ben Marsh": 1}


def test_it_is_in_no_file_that_an_older_release_rewrites(move, share):
    before = files_in(share)
    move("Ada", "Ben")
    after = files_in(share)
    assert [name for name in before if before[name] != after[name]] == [CARE_FILE]


def test_moving_it_back_leaves_no_trace(move, share):
    before = (share / CARE_FILE).read_bytes()
    move("Ada", "Ben")
    move("Ben", "Ada")
    assert (share / CARE_FILE).read_bytes() == before


def test_an_earlier_version_undoes_it(move, six_a):
    move("Ada", "Ben")
    six_a.go_back_to(six_a.folder.versions()[1])
    assert six_a.games_by_player() == {"Ada Quill": 1, "Ben Marsh": 0}


def test_a_desk_that_has_not_seen_the_move_can_neither_move_nor_bin_it(move, six_a, share):
    move("Ada", "Ben")
    with pytest.raises(InputError, match="moved already"):
        move("Ada", "Ben")
    with pytest.raises(InputError, match="moved already"):
        six_a.change(remove_round, six_a.pupil("Ada Quill"), *stored(share))


def test_it_outlives_the_pupil_whose_name_it_has(move, six_a, share, tmp_path):
    move("Ada", "Ben")
    six_a.remove_pupil(six_a.pupil("Ada Quill"))
    six_a.empty_the_bin()
    pc = Pc(tmp_path / "another", share)
    assert six_a.games_by_player() == {"Ben Marsh": 1}
    assert stars_of(pc, "Ben") == 3
    assert dents_by_child(pc) == {"Ben": 10}


def test_it_goes_to_the_bin_and_is_deleted_with_the_pupil_who_has_it(move, six_a, share):
    move("Ada", "Ben")
    six_a.remove_pupil(six_a.pupil("Ben Marsh"))
    assert six_a.games_by_player() == {"Ada Quill": 0}
    six_a.empty_the_bin()
    assert stored(share) == []
    assert six_a.setup().roster.corrections.moves == ()


def test_a_move_in_format_1_is_read(tmp_path, home):
    old = shutil.copytree(FIXTURES / "format-1", tmp_path / "old")
    shutil.copy(FIXTURES / "moved-round-1.json", old / CARE_FILE)
    counts = Teacher(old).games_by_player()
    assert counts == {"Sam O'Neill": 1, "Sam Okafor": 2, "Zoé Marchand": 0}
    assert quizzes_seen(home, old, "Sam O'Neill") == 1
