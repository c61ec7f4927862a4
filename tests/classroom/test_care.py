"""A child's own settings, the passwords and the signs, as the class folder keeps them."""

import json
import shutil

import pytest

from game.classroom.care import Arrangements, Care
from game.classroom.passwords import Pin, Tries, dealt_pictures
from game.classroom.storage.class_files import files_of
from game.classroom.storage.result_file import encode_record, read_record
from game.classroom.teacher.changes import care
from game.learning.results import LanguageChoice
from game.rules.timing import Timing
from game.system.errors import InputError
from game.system.signs import Signs, signs_in_use
from tests.classroom.helpers import FIXTURES, Pc, stored
from tests.classroom.teacher import Teacher


@pytest.fixture
def ada(six_a):
    """A pupil who has no clocks."""
    pupil = six_a.pupil("Ada Quill")
    six_a.change(care.set_timing, pupil, Timing.NO_CLOCK)
    return pupil


def sit_down(folder, share, name):
    pc = Pc(folder, share).settle()
    pc.follow(name)
    return pc.settle()


def as_release_2_1_would_keep_it(share):
    """Make the newest version one that has never heard of care.json."""
    path = max((share / "versions").glob("0*.json"))
    version = json.loads(path.read_bytes())
    del version["files"]["care.json"]
    path.unlink()
    path.with_name(path.name.replace("-care", "")).write_text(json.dumps(version))


def test_the_fixture_opens_whole_and_is_still_written_the_same_way(share):
    shutil.copy(FIXTURES / "care-1.json", share / "care.json")
    setup = Teacher(share).setup()
    assert setup.care_for("ada") == Care(True, False, True, "fr", "5e1f", ("owl", "mole"))
    assert setup.care_for("ben").timing is Timing.MORE_TIME
    assert setup.asks_pictures_of("ben")
    assert setup.pictures_of("ben") == ("parrot", "mouse")
    assert setup.arrangements.pin.fits("2468")
    assert not setup.arrangements.pin.fits("2469")
    assert setup.signs == Signs("·", ":")
    assert files_of(setup)["care.json"] == (FIXTURES / "care-1.json").read_bytes()


def test_the_fixtures_of_a_language_and_of_an_untimed_round():
    choice = read_record(FIXTURES / "language-1.json")
    untimed = read_record(FIXTURES / "no-clock-1.json")
    assert choice.language == LanguageChoice("es", 1, "5e1f")
    assert untimed.timing is Timing.NO_CLOCK
    assert encode_record(choice) == (FIXTURES / "language-1.json").read_bytes()
    assert encode_record(untimed) == (FIXTURES / "no-clock-1.json").read_bytes()


def test_the_pin_is_not_stored_in_clear(six_a, share):
    six_a.change(care.set_pin, Pin.of("2468"))
    assert not any(b'"2468' in path.read_bytes() for path in share.rglob("*.json"))
    assert Pin.of("2468").digest != Pin.of("2468").digest


def test_a_third_wrong_try_brings_a_rest_in_which_even_the_right_one_fails():
    tries = Tries()
    for _try in range(3):
        assert not tries.must_rest
        tries.accepts(False)
    assert not tries.accepts(True)
    tries.update(15)
    assert tries.accepts(True)


def test_a_class_is_dealt_many_different_pairs():
    assert len({dealt_pictures(str(number)) for number in range(30)}) > 24


def test_settings_go_to_the_bin_and_come_back(six_a, ada):
    six_a.remove_pupil(ada)
    six_a.bring_back(six_a.bin()[0])
    assert six_a.setup().care_for(ada.id).no_clocks


def test_delete_for_good_leaves_no_settings(six_a, ada, share):
    six_a.remove_pupil(ada)
    six_a.empty_the_bin()
    assert ada.id not in (share / "care.json").read_text()


def test_undo_takes_back_a_setting(six_a, ada):
    six_a.go_back_to(six_a.folder.versions()[1])
    assert six_a.setup().arrangements == Arrangements()


def test_a_newcomer_whom_undo_sends_to_the_bin_keeps_their_settings(six_a):
    six_a.add_pupil("Cleo Park")
    cleo = six_a.pupil("Cleo Park")
    six_a.change(care.set_less_movement, cleo, True)
    six_a.go_back_to(six_a.folder.versions()[2])
    six_a.bring_back(six_a.bin()[0])
    assert six_a.setup().care_for(cleo.id).less_movement


def test_going_back_to_an_older_desks_version_keeps_the_settings_of_that_time(six_a, ada, share):
    six_a.add_pupil("Cleo Park")
    as_release_2_1_would_keep_it(share)
    six_a.change(care.set_timing, ada, Timing.MORE_TIME)
    before = six_a.folder.versions()[1]
    assert before.change == "Cleo Park is added to 6A."
    six_a.go_back_to(before)
    assert six_a.setup().care_for(ada.id).timing is Timing.NO_CLOCK


@pytest.mark.parametrize("damage", ['"·"', '["owl", "mole"]', "true"])
def test_a_damaged_file_is_named_and_mended(six_a, ada, share, damage):
    six_a.change(care.set_sign, "times", "·")
    six_a.change(care.set_pictures, ada, ("owl", "mole"))
    whole = six_a.setup().arrangements
    text = json.dumps(json.loads((share / "care.json").read_bytes()), ensure_ascii=False)
    wrong = {'"·"': '"*"', '["owl", "mole"]': '["owl", "owl"]', "true": '"yes"'}[damage]
    (share / "care.json").write_text(text.replace(damage, wrong), encoding="utf-8")
    with pytest.raises(InputError, match=r"care\.json: is damaged"):
        six_a.setup()
    six_a.folder.mend()
    assert six_a.setup().arrangements == whole


def test_a_lost_file_is_no_empty_one_even_after_an_older_desks_change(six_a, ada, share):
    six_a.add_pupil("Cleo Park")
    as_release_2_1_would_keep_it(share)
    (share / "care.json").unlink()
    another = Teacher(share)
    with pytest.raises(InputError, match=r"care\.json: is missing"):
        another.add_pupil("Dev Rao")
    another.folder.mend()
    assert another.setup().care_for(ada.id).no_clocks


def test_a_pc_keeps_the_settings_and_signs_through_an_outage(six_a, ada, share, home):
    six_a.change(care.set_sign, "divide", ":")
    sit_down(home, share, "Ada")
    share.rename(share.with_name("away"))
    pc = sit_down(home, share, "Ada")
    assert pc.care_of(0).no_clocks
    assert signs_in_use() == Signs("×", ":")


def test_speed_does_not_count_for_that_child_alone(six_a, ada):
    assert not six_a.setup().counts_speed_of(ada.id)
    assert six_a.setup().counts_speed_of(six_a.pupil("Ben Marsh").id)


def test_whoever_chose_the_language_last_wins_on_every_pc(six_a, ada, share, tmp_path):
    six_a.change(care.set_language, ada, "fr")
    first = sit_down(tmp_path / "first", share, "Ada")
    assert first.own_language == "fr"
    first.keep_language("en")
    first.keep_language("es")
    first.settle()
    assert sit_down(tmp_path / "second", share, "Ada").own_language == "es"
    assert six_a.setup().language_of(ada.id, stored(share)) == "es"
    six_a.change(care.set_language, ada, "fr")
    assert sit_down(tmp_path / "third", share, "Ada").own_language == "fr"


def test_choosing_a_language_takes_off_no_hat(six_a, share, tmp_path):
    first = sit_down(tmp_path / "first", share, "Ada")
    first.wear("hats", "hats/party")
    first.keep_language("es")
    first.settle()
    outfit = sit_down(tmp_path / "second", share, "Ada").progress.outfit
    assert outfit.wearing == {"hats": "hats/party"}
