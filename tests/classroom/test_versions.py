"""The desk can go back to an earlier version of the teacher's files, and no game is lost by it."""

import pytest

from game.classroom.storage.class_files import FILE_NAMES
from game.classroom.storage.versions import MOST_VERSIONS
from game.system.errors import InputError
from tests.classroom.helpers import play


def test_going_back_undoes_a_rename_and_set_work(six_a):
    before = six_a.folder.versions()[0]
    six_a.rename_pupil(six_a.pupil("Ada Quill"), "Oops")
    six_a.set_work("classic")
    six_a.go_back_to(before)
    assert six_a.names() == ["Ada Quill", "Ben Marsh"]
    assert six_a.own().work == ()


def test_a_pupil_added_since_goes_to_the_bin_with_their_games(six_a, home, share):
    before = six_a.folder.versions()[0]
    six_a.add_pupil("Eve Stone")
    play(home, share, "Eve", games=2)
    six_a.go_back_to(before)
    assert six_a.games_by_player() == {"Ada Quill": 0, "Ben Marsh": 0}
    six_a.bring_back(six_a.bin()[0])
    assert six_a.games_by_player()["Eve Stone"] == 2


def test_going_back_undoes_a_wrong_join(six_a, home, share):
    play(home, share, "Vic")
    before = six_a.folder.versions()[0]
    six_a.join(six_a.visitors()[0], six_a.pupil("Ben Marsh"))
    six_a.go_back_to(before)
    assert six_a.games_by_player() == {"Ada Quill": 0, "Ben Marsh": 0, "Vic": 1}


def test_going_back_can_itself_be_undone(six_a):
    before = six_a.folder.versions()[0]
    six_a.add_pupil("Eve Stone")
    after = six_a.folder.versions()[0]
    six_a.go_back_to(before)
    six_a.go_back_to(after)
    assert "Eve Stone" in six_a.names()
    assert six_a.bin() == []


@pytest.mark.parametrize("name", FILE_NAMES)
@pytest.mark.parametrize("content", [None, b"", b'{"cut short'])
def test_a_lost_or_damaged_file_is_mended_from_a_version(six_a, two_b, share, name, content):
    good = (share / name).read_bytes()
    (share / name).unlink()
    if content is not None:
        (share / name).write_bytes(content)
    with pytest.raises(InputError, match="Earlier versions"):
        six_a.folder.read()
    six_a.folder.mend()
    assert (share / name).read_bytes() == good


def test_only_the_newest_versions_are_kept(six_a):
    for number in range(MOST_VERSIONS + 2):
        six_a.add_pupil(f"Pupil{number} Lee")
    versions = six_a.folder.versions()
    assert len(list(six_a.path.glob("versions/*.json"))) == MOST_VERSIONS
    assert versions[0].change == f"Pupil{MOST_VERSIONS + 1} Lee is added to 6A."


def test_a_change_that_the_teacher_has_not_seen_is_not_undone(six_a, two_b):
    six_a.add_pupil("Oops")
    latest, before, *_older = six_a.folder.versions()
    two_b.add_pupil("Eve Stone")
    with pytest.raises(InputError, match="another desk"):
        six_a.folder.go_back_to(before, latest)
    assert "Eve Stone" in two_b.names()
