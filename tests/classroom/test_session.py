"""The child's side: nothing is lost, and play never waits."""

import errno
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from game.classroom.offer import Offer
from game.classroom.storage import result_store as store
from game.classroom.sync.session import REFRESH_SECONDS
from game.classroom.sync.status import SaveStatus
from game.learning.results import Outcome
from game.rules import GameName
from tests.classroom.helpers import PATIENCE, Pc, drop, play, quizzes_seen, stored
from tests.classroom.teacher import Teacher


class Disks:
    """Makes writing under one folder stall or fill up, as permissions do not bind root."""

    def __init__(self, monkeypatch):
        self.stalled = self.full = None
        self.release, self.wrote = threading.Event(), threading.Event()
        self._write = store.write_through
        monkeypatch.setattr(store, "write_through", self.write)

    def write(self, path, mode, content):
        if self.stalled in path.parents:
            self.release.wait(PATIENCE)
        if self.full in path.parents:
            self._write(path, mode, content[:40])
            raise OSError(errno.ENOSPC, "No space left on device")
        self._write(path, mode, content)
        if "classes" not in path.parts:
            self.wrote.set()


@pytest.fixture
def disks(monkeypatch):
    disks = Disks(monkeypatch)
    yield disks
    disks.release.set()


def test_a_game_counts_at_once_and_is_kept_here_and_in_the_class(home, share):
    session = Pc(home, share)
    session.follow("Jo")
    session.save(GameName.GUESS, "classic", Outcome(seconds=9, score=1414, stars=2))
    progress = session.progress  # Before any disk has been waited for.
    assert progress.best(GameName.GUESS, "classic") == 1414
    assert progress.stars(GameName.GUESS) == 2
    session.close(PATIENCE)
    assert session.status is SaveStatus.SAVED
    assert stored(home) == stored(share) != []


def test_games_played_as_cheat_are_never_kept(home, share):
    play(home, share, " cHEAT")
    assert stored(home) == stored(share) == []


def test_history_follows_a_child_to_another_pc_and_is_theirs_alone(tmp_path, home, share):
    play(home, share, "Jo", games=2)
    play(home, share, "Al")
    assert quizzes_seen(tmp_path / "other", share, " JO") == 2
    assert quizzes_seen(home, share, "jo") == 2
    assert quizzes_seen(home, None, "Al") == 1


def test_no_name_is_in_any_path(home, share):
    play(home, share, "../../Zebedee")
    paths = [str(path).lower() for path in home.parent.rglob("*")]
    assert len(stored(share)) == 1
    assert not any("zebedee" in path for path in paths)


def test_a_missing_class_folder_gets_its_results_later_and_once(tmp_path, home):
    share = tmp_path / "class"
    assert play(home, share, "Jo", games=3).status is SaveStatus.QUEUED
    assert not share.exists()
    share.mkdir()
    for _ in range(2):
        assert play(home, share, "Jo", games=0).status is SaveStatus.SAVED
    assert len(list(share.glob("results/*/*.*"))) == len(stored(share)) == 3
    assert not list(home.glob("classes/*/results/*/*"))


@pytest.mark.parametrize("has_list", [True, False])
def test_an_empty_mount_point_is_out_of_reach(home, share, teacher, has_list):
    if has_list:
        teacher.add_pupil("Jo Lee")
    play(home, share, "Jo", games=0 if has_list else 1)
    away = drop(share)
    for _ in range(2):
        session = play(home, share, "Jo")
        assert session.status == SaveStatus.QUEUED
        assert len(session.pupils) == has_list
    share.rmdir()  # This fails if anything was written there.
    away.rename(share)
    assert play(home, share, "Jo", games=0).status is SaveStatus.SAVED
    assert len(stored(share)) == (2 if has_list else 3)


def test_a_share_that_drops_in_mid_lesson_is_noticed_without_a_data_folder(home, share, teacher):
    home.touch()
    teacher.add_pupil("Jo Lee")
    session = Pc(home, share)
    assert session.jobs.wait(PATIENCE)
    drop(share)
    session.play_quiz("Jo")
    session.close(PATIENCE)
    assert session.status == SaveStatus.UNSAVED
    assert list(share.iterdir()) == []


def test_a_teacher_can_start_afresh_in_an_emptied_folder(home, share, teacher):
    teacher.add_pupil("Jo Lee")
    play(home, share, "Jo")
    drop(share)
    teacher.folder.set_up(even_if_it_was_emptied=True)
    session = play(home, share, "Al")
    assert session.status == SaveStatus.SAVED
    assert session.pupils == []
    assert len(stored(share)) == 1


def test_a_queue_is_never_sent_to_another_class(tmp_path, home, share):
    play(home, tmp_path / "another class", "Al")
    play(home, share, "Jo")
    assert [result.player for result in stored(share)] == ["Jo"]


def test_a_full_class_folder_is_retried_unasked_and_left_tidy(home, share, disks):
    disks.full = share
    session = Pc(home, share)
    session.play_quiz("Jo")
    assert session.settle().status is SaveStatus.QUEUED
    disks.full = None
    session.update(REFRESH_SECONDS)
    assert session.settle().status is SaveStatus.SAVED
    assert len(list(share.glob("results/*/*.*"))) == len(stored(share)) == 1
    session.close(PATIENCE)


@pytest.mark.parametrize("class_stalls", [True, False])
def test_one_stalled_folder_does_not_hold_up_the_other(home, share, disks, class_stalls):
    disks.stalled, working = (share, home) if class_stalls else (home, share)
    session = Pc(home, share)
    session.play_quiz("Jo")
    assert disks.wrote.wait(PATIENCE)
    assert len(stored(working)) == 1
    assert stored(disks.stalled) == []
    assert not session.jobs.wait(0)
    disks.release.set()
    session.close(PATIENCE)
    assert len(stored(disks.stalled)) == 1
    assert session.status == SaveStatus.SAVED


def test_leaving_during_a_stall_admits_that_nothing_was_saved(home, disks):
    disks.stalled = home
    session = Pc(home, None)
    session.play_quiz("Jo")
    session.close(0)
    assert session.status is SaveStatus.UNSAVED


def test_a_broken_home_folder_still_lets_the_child_play(tmp_path, home, share):
    home.write_bytes(b"a file where the folder should be")
    assert play(home, share, "Jo").status is SaveStatus.SAVED
    assert len(stored(share)) == 1
    for class_dir in (None, tmp_path / "missing"):
        session = play(home, class_dir, "Al")
        assert session.status is SaveStatus.UNSAVED
        assert session.progress.stars(GameName.QUIZ) == 3


def test_the_last_class_list_and_offer_outlast_the_folder(tmp_path, home, share, teacher):
    teacher.add_pupil("Zoë Marchand")
    offer = replace(Offer().with_game(GameName.ESCAPE, False), hide_clock=True)
    teacher.change_offer(lambda _: offer)
    play(home, share, "Zoë")
    (share / "pupils.json").write_bytes(b"{")
    damaged = play(home, share, "Zoë")
    share.rename(tmp_path / "unplugged")
    for session in (damaged, play(home, share, "Zoë")):
        assert [pupil.label for pupil in session.pupils] == ["Zoë"]
        assert session.offer == offer


@pytest.mark.parametrize("has_class_folder", [True, False])
def test_refresh_shows_the_teachers_changes(home, share, has_class_folder):
    class_dir = share if has_class_folder else None
    session = Pc(home, class_dir)
    assert session.jobs.wait(PATIENCE)
    assert session.pupils == []
    Teacher(class_dir, data_dir=home).add_pupil("Zoë Marchand")
    session.refresh()
    session.close(PATIENCE)
    assert [pupil.full_name for pupil in session.pupils] == ["Zoë Marchand"]


def test_a_rename_in_mid_lesson_keeps_the_player(home, teacher, share):
    teacher.add_pupil("Zeo Marchand")
    session = Pc(home, share)
    session.follow("Zeo")
    assert session.jobs.wait(PATIENCE)
    teacher.rename_pupil(teacher.pupils()[0], "Zoë Marchand")
    session.refresh()
    assert session.jobs.wait(PATIENCE)
    session.play_quiz("Zeo")
    session.close(PATIENCE)
    assert quizzes_seen(home, share, "Zoë") == 1


WATCHED_SESSION = """
import sys, threading
from pathlib import Path
import game.system.settings, game.classroom.teacher.class_folder, game.classroom.pupils.class_list
from tests.classroom.helpers import Pc

def watch(event, arguments):
    if threading.current_thread() is threading.main_thread() and sys.argv[1] in str(arguments):
        print("touched", event)

sys.addaudithook(watch)
session = Pc(Path(sys.argv[1], "home"), Path(sys.argv[1], "class"))
session.follow("Jo")
session.play_quiz("Jo")
session.refresh()
session.progress, session.pupils, session.offer, session.status
session.close(60)
print(*{"pygame", "jinja2", "openpyxl", "numpy"} & sys.modules.keys())
"""


@pytest.mark.slow
def test_the_calling_thread_touches_no_disk_and_loads_no_large_library(tmp_path, share, request):
    command = [sys.executable, "-c", WATCHED_SESSION, tmp_path]
    output = subprocess.check_output(command, cwd=request.config.rootpath, encoding="utf-8")
    assert output.strip() == ""
    assert len(stored(share)) == 1
