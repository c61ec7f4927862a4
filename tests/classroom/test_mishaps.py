"""A child's work survives removals, restored files, full disks, odd servers and wrong clocks."""

import errno
import json
import shutil
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path, PureWindowsPath

import pytest

from game.classroom import stamps
from game.classroom.offer import Offer
from game.classroom.report.findings import standing_of
from game.classroom.storage.result_store import ResultStore
from game.classroom.sync.status import SaveStatus
from game.classroom.teacher.changes.pupils import add_pupil
from game.classroom.teacher.changes.removing import remove_visitor
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.file_picker import path_for_every_login
from game.rules import GameName
from game.rules.facts import all_facts
from game.system.errors import InputError
from game.system.settings import load_settings
from tests.classroom.helpers import (
    PATIENCE,
    Pc,
    answers,
    keep_only_the_results,
    play,
    put_in,
    quizzes_seen,
    read_list,
    result,
    stored,
)
from tests.classroom.teacher import Teacher
from tools.lab.machines import SteppedJobs


def games_by_player(share):
    return Teacher(share).games_by_player()


@pytest.mark.slow
@pytest.mark.parametrize("clock_error_days", [0, -0.04, -6000, 365])
@pytest.mark.parametrize("share_is_down", [False, True])
def test_games_from_a_pc_that_has_not_heard_of_a_removal_wait_in_the_bin(
    tmp_path, home, share, teacher, share_is_down, clock_error_days
):
    teacher.add_pupil("Zoe Marchnad")
    play(home, share, "Zoe", games=2)
    pc = Pc(home, share, now=lambda: stamps.now() + timedelta(days=clock_error_days)).settle()
    teacher.remove_pupil(teacher.pupils()[0])
    teacher.add_pupil("Zoe Marchand")
    away = share.rename(tmp_path / "away") if share_is_down else share
    pc.follow("Zoe")
    for _ in range(5):
        pc.play_quiz("Zoe")
    pc.settle()
    away.rename(share)
    pc.refresh()
    pc.close(PATIENCE)
    assert pc.status is SaveStatus.SAVED
    assert games_by_player(share) == {"Zoe Marchand": 0}
    assert "It has another" not in teacher.bring_back(teacher.bin()[0])
    assert games_by_player(share) == {"Zoe Marchand": 0, "Zoe Marchnad": 7}


def test_a_removal_by_release_1_deletes_only_what_is_dated_before_it(share):
    removed = {"tag": "0" * 16, "pupil": "a" * 32, "until": result(day=5).finished.isoformat()}
    pupils = {"format": "number-arcade/pupils", "version": 1, "pupils": []}
    (share / "pupils.json").write_text(json.dumps(pupils | {"former_names": [removed]}))
    for name, day in (("Before", 4), ("After", 6), ("Dead clock", -4000)):
        put_in(share, result(name, day=day, pupil_id="a" * 32))
    assert games_by_player(share) == {"After": 1, "Dead clock": 1}


def test_a_removal_leaves_nothing_that_release_1_would_delete_games_by(share, teacher):
    teacher.add_pupil("Zeo Marchand")
    teacher.rename_pupil(teacher.pupils()[0], "Zoe Marchand")
    teacher.remove_pupil(teacher.pupils()[0])
    assert json.loads((share / "pupils.json").read_bytes())["former_names"] == []


def test_a_visitor_is_joined_to_a_pupil_after_an_old_list_is_restored(tmp_path, share, teacher):
    teacher.add_pupil("Al Roy")
    backup = (share / "pupils.json").read_bytes()
    teacher.add_pupil("Carol Diaz")
    play(tmp_path / "a", share, "Carol", games=2)
    play(tmp_path / "a", share, "Caz")
    (share / "pupils.json").write_bytes(backup)
    teacher.add_pupil("Caroline Diaz")
    assert games_by_player(share) == {"Al Roy": 0, "Carol": 2, "Caroline Diaz": 0, "Caz": 1}
    for visitor in teacher.visitors():
        teacher.join(visitor, teacher.pupils()[1])
    assert games_by_player(share) == {"Al Roy": 0, "Caroline Diaz": 3}
    assert quizzes_seen(tmp_path / "b", share, "Caroline") == 3


def test_joined_results_go_on_into_another_year(tmp_path, home, share, teacher):
    teacher.add_pupil("Jo Lee")
    play(home, share, "Joey")
    teacher.join(teacher.visitors()[0], teacher.pupils()[0])
    corrections = (share / "corrections.json").read_bytes()
    keep_only_the_results(share)
    (share / "corrections.json").write_bytes(corrections)
    teacher = Teacher(share)
    teacher.add_pupil("Joanna Lee")
    teacher.join(teacher.visitors()[0], teacher.pupils()[0])
    assert games_by_player(share) == {"Joanna Lee": 1}


def test_a_visitors_results_can_be_deleted_everywhere(home, share, teacher):
    play(home, share, "Stranger")
    teacher.change(remove_visitor, teacher.visitors()[0])
    teacher.empty_the_bin()
    assert quizzes_seen(home, share, "Stranger") == 0
    assert stored(share) == stored(home) == []


def test_damaged_corrections_are_named_and_not_overwritten(share, teacher):
    (share / "corrections.json").write_bytes(b"{")
    with pytest.raises(InputError, match=r"corrections\.json: is damaged"):
        teacher.add_pupil("Jo Lee")
    assert (share / "corrections.json").read_bytes() == b"{"


def test_an_import_says_whose_results_a_new_name_takes(teacher):
    teacher.add_pupil("Sam")
    (remark,) = teacher.import_remarks(read_list("Sam Newboy\nAl Roy").names)
    assert remark.startswith("Sam Newboy is taken to be Sam, who is in the class already")
    assert teacher.import_remarks(read_list("Sam\nSam Newboy").names) == []


def test_a_job_keeps_the_folder_that_it_was_made_for(tmp_path, home):
    first, second, third = (tmp_path / name for name in "ABC")
    first.mkdir()
    jobs = SteppedJobs()
    desk = Desk(home, first, jobs)
    jobs.finish()
    desk.change(partial(add_pupil, desk.view.own, "Carol Diaz"))
    desk.use_class_folder(third, done=lambda: None)
    desk.use_class_folder(second, done=lambda: None)
    jobs.step(second)
    jobs.finish(stalled=first)
    assert desk.class_dir == second
    assert not desk.errands.busy
    jobs.finish()
    assert desk.pupils == []
    assert Teacher(second).pupils() == []
    assert [pupil.label for pupil in Teacher(first).pupils()] == ["Carol"]
    assert load_settings(home)[0].class_dir == desk.class_dir == second


def test_the_changes_of_two_teachers_both_hold(tmp_path, share, teacher):
    jobs = SteppedJobs()
    first, second = (Desk(tmp_path / name, share, jobs) for name in "ab")
    jobs.finish()
    first.tick_offer(lambda offer: offer.with_game(GameName.ESCAPE, False))
    second.tick_offer(lambda offer: Offer(offer.hidden, hide_clock=True))
    jobs.finish()
    assert teacher.offer() == second.offer == Offer(frozenset({"escape"}), hide_clock=True)


def test_a_tick_that_cannot_be_saved_is_taken_back(home, share):
    jobs = SteppedJobs()
    desk = Desk(home, share, jobs)
    jobs.finish()
    (share / "offer.json").write_bytes(b"{")
    desk.tick_offer(lambda offer: offer.with_game(GameName.ESCAPE, False))
    assert not desk.offer.allows_game(GameName.ESCAPE)
    jobs.finish()
    assert desk.offer == Offer()
    assert "is damaged" in desk.errands.message


def test_after_a_bug_in_a_job_the_status_is_true_and_later_games_are_saved(home, monkeypatch):
    pc = Pc(home, None)
    with monkeypatch.context() as patch:
        patch.setattr(ResultStore, "add", lambda *_: 1 / 0)
        pc.play_quiz("Jo")
        assert pc.status is SaveStatus.SAVING
        pc.settle()
    assert pc.status == SaveStatus.UNSAVED
    assert len(pc.bugs) == 1
    pc.play_quiz("Jo")
    assert pc.settle().status == SaveStatus.SAVED
    assert len(stored(home)) == 2


def test_a_full_disk_leaves_the_last_report_whole(tmp_path, home, share, teacher, monkeypatch):
    play(home, share, "Jo")
    out = tmp_path / "out"
    teacher.write_report(out)
    before = {path: path.read_bytes() for path in out.rglob("*.*")}
    play(home, share, "Al")
    write = Path.write_bytes

    def full_by_the_last_file(path, content):
        if path.name == "report.html":
            write(path, content[:40])
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", full_by_the_last_file)
    with pytest.raises(InputError, match="No space left"):
        teacher.write_report(out)
    assert {path: path.read_bytes() for path in out.rglob("*.*")} == before


def test_a_server_that_denies_making_what_exists_still_gets_results(home, share, monkeypatch):
    mkdir = Path.mkdir

    def strict_mkdir(path, *arguments, **options):
        if path.exists():
            raise PermissionError(errno.EACCES, "Access is denied")
        mkdir(path, *arguments, **options)

    monkeypatch.setattr(Path, "mkdir", strict_mkdir)
    Teacher(share).add_pupil("Jo Lee")
    assert play(home, share, "Jo", games=2).status is SaveStatus.SAVED
    assert games_by_player(share) == {"Jo Lee": 2}


def test_a_list_is_saved_although_another_pc_was_reading_it(teacher, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 3

    def busy_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", busy_at_first)
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    teacher.add_pupil("Jo Lee")
    assert len(teacher.pupils()) == 1


@pytest.mark.parametrize(
    ("typed", "real", "kept"),
    [(r"S:\2B", r"\\server\maths\2B", r"\\server\maths\2B"), (r"E:\2B", r"E:\other", r"E:\2B")],
)
def test_a_network_drives_letter_becomes_the_servers_path(typed, real, kept):
    class OnWindows(PureWindowsPath):
        def resolve(self):
            return PureWindowsPath(real)

    assert str(path_for_every_login(OnWindows(typed))) == kept


def test_games_dated_next_year_do_not_outrank_later_work(share, teacher):
    now, facts = stamps.now(), all_facts()[:10]
    poor = (*answers(facts[:2], right=True), *answers(facts[2:], right=False))
    for minutes in range(10):
        ahead = now + timedelta(days=365, minutes=minutes)
        put_in(share, result(finished=ahead, answers=poor))
    for minutes in range(30):
        put_in(share, result(finished=now - timedelta(minutes=minutes)))
    (jo,) = Teacher(share, now=lambda: now).records().players
    assert standing_of(jo).recent.percent == 100
    assert jo.last_played == now.date()
    assert "<bdi>Jo</bdi>: 10 games, the first dated" in teacher.page()


def test_the_report_names_games_from_a_pc_set_to_2009_and_no_others(share, teacher):
    put_in(share, result("Al"))
    assert "impossible" not in teacher.page()
    put_in(share, result(finished=datetime(2009, 1, 1, tzinfo=UTC)))
    assert "<li><bdi>Jo</bdi>: 1 game, dated 1 January 2009</li>" in teacher.page()


def test_results_copied_into_next_years_folder_can_be_joined(tmp_path, home, share, teacher):
    teacher.add_pupil("Jo Lee")
    play(home, share, "Jo")
    next_year = Teacher.of_new_folder(tmp_path / "3B")
    next_year.add_pupil("Jo Lee")
    shutil.copytree(share / "results", next_year.path / "results", dirs_exist_ok=True)
    next_year.join(next_year.visitors()[0], next_year.pupils()[0])
    assert games_by_player(next_year.path) == {"Jo Lee": 1}
