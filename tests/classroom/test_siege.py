"""The class against the Baron, played by real sessions in a real class folder."""

import errno
import os
import shutil
import stat
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from game.classroom.siege.board import BoardWatch, ClassGoneError
from game.classroom.storage import folder_clock
from game.classroom.storage.dent_store import BARON_FOLDER, Dent, DentStore
from game.classroom.storage.marked_folders import mark_of
from game.classroom.sync.session import Session
from game.classroom.sync.status import SaveStatus
from game.classroom.teacher.changes import removing
from game.learning.prizes import hat_for_beating, prizes_won
from game.learning.results import Outcome
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.sides import Side
from game.rules.siege import MOST_NOTED, ONE_WEEK, Plan, machine_of, week_of
from tests.classroom.helpers import FIXTURES, answers, drop, read_list
from tests.classroom.teacher import Teacher
from tools import bench_siege
from tools.lab.machines import SteppedJobs

NOW = datetime(2025, 3, 4, 10, tzinfo=UTC)
WEEK = week_of(NOW.date())
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
STRENGTH = 30 * len(NAMES)
SHARE = 40
REAL_TIME_IN = folder_clock.time_in


class Pc:
    """A PC on which the game has just been started."""

    def __init__(self, home, share, now=NOW):
        self.jobs = SteppedJobs()
        self.session = Session(home, share, self.jobs, lambda: now)
        self.jobs.finish()

    def play(self, name, right, side=Side.LEFT, **details):
        """Play a round, with three wrong answers as well."""
        self.session.follow(name, side)
        self.jobs.finish()
        given = answers(all_facts()[:right], right=True) + answers(all_facts()[:3], right=False)
        outcome = Outcome(seconds=60, score=right, stars=0, answers=tuple(given), **details)
        self.session.save(GameName.QUIZ, "classic", outcome, side)
        self.jobs.finish()
        return self

    def standing(self):
        """Return what the hall shows, once it has had time to catch up."""
        for _refresh in range(2):
            self.session.update(20)
            self.session.class_standing()
            self.jobs.finish()
        return self.session.class_standing()


@pytest.fixture(autouse=True)
def synced_folder(monkeypatch):
    """Unless a test asks for a `server`, the folder has no clock, and each PC goes by its own."""
    monkeypatch.setattr(folder_clock, "time_in", lambda _folder: None)


@pytest.fixture
def server(monkeypatch):
    """Return a function that sets the file server's clock. It starts right."""

    def set_clock(off=timedelta()):
        monkeypatch.setattr(folder_clock, "time_in", lambda _folder: NOW + off)

    set_clock()
    return set_clock


@pytest.fixture
def oak(teacher):
    teacher.import_pupils(read_list("\n".join(f"{name} Smith" for name in NAMES)).names)
    return teacher


@pytest.fixture
def pc(tmp_path, share):
    """Return a function that starts the game under a login, with a clock that may be wrong."""
    return lambda login="pc", off=timedelta(): Pc(tmp_path / login, share, NOW + off)


def everyone_plays(pc, right, off=timedelta(), names=NAMES):
    for name in names:
        pc(name, off).play(name, right)


def board_of(share, off=timedelta(), class_id=""):
    return BoardWatch(share, class_id, lambda: NOW + off, shared=True)


def weeks_in(share):
    return DentStore(share, "", shared=True).weeks()


def test_every_pc_agrees_on_the_right_answers_of_all(oak, pc, share):
    first = pc("one").play("Ada", 7)
    second = pc("two").play("Ben", 5, given_up=True)
    second.play("Cleo", 4, Side.RIGHT, for_two=True)
    assert first.standing().to_go == STRENGTH - 16
    assert first.standing() == second.standing() == board_of(share).look().standing


def test_neither_cheat_nor_a_made_up_name_dents_it(oak, pc):
    assert pc().play("Cheat", 9).play("Batman", 9).standing().to_go == STRENGTH


def test_one_child_makes_only_their_share_and_their_notes_come_to_an_end(oak, pc, share):
    keen = pc()
    for _round in range(15):
        keen.play("Ada", 20)
    assert keen.standing().to_go == STRENGTH - SHARE
    assert keen.session.siege.take_shot() == (0, True)
    assert len(DentStore(share, "", shared=True).read(WEEK).dents) == MOST_NOTED / 20


def test_each_class_has_a_machine_of_its_own(six_a, two_b, pc):
    ada = pc("one").play("Ada", 7)
    cleo = pc("two").play("Cleo", 2)
    assert ada.standing().to_go == 60 - 7
    assert cleo.standing().to_go == 60 - 2
    assert pc("three").standing() is None


def test_without_a_class_folder_the_children_of_one_pc_are_the_class(home):
    alone = Pc(home, None).play("Ada", 7).play("Ben", 5).play("Cleo", 1)
    assert alone.standing().to_go == 90 - 13
    view = BoardWatch(home, "", lambda: NOW, shared=False).look()
    assert sorted(pilot.name for pilot in view.pilots) == ["Ada", "Ben", "Cleo"]
    assert sorted(Pc(home, None).session.recent_names()) == ["Ada", "Ben", "Cleo"]


def test_in_a_lab_with_no_list_the_first_to_finish_does_not_win_alone(pc):
    assert pc().play("Ada", 150).standing().to_go == 100
    everyone_plays(pc, 1)
    assert pc().standing().plan.crew == len(NAMES)


def test_dents_made_before_the_list_came_go_to_their_pupil(teacher, pc):
    early = pc().play("Ada", 7)
    teacher.import_pupils(read_list("Ada Quill\nBen Marsh").names)
    assert early.standing().right_answers == {mark_of(teacher.pupil("Ada Quill").id): 7}


def test_with_the_folder_away_dents_wait_even_through_a_restart(oak, pc, share, tmp_path):
    running = pc()
    running.standing()
    away = drop(share)
    assert running.play("Ada", 7).standing().to_go == STRENGTH
    pc().play("Ada", 2)
    assert list(share.iterdir()) == []
    share.rmdir()
    away.rename(share)
    assert pc().standing().to_go == STRENGTH - 9
    assert running.standing().to_go == STRENGTH - 9  # It has sent the same dent again.
    assert list((tmp_path / "pc").glob(f"classes/*/{BARON_FOLDER}/*")) == []


def test_a_lost_share_does_not_mend_the_machine(oak, pc, share):
    running = pc().play("Ada", 7)
    board = board_of(share)
    board.look()
    drop(share)
    assert running.standing().to_go == STRENGTH - 7
    with pytest.raises(FileNotFoundError):
        board.look()


def test_results_are_saved_even_if_dents_cannot_be(oak, pc, share):
    (share / "results" / BARON_FOLDER).write_text("in the way", encoding="utf-8")
    assert pc().play("Ada", 7).session.status is SaveStatus.SAVED
    assert oak.games_by_player()["Ada Smith"] == 1


def test_next_weeks_machine_is_new_and_suits_this_weeks_play(oak, pc):
    everyone_plays(pc, 100)
    standing = pc(off=ONE_WEEK).standing()
    assert standing.machine != machine_of(WEEK)
    assert standing.to_go == 80 * len(NAMES)


def test_a_beaten_machine_stays_beaten(oak, pc):
    everyone_plays(pc, SHARE, names=NAMES[:6])
    assert pc().standing().is_beaten
    oak.remove_pupil(oak.pupil("Ada Smith"))
    for number in range(20):
        oak.add_pupil(f"Newcomer{'abcdefghijklmnopqrst'[number]} Jones")
    assert pc().standing().is_beaten


def test_even_a_child_who_was_away_gets_the_hat_and_keeps_it(oak, pc, share):
    everyone_plays(pc, SHARE, names=NAMES[:6])
    back = pc("later", 3 * ONE_WEEK)
    back.standing()
    back.play("Hana", 1)
    shutil.rmtree(share / "results" / BARON_FOLDER)
    elsewhere = pc("elsewhere")
    elsewhere.session.follow("Hana")
    elsewhere.jobs.finish()
    won = [prize.sprite for prize in prizes_won(elsewhere.session.progress)]
    assert hat_for_beating(machine_of(WEEK)) in won
    assert sum(oak.games_by_player().values()) == 7


@pytest.mark.parametrize("weeks_off", [-1000, -30, -1, 1, 2, 500])
@pytest.mark.slow
def test_in_a_synced_folder_a_wrong_clock_spoils_nothing_for_the_rest(oak, pc, weeks_off):
    everyone_plays(pc, 50, -ONE_WEEK)
    everyone_plays(pc, 5, names=NAMES[:4])
    before = pc().standing()
    pc("wrong", weeks_off * ONE_WEEK).play("Gus", 100).play("Hana", 100)
    after = pc().standing()
    assert after.plan == before.plan == Plan(40, len(NAMES))
    assert before.right_answers.items() <= after.right_answers.items()


def test_a_clock_that_is_a_week_ahead_does_not_choose_next_weeks_machine(oak, pc):
    pc("wrong", ONE_WEEK).play("Gus", 5).play("Hana", 5)
    everyone_plays(pc, 100)
    assert pc(off=ONE_WEEK).standing().plan == Plan(80, len(NAMES))


def any_error(rng):
    return rng.choice([-1, 1]) * timedelta(days=rng.choice([2, 7, 14, 365, rng.uniform(0, 15_000)]))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_one_wrong_clock_by_any_amount_with_any_play_changes_nothing(tmp_path, server, seed):
    """The same three weeks are played twice, and the second time one PC's clock is wrong."""

    def seen_in_a_lab(root, error):
        teacher = Teacher.of_new_folder(root / "class")
        teacher.import_pupils(read_list("\n".join(f"{name} Smith" for name in NAMES[:4])).names)
        rng = Random(seed)
        seen = []
        for week in range(3):
            off = week * ONE_WEEK
            server(off)
            lab = [Pc(root / f"pc{n}", teacher.path, NOW + off + n * error) for n in (0, 1)]
            boards = [board_of(teacher.path, off), board_of(teacher.path, off + error)]
            for _round in range(rng.randrange(1, 9)):
                rng.choice(lab).play(rng.choice(NAMES[:4]), rng.randrange(1, 60))
                views = [board.look() for board in boards]
                standings = [each.standing() for each in lab] + [view.standing for view in views]
                seen += [(each.week, each.plan, each.to_go) for each in standings]
                seen += [views[0].cups, weeks_in(teacher.path)]
        return seen

    wrong = seen_in_a_lab(tmp_path / "wrong", any_error(Random(-seed - 100)))
    assert wrong == seen_in_a_lab(tmp_path / "right", timedelta())


@pytest.mark.parametrize("days_off", [-9000, -7, 7, 365])
def test_the_disks_own_clock_tells_the_week_and_is_left_tidy(oak, pc, share, monkeypatch, days_off):
    monkeypatch.setattr(folder_clock, "time_in", REAL_TIME_IN)
    today = datetime.now(UTC)
    wrong = pc("wrong", today - NOW + timedelta(days=days_off)).play("Ada", 7)
    assert wrong.standing().to_go == STRENGTH - 7
    assert weeks_in(share) == [week_of(today.date())]
    assert list((share / "results" / BARON_FOLDER / "clock").iterdir()) == []


def test_a_board_that_may_only_read_goes_by_its_own_clock(oak, pc, share, monkeypatch):
    pc().play("Ada", 7)
    monkeypatch.setattr(folder_clock, "time_in", REAL_TIME_IN)
    monkeypatch.setattr(Path, "mkdir", refuse)
    assert board_of(share).look().standing.to_go == STRENGTH - 7


def test_the_desk_clears_what_asking_the_time_has_left(oak, share, open_desk, jobs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rmdir", refuse)
        assert REAL_TIME_IN(share / "results" / BARON_FOLDER)
    open_desk().tidy_up()
    jobs.finish()
    assert list((share / "results" / BARON_FOLDER / "clock").iterdir()) == []


@pytest.mark.parametrize("days_off", [(7, -7, 365), (100, 200, 300, 400, -100)])
def test_in_a_synced_folder_wrong_clocks_do_not_delete_the_week(oak, pc, share, days_off):
    everyone_plays(pc, 5, names=NAMES[:2])
    for days in days_off:
        age(share)
        pc(f"off{days}", timedelta(days=days)).play("Hana", 5)
        board_of(share, timedelta(days=days)).look()
    assert pc().standing().to_go == STRENGTH - 10


def test_in_a_synced_folder_the_board_does_not_follow_a_wrong_pc(oak, pc, share):
    board = board_of(share)
    board.look()
    wrong = pc("wrong", 9 * ONE_WEEK)
    for name in NAMES:
        wrong.play(name, 5)
    assert board.look().standing.week == WEEK


def test_removing_a_pupil_does_not_win_the_fight(oak, pc):
    everyone_plays(pc, 60, names=NAMES[:5])
    oak.remove_pupil(oak.pupil("Hana Smith"))
    assert pc().standing().to_go == SHARE


def test_in_a_lab_with_no_list_a_thin_week_does_not_lower_the_effort(pc):
    everyone_plays(pc, 5, -ONE_WEEK, names=NAMES[:2])
    assert pc().standing().plan == Plan(30, 2)


def test_the_board_says_when_its_class_has_gone(six_a, two_b, share):
    board = board_of(share, class_id=two_b.own().id)
    assert board.look().class_name == "2B"
    two_b.remove_class()
    with pytest.raises(ClassGoneError):
        board.look()


def test_turned_off_it_is_neither_shown_nor_written(oak, pc, share):
    oak.change_offer(lambda offer: offer.with_siege(False))
    assert pc().play("Ada", 7).standing() is None
    assert not board_of(share).look().is_on
    assert not (share / "results" / BARON_FOLDER).exists()


def test_a_removed_pupil_leaves_the_board_and_a_deleted_one_leaves_no_mark(oak, pc, share):
    pc().play("Ada", 7).play("Ben", 5)
    ada = oak.pupil("Ada Smith")
    oak.remove_pupil(ada)
    view = board_of(share).look()
    assert "Ada" not in [pilot.name for pilot in view.pilots]
    assert list(view.standing.right_answers.values()) == [5]
    assert list(share.rglob(f"{mark_of(ada.id)}*")) != []
    oak.empty_the_bin()
    assert list(share.rglob(f"{mark_of(ada.id)}*")) == []
    assert board_of(share).look() == view


def test_a_removed_visitor_leaves_the_board_of_a_class_with_no_list(teacher, pc, share):
    pc().play("Rude Word", 7).play("Ben", 5)
    board = board_of(share)
    assert len(board.look().pilots) == 2
    (visitor,) = (each for each in teacher.visitors() if each.name == "Rude Word")
    teacher.change(removing.remove_visitor, visitor)
    assert [pilot.name for pilot in board.look().pilots] == ["Ben"]
    teacher.empty_the_bin()
    assert len(DentStore(share, "", shared=True).read(WEEK).dents) == 1


def test_old_weeks_are_cleared_away(oak, pc, share):
    for week in range(8):
        pc(off=week * ONE_WEEK).play("Ada", 5)
        age(share)
    assert weeks_in(share) == [WEEK + week * ONE_WEEK for week in (5, 6, 7)]


def age(share):
    """Make a minute pass, since a disk's clock may be too coarse to tell one test's weeks apart."""
    for folder in (share / "results" / BARON_FOLDER).glob("*/*"):
        moment = folder.stat().st_mtime - 60
        os.utime(folder, (moment, moment))


def test_the_desk_clears_what_children_may_not(oak, pc, share, open_desk, jobs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("game.classroom.storage.dent_store._delete_week", refuse)
        for week in range(6):
            assert pc(off=week * ONE_WEEK).play("Ada", 5).standing().right_answers
            age(share)
    assert len(weeks_in(share)) == 6
    open_desk().tidy_up()
    jobs.finish()
    assert len(weeks_in(share)) == 3


def refuse(path, **_options):
    raise PermissionError(errno.EACCES, "Permission denied", str(path))


def test_strangers_in_the_weeks_folder_are_passed_over(oak, pc, share):
    running = pc().play("Ada", 7)
    (week,) = (share / "results" / BARON_FOLDER).glob("*/*")
    (dent,) = week.iterdir()
    for name in ("Thumbs.db", "plan_0_0", f"{dent.name} (conflicted copy)", "../2025-13-45"):
        (week / name).mkdir()
    assert running.standing().to_go == STRENGTH - 7
    assert board_of(share).look().standing.to_go == STRENGTH - 7


def test_the_report_takes_no_notice_of_dents(oak, pc, share):
    everyone_plays(pc, SHARE)
    assert oak.records().skipped == {}
    assert [path for path in (share / "results" / BARON_FOLDER).rglob("*") if path.is_file()] == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows hands permissions down by itself")
def test_every_login_can_use_the_folders_that_one_child_makes(oak, pc, share, monkeypatch):
    monkeypatch.setattr(folder_clock, "time_in", REAL_TIME_IN)
    (share / "results").chmod(0o2770)
    umask = os.umask(0o077)
    try:
        everyone_plays(pc, SHARE)
    finally:
        os.umask(umask)
    made = list((share / "results" / BARON_FOLDER).rglob("*"))
    assert {stat.S_IMODE(path.stat().st_mode) for path in made} == {0o2770}


def test_version_1_is_still_read(share):
    for line in (FIXTURES / "baron-1.txt").read_text(encoding="utf-8").splitlines():
        (share / line).mkdir(parents=True)
    store = DentStore(share, "", shared=True)
    week = store.read(WEEK)
    assert week.plan == Plan(40, 28)
    assert week.dents == (Dent("3f9c0a51be27", "77d20c4e9ab1", 12),)
    assert store.has_cup(WEEK - ONE_WEEK)
    assert not store.has_cup(WEEK)
    assert Teacher(share).records().skipped == {}


@pytest.mark.slow
@pytest.mark.parametrize("may_delete", [True, False])
def test_week_30_costs_what_week_1_did(tmp_path, may_delete):
    first, second, *_others, last = bench_siege.play_weeks(
        tmp_path, weeks=30, pcs=6, minutes=12, may_delete=may_delete
    )
    assert 0 < last[bench_siege.THIS_WEEK] <= first[bench_siege.THIS_WEEK]
    assert last[bench_siege.LAST_WEEK] <= second[bench_siege.LAST_WEEK]
    assert last[bench_siege.OPENED] == 0
    assert last[bench_siege.TIDYING] < 200  # One PC does this, once in the week.
