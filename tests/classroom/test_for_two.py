"""A game for two is one result for each child, and counts only for what each answered."""

import csv
import io
from dataclasses import dataclass

import pytest

from game.classroom.report.live import activity_since
from game.classroom.sync.session import Session
from game.games import METEORS
from game.learning.results import EARLIEST_DATE, Outcome
from game.levels.sums import QUIZ_LEVELS
from game.play import Start
from game.rules.sides import Side
from game.system.settings import Settings
from tests.classroom.helpers import answers, fact, stored
from tests.classroom.teacher import Teacher
from tools.lab.machines import SteppedJobs

SUMS = ([fact("3 + 4"), fact("2 + 2")], [fact("8 + 7")])


@dataclass
class Rules:
    over: bool = False


def outcome(_rules, side):
    own = tuple(answers(SUMS[side], right=True))
    return Outcome(seconds=30, score=9000, stars=3, won=True, answers=own)


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher.of_new_folder(tmp_path / "class")
    for name in ("Mia Jones", "Omar Aziz"):
        teacher.add_pupil(name)
    return teacher


@pytest.fixture
def pc(new_player, teacher):
    pc = new_player(settings=Settings(teacher.folder.path))
    pc.state.set_player("Mia")
    pc.state.set_friend("Omar")
    pc.settle()
    return pc


def play(pc, *, to_the_end=True):
    state = pc.state
    left, right = state.names
    start = Start(METEORS.levels.find(), left, QUIZ_LEVELS.find("doubles"), friend=right)
    state.begin_for_two(Rules(over=to_the_end), start, outcome)
    state.save_finished_game()
    state.give_up()
    pc.settle()


def rows(teacher, sheet, *columns):
    text = teacher.report()[sheet].decode("utf-8-sig")
    return [tuple(row[column] for column in columns) for row in csv.DictReader(io.StringIO(text))]


def test_each_childs_answers_are_in_their_own_rows(pc, teacher):
    play(pc)
    assert rows(teacher, "answers.csv", "player", "question") == [
        ("Mia Jones", "3 + 4 = ?"),
        ("Mia Jones", "2 + 2 = ?"),
        ("Omar Aziz", "8 + 7 = ?"),
    ]
    assert rows(teacher, "results.csv", "player", "level", "stars") == [
        ("Mia Jones", "classic-for-two/doubles", "0"),
        ("Omar Aziz", "classic-for-two/doubles", "0"),
    ]
    today = activity_since(teacher.records(), EARLIEST_DATE)
    assert [(each.player.name, each.finished, each.marks.right) for each in today] == [
        ("Mia Jones", 1, 2),
        ("Omar Aziz", 1, 1),
    ]


def test_a_game_that_is_left_is_unfinished_for_both(pc, teacher):
    play(pc, to_the_end=False)
    saved = {(each.player, each.given_up, each.for_two) for each in stored(teacher.folder.path)}
    assert saved == {("Mia", True, True), ("Omar", True, True)}


@pytest.mark.parametrize("side", Side)
def test_only_the_answers_count(pc, side):
    play(pc)
    progress = pc.state.progress_of(side)
    assert list(progress.learner.facts) == SUMS[side]
    assert progress.played(METEORS.name) == progress.star_total == 0
    assert not progress.has_won(METEORS.name, "classic-for-two")
    assert progress.best(METEORS.name, "classic-for-two/doubles") is None


def test_a_friend_brings_their_own_history_from_another_pc(pc, new_player, teacher, tmp_path):
    play(pc)
    other = new_player(data_dir=tmp_path / "other", settings=Settings(teacher.folder.path))
    other.state.set_player("Omar")
    other.state.set_friend("Mia")
    other.settle()
    assert [list(other.state.progress_of(side).learner.facts) for side in Side] == [*reversed(SUMS)]


def test_it_is_not_the_set_work_even_on_the_same_sums(pc, teacher):
    teacher.set_work("doubles")
    pc.state.session.refresh()
    pc.settle()
    play(pc)
    assert pc.state.work_to_do == ["doubles"]
    assert [each.work for each in stored(teacher.folder.path)] == [(), ()]


def test_teams_leave_no_results(pc, teacher):
    pc.state.set_teams()
    play(pc)
    assert list(stored(teacher.folder.path)) == list(stored(pc.state.data_dir)) == []


def test_two_names_for_one_pupil_are_one_child(pc):
    pc.state.set_player("omar aziz")
    assert pc.state.names == ("omar aziz", "")


def test_a_child_who_swaps_sides_keeps_their_answers_while_the_disk_stalls(tmp_path):
    jobs = SteppedJobs()
    session = Session(tmp_path, None, jobs)
    session.follow("Omar", Side.RIGHT)
    session.save(METEORS.name, "classic-for-two", outcome(None, Side.RIGHT), Side.RIGHT)
    session.follow("Omar", Side.LEFT)
    jobs.finish(stalled=tmp_path)
    assert list(session.progress.learner.facts) == SUMS[Side.RIGHT]
