"""On POSIX, every login of a class can use what another made, whatever their umasks."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game.classroom.offer import Offer
from game.classroom.pupils.names import name_tag
from tests.classroom.helpers import FIXTURES, PATIENCE, play, stored
from tests.classroom.teacher import Teacher

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows hands permissions down itself")

TEACHER, FIRST_CHILD, SECOND_CHILD, CLASS_GROUP = range(61001, 61005)

# The imports come first, as these logins may not be able to read the Python that runs the tests.
AS_LOGIN = """
import encodings.ascii, os, sys
from pathlib import Path
from game.classroom.sync.status import SaveStatus
from tests.classroom.teacher import Teacher
from tests.classroom.helpers import play

login, group, lab = int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])
os.setgroups([group]), os.setgid(login), os.setuid(login), os.umask(0o077)
home, share = lab / str(login), lab / "class"
teacher = Teacher(share, data_dir=home)
"""


@pytest.fixture
def private_umask():
    before = os.umask(0o077)
    yield
    os.umask(before)


@pytest.fixture
def lab():
    if os.geteuid() != 0:
        pytest.skip("only root can act as other logins")
    path = Path(tempfile.mkdtemp())  # Other logins cannot enter `tmp_path`.
    path.chmod(0o777)
    yield path
    shutil.rmtree(path)


def run_as(login, lab, code):
    command = [sys.executable, "-c", AS_LOGIN + code, str(login), str(CLASS_GROUP), lab]
    subprocess.run(command, cwd=FIXTURES.parents[1], check=True, timeout=2 * PATIENCE)


def modes(folder):
    return {stat.S_IMODE(path.stat().st_mode) for path in folder.rglob("*") if path.name != "lock"}


@pytest.mark.usefixtures("private_umask")
@pytest.mark.parametrize(
    ("mode", "inside"),
    [(0o777, {0o777, 0o644}), (0o1777, {0o777, 0o644}), (0o2770, {0o2770, 0o640})],
)
def test_what_is_made_in_a_class_folder_follows_it(home, share, teacher, mode, inside):
    os.chown(share, -1, os.getegid())
    share.chmod(mode)
    teacher.add_pupil("Jo Lee")
    assert (share / "results").is_dir()
    teacher.change_offer(lambda _: Offer())
    play(home, share, "Jo")
    assert modes(share) == inside


@pytest.mark.usefixtures("private_umask")
def test_a_data_folder_is_not_opened_up(home, share):
    home.mkdir()
    for folder in (home, share):
        folder.chmod(0o777)
    Teacher(None, data_dir=home).add_pupil("Jo Lee")
    for class_dir in (None, share):
        play(home, class_dir, "Jo")
    assert modes(home) == {0o700, 0o600}


def test_a_link_does_not_open_up_its_target(tmp_path, home, share, teacher):
    share.chmod(0o777)
    teacher.folder.set_up()
    private = tmp_path / "private"
    private.mkdir(0o700)
    (share / "results" / name_tag("Jo")).symlink_to(private)
    play(home, share, "Jo")
    assert stat.S_IMODE(private.stat().st_mode) == 0o700


@pytest.mark.parametrize(
    ("mode", "results_mode"),
    [(0o777, None), (0o1777, None), (0o770, None), (0o2770, None), (0o2750, 0o2770)],
)
@pytest.mark.slow
def test_two_logins_save_under_one_name_and_the_teacher_deletes_both(lab, mode, results_mode):
    share = lab / "class"
    for folder, wanted in ((share, mode), (share / "results", results_mode)):
        if wanted:
            folder.mkdir()
            os.chown(folder, TEACHER, CLASS_GROUP)
            folder.chmod(wanted)
    saves = "assert play(home, share, 'Jo').status is SaveStatus.SAVED"
    run_as(FIRST_CHILD, lab, saves)
    run_as(TEACHER, lab, "teacher.add_pupil('Jo Lee')")
    run_as(SECOND_CHILD, lab, f"{saves} and play(home, share, 'Jo', games=0).pupils")
    removes = "(jo,) = teacher.pupils(); assert teacher.count_results(jo) == 2"
    run_as(TEACHER, lab, f"{removes}; teacher.remove_pupil(jo); teacher.empty_the_bin()")
    assert stored(share) == []
