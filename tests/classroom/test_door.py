"""No change to the teacher's files is misplaced by a second desk, an outage or a conflict copy."""

import errno
import shutil
from functools import partial
from pathlib import Path

import pytest

from game.classroom.storage import folder_reader
from game.classroom.storage.class_files import FILE_NAMES
from game.classroom.storage.json_files import Flaw, FlawedFileError
from game.classroom.teacher.changes import classes, pupils, removing
from game.cli import main
from game.system import lock
from game.system.errors import InputError
from tests.classroom.helpers import drop, files_in, play, read_list
from tests.classroom.teacher import Teacher


def class_names(teacher):
    return [each.name for each in teacher.setup().school.classes]


@pytest.mark.parametrize(
    ("change", "details"),
    [
        (removing.remove_class, ()),
        (classes.go_up_a_year, ("7A",)),
        (classes.rename_class, ("Oak",)),
        (classes.set_work, (["classic"], None)),
        (pupils.add_pupil, ("Eve Stone",)),
    ],
)
def test_a_change_to_a_removed_class_touches_no_other(
    two_b, share, open_desk, jobs, change, details
):
    first = open_desk("first")
    second = open_desk("second")
    first.change(partial(removing.remove_class, first.view.own))
    jobs.finish()
    before = files_in(share)

    second.change(partial(change, second.view.own, *details))
    jobs.finish()
    assert second.errands.message == "6A has been removed already"
    assert files_in(share) == before
    assert class_names(two_b) == ["2B"]


def test_a_desk_never_moves_to_another_class_by_itself(six_a, two_b, open_desk, jobs):
    desk = open_desk()
    six_a.remove_class()
    desk.refresh()
    jobs.finish()
    assert desk.view.own.name == "6A"
    assert "6A has been removed at another desk" in desk.view.warning


def test_a_removal_and_another_teachers_changes_all_hold(six_a, two_b, open_desk, jobs):
    first = open_desk("first")
    second = open_desk("second")
    second.show_class(two_b.own().id)
    first.change(partial(removing.remove_class, first.view.own))
    second.change(partial(pupils.import_pupils, second.view.own, read_list("Eve Stone").names))
    second.change(partial(pupils.rename_pupil, second.pupils[0], "Cleo Parker"))
    jobs.finish()
    assert class_names(two_b) == ["2B"]
    assert two_b.names() == ["Cleo Parker", "Dev Rao", "Eve Stone"]


def test_a_change_waits_for_the_desk_that_holds_the_lock(six_a, share, monkeypatch):
    monkeypatch.setattr(lock, "_TRIES", 1)
    monkeypatch.setattr(lock, "_PAUSE_SECONDS", 0)
    with lock.locked(share / "versions" / "lock"), pytest.raises(InputError, match="is busy"):
        six_a.add_pupil("Eve Stone")
    six_a.add_pupil("Eve Stone")
    assert "Eve Stone" in six_a.names()


@pytest.mark.parametrize("leaves_a_mount_point", [False, True])
def test_nothing_is_written_where_a_share_was(six_a, share, open_desk, jobs, leaves_a_mount_point):
    desk = open_desk()
    drop(share)
    if not leaves_a_mount_point:
        share.rmdir()
    desk.change(partial(classes.set_work, desk.view.own, ["classic"], None))
    jobs.finish()
    assert desk.errands.failed
    assert share.exists() == leaves_a_mount_point
    assert list(share.glob("*")) == []


def test_a_desk_opened_while_the_share_is_down_makes_no_false_folder(six_a, share, open_desk, jobs):
    open_desk("teacher")
    drop(share)
    desk = open_desk("teacher")
    desk.add_class("Oak")
    jobs.finish()
    assert desk.errands.failed
    assert list(share.iterdir()) == []


@pytest.mark.parametrize("name", FILE_NAMES)
def test_one_read_that_fails_as_not_found_changes_nothing(six_a, share, monkeypatch, name):
    own = six_a.own()
    before = files_in(share)
    real_read = folder_reader.read_stored

    def read(path):
        if path.name == name:
            raise FlawedFileError(path, Flaw.MISSING)
        return real_read(path)

    monkeypatch.setattr(folder_reader, "read_stored", read)
    with pytest.raises(InputError, match=f"{name}: is missing; check the network"):
        Teacher(share).change(pupils.add_pupil, own, "Eve Stone")
    assert files_in(share) == before


@pytest.mark.parametrize(
    ("name", "copy_name"),
    [
        ("classes.json", "classes-LAB7.json"),
        ("pupils.json", "pupils (Jo's conflicted copy 2026-09-07).json"),
        ("bin.json", "bin (1).json"),
    ],
)
class TestAConflictCopy:
    def test_that_took_the_files_place_stops_the_desk(
        self, two_b, share, open_desk, name, copy_name
    ):
        (share / name).rename(share / copy_name)
        assert f'rename "{copy_name}" to {name}' in open_desk().errands.message

    def test_that_took_the_files_place_stops_the_report(
        self, two_b, share, home, capsys, name, copy_name
    ):
        (share / name).rename(share / copy_name)
        assert report_by_command(share, home) != 0
        assert f'rename "{copy_name}" to {name}' in capsys.readouterr().err

    def test_beside_the_file_is_named(self, two_b, share, home, open_desk, capsys, name, copy_name):
        shutil.copy(share / name, share / copy_name)
        assert f'"{copy_name}" is a copy of {name}' in open_desk().view.warning
        assert report_by_command(share, home) == 0
        assert f'"{copy_name}" is a copy of {name}' in capsys.readouterr().err


def report_by_command(share, home):
    folders = ["--class-dir", str(share), "--data-dir", str(home), "--out", str(home / "out")]
    return main(["class", "report", *folders])


def test_a_report_is_written_around_a_workbook_that_excel_has_open(
    six_a, share, home, tmp_path, monkeypatch
):
    out_dir = tmp_path / "report"
    six_a.write_report(out_dir)
    play(home, share, "Ada")
    real_replace = Path.replace

    def replace_as_windows_does(path, target):
        if target.name == "results.xlsx":
            raise PermissionError(errno.EACCES, "Access is denied")
        return real_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    with pytest.raises(InputError, match=r"is written, but results\.xlsx could not be replaced"):
        six_a.write_report(out_dir)
    assert "Ada Quill" in (out_dir / "results.csv").read_text(encoding="utf-8-sig")


def test_a_class_does_not_go_up_a_year_twice(six_a):
    shown_at_both_desks = six_a.own()
    six_a.change(classes.go_up_a_year, shown_at_both_desks, "7A")
    work = six_a.set_work("classic")
    with pytest.raises(InputError, match="6A has become 7A already"):
        six_a.change(classes.go_up_a_year, shown_at_both_desks, "7A")
    assert six_a.own().work == (work,)
