"""A child who is stuck in a round that is still under way, as the teacher's desk hears of it."""

import os
from datetime import UTC, datetime, timedelta

import pytest

from game.classroom import stamps
from game.classroom.report.live import activity_since
from game.classroom.storage import flare_store
from game.classroom.storage.flare_store import FLARES_FOLDER, read_flares
from game.classroom.teacher.changes.rounds import move_round, remove_round
from game.learning.results import Outcome
from game.learning.stuck import is_stuck
from game.rules import GameName
from game.rules.questions import Hidden
from game.rules.quiz import Answer
from game.rules.sides import Side
from tests.classroom.helpers import FIXTURES, Pc, drop, fact, files_in, result, stored

RIGHT = Answer(fact("7 × 8"), 56, 3)
WRONG = Answer(fact("7 × 8"), 54, 3)


class Round:
    """Ada's round of the 7s. Each answer takes her 20 seconds, unless she is told to hurry."""

    def __init__(self, home, share, clock_error=timedelta()):
        self.pc = Pc(home, share, now=lambda: stamps.now() + clock_error + self._played)
        self._played = timedelta()
        self.pc.settle().follow("Ada")
        self._id = stamps.new_id()
        self._answers = ()

    def answer(self, *answers, seconds=20):
        for answer in answers:
            self._answers += (answer,)
            self._played += timedelta(seconds=seconds)
            self.pc.watch(*self._so_far())
            self.pc.settle()
        assert self.pc.bugs == []
        return self

    def end(self):
        self.pc.save(*self._so_far())
        self.pc.settle()

    def _so_far(self):
        seconds = self._played.total_seconds()
        outcome = Outcome(seconds=seconds, score=0, stars=0, answers=self._answers)
        return GameName.QUIZ, "times-7", outcome, Side.LEFT, self._id


@pytest.fixture
def adas(six_a, home, share):
    return Round(home, share)


@pytest.fixture
def today(six_a):
    def of_ada():
        records = six_a.records()
        assert records.skipped == {}
        lesson = activity_since(records, records.now - timedelta(hours=1), six_a.results.flares())
        return next(each for each in lesson if each.player.name == "Ada Quill")

    return of_ada


def test_nothing_is_written_until_the_fifth_miss_and_then_no_file(adas, today, share):
    files = files_in(share)
    adas.answer(RIGHT, *[WRONG] * 4)
    assert not (share / "results" / FLARES_FOLDER).exists()
    adas.answer(WRONG)
    assert today().stuck_on == "times-7"
    assert [miss.given for miss in today().misses] == [54] * 5
    assert files_in(share) == files


def test_a_child_who_recovers_is_playing_and_no_longer_stuck(adas, today):
    adas.answer(*[WRONG] * 5, *[RIGHT] * 4)
    assert today().stuck_on is None
    assert today().has_played


def test_the_saved_round_takes_the_flares_place(adas, today):
    adas.answer(*[WRONG] * 6).end()
    assert not today().is_in_a_round
    assert len(today().misses) == 6
    assert today().marks.asked == 6


@pytest.mark.parametrize("change", ["move", "remove"])
def test_a_flare_does_not_come_back_when_its_round_is_taken_away(adas, today, six_a, share, change):
    adas.answer(*[WRONG] * 5).end()
    ada, ben = six_a.pupils()
    if change == "move":
        six_a.change(move_round, ada, *stored(share), ben)
    else:
        six_a.change(remove_round, ada, *stored(share))
    assert not today().has_played


def test_a_later_round_outranks_the_flare_of_a_pc_that_was_switched_off(
    adas, today, share, tmp_path
):
    adas.answer(*[WRONG] * 5, seconds=0)
    Round(tmp_path / "another", share).answer(*[RIGHT] * 3).end()
    assert today().stuck_on is None


@pytest.mark.parametrize("days", [-400, 1])
def test_a_pc_with_a_wrong_clock_is_not_believed(six_a, today, home, share, days):
    Round(home, share, timedelta(days=days)).answer(*[WRONG] * 5)
    assert len(read_flares(share)) == 1
    assert not today().has_played


def test_hammering_wrong_answers_sends_few_flares(adas, share):
    adas.answer(*(Answer(fact("7 × 8"), given, 1) for given in range(35)), seconds=1)
    assert len(read_flares(share)) == 3


def test_a_flare_that_meets_an_outage_leaves_nothing_and_is_sent_again(adas, today, share):
    away = drop(share)
    adas.answer(*[WRONG] * 5)
    share.rmdir()  # This fails unless the mount point is still empty.
    away.rename(share)
    adas.answer(RIGHT)
    assert today().stuck_on == "times-7"


def test_an_enormous_answer_does_not_stop_the_flare(adas, today):
    adas.answer(*[Answer(fact("7 × 8"), 10**300, 3)] * 5)
    assert today().stuck_on == "times-7"


def test_deleting_a_pupil_for_good_deletes_their_flares(adas, six_a, share):
    adas.answer(*[WRONG] * 5)
    six_a.remove_pupil(six_a.pupil("Ada Quill"))
    six_a.empty_the_bin()
    adas.pc.refresh()
    adas.pc.settle()
    adas.answer(*[RIGHT] * 4)
    assert read_flares(share) == []


def test_the_desk_clears_away_other_days_flares(adas, home, share, open_desk, jobs):
    Round(home, share, timedelta(days=-2)).answer(*[WRONG] * 5)
    adas.answer(*[WRONG] * 5)
    open_desk().tidy_up()
    jobs.finish()
    [kept] = read_flares(share)
    assert kept.sent > stamps.now()


def test_with_no_desk_the_pcs_keep_only_the_newest(adas, share, monkeypatch):
    monkeypatch.setattr(flare_store, "_MOST_KEPT", 4)
    for given in range(12):
        adas.answer(Answer(fact("7 × 8"), given, 3))
        for path in share.glob(f"results/{FLARES_FOLDER}/*"):
            os.utime(path, (0, path.stat().st_mtime - 60))
    assert sorted(flare.misses[-1].given for flare in read_flares(share)) == [7, 8, 9, 10, 11]


@pytest.mark.parametrize(
    ("game", "level", "given", "expected"),
    [
        (GameName.QUIZ, "tables-check", None, False),
        (GameName.QUIZ, "tables-check", 5, False),
        (GameName.QUIZ, "tables-check", 54, True),
        (GameName.QUIZ, "times-7", 5, True),
        (GameName.METEORS, "classic", None, True),
    ],
)
def test_running_out_of_time_in_a_check_is_not_being_stuck(game, level, given, expected):
    played = result(game=game, level=level, answers=(Answer(fact("7 × 8"), given, 6),) * 8)
    assert is_stuck([played]) == expected


def test_a_flare_in_format_1_may_name_its_game_and_count_wrong_shots(share):
    (share / (FIXTURES / "stuck-in-meteors-1.txt").read_text().strip()).mkdir(parents=True)
    (flare,) = read_flares(share)
    assert (flare.activity, flare.wrong_shots) == ("meteors", 15)
    assert flare.misses == (Answer(fact("7 × 8"), 54, 0),)


def test_flares_in_format_1_are_read_and_strange_names_are_passed_over(share):
    for line in (FIXTURES / "stuck-1.txt").read_text().splitlines():
        (share / line).mkdir(parents=True)
    (share / "results" / FLARES_FOLDER / "New folder").mkdir()
    stuck, fine = sorted(read_flares(share), key=lambda flare: flare.sent)
    assert stuck.sent == datetime(2026, 9, 7, 7, 15, tzinfo=UTC)
    assert stuck.misses == (
        Answer(fact("7 × 8"), 54, 0),
        Answer(fact("3 - 5"), 2, 0),
        Answer(fact("7 + 5"), None, 0, Hidden.RIGHT),
    )
    assert stuck.is_stuck
    assert not fine.is_stuck
