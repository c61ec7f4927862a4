"""Many classes share a folder, and each pays only for its own files."""

from functools import partial

import pytest

from game.classroom.storage import folder_reader, result_reader
from game.classroom.teacher.changes.pupils import add_pupil
from tests.classroom.helpers import Pc, play, stored
from tests.classroom.teacher import Teacher


@pytest.fixture
def opened(monkeypatch):
    """The list of the files that the readers open, from now on."""
    paths = []
    real_read = result_reader.read_stored

    def read(path):
        paths.append(path)
        return real_read(path)

    monkeypatch.setattr(result_reader, "read_stored", read)
    monkeypatch.setattr(folder_reader, "read_stored", read)
    return paths


def players_of(paths, share):
    names = {each.id: each.player for each in stored(share)}
    return sorted(names[path.name.split(".")[0]] for path in paths if "results" in path.parts)


def test_a_class_opens_only_its_own_results_and_the_visitors(six_a, two_b, home, share, opened):
    for name in ("Ada", "Cleo", "Dev", "Vic"):
        play(home, share, name)
    six_a.report()
    assert players_of(opened, share) == ["Ada", "Vic"]


def test_a_teachers_pc_opens_no_result_twice(six_a, home, share, opened):
    play(home, share, "Ada", games=3)
    six_a.report()
    play(home, share, "Ben")
    opened.clear()
    next_day = Teacher(share, data_dir=six_a.data_dir)
    assert next_day.games_by_player() == {"Ada Quill": 3, "Ben Marsh": 1}
    assert players_of(opened, share) == ["Ben"]


def test_a_change_does_not_wait_for_a_look_at_the_results(six_a, share, open_desk, jobs):
    desk = open_desk()
    found = []
    desk.look(lambda results, view: results.of_class(view.snapshot, view.own), found.append)
    desk.change(partial(add_pupil, desk.view.own, "Eve Stone"))
    for _turn in range(5):  # Only the folder's own lane runs, as if the look took minutes.
        jobs.step(share)
        jobs.apply_finished()
    assert found == []
    assert desk.errands.message == "Eve Stone is added to 6A."


def test_a_childs_pc_reads_a_teachers_file_only_when_it_has_changed(six_a, home, share, opened):
    pc = Pc(home, share).settle()
    six_a.add_pupil("Eve Stone")
    opened.clear()
    for _minute in range(3):
        pc.refresh()
        pc.settle()
    from_the_share = sorted(path.name for path in opened if path.parent == share)
    assert from_the_share == ["classes.json", "pupils.json"]
