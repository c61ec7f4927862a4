"""How pauses and wrong shots are stored, and how a pause is shown on paper."""

from dataclasses import replace
from datetime import timedelta

from game.classroom.storage.flare_store import FLARES_FOLDER, read_flares
from game.classroom.storage.result_file import encode_record, read_record
from tests.classroom.answering import check
from tests.classroom.helpers import FIXTURES, LONG_AGO, put_in
from tests.classroom.teacher import Teacher


def test_the_fixtures_are_read_and_written_alike():
    paused = read_record(FIXTURES / "paused-1.json")
    flown = read_record(FIXTURES / "wrong-shots-1.json")
    assert paused.pauses == 2
    assert (flown.wrong_shots, flown.latest_shots) == (2, (False, False, True))
    assert encode_record(paused) == (FIXTURES / "paused-1.json").read_bytes()
    assert encode_record(flown) == (FIXTURES / "wrong-shots-1.json").read_bytes()


def test_a_flare_names_its_game_and_counts_the_wrong_shots(share):
    name = "3f9c0a51be27_77d20c4e9ab1_0c6f2b1e9a7d_1788765300000_stuck_in-meteors,15_7m8,2,54"
    (share / "results" / FLARES_FOLDER / name).mkdir(parents=True)
    [flare] = read_flares(share)
    assert (flare.activity, flare.wrong_shots, len(flare.misses)) == ("meteors", 15, 1)


def test_paper_marks_only_the_check_that_was_paused(share):
    teacher = Teacher(share, now=lambda: LONG_AGO + timedelta(days=9))
    teacher.add_pupil("Al Roy")
    put_in(share, check(9, day=1, name="Al"), replace(check(25, day=2, name="Al"), pauses=3))
    page = "".join(text.decode() for name, text in teacher.report().items() if "html" in name)
    assert "<b>9</b>/25" in page
    assert "<b>25</b>/25<sup>†3</sup>" in page
    assert "† Times paused." in page
