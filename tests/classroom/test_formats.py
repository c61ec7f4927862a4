"""Files written in format 1 must open in every later release. Never change those fixtures."""

import shutil

import pytest

from game.classroom.offer import Offer
from game.classroom.storage.result_file import encode_record, read_record
from game.learning.results import Search, by_date
from game.rules.quiz import Answer
from game.system.settings import Settings, load_settings
from tests.classroom.helpers import FIXTURES, fact, quizzes_seen, stored
from tests.classroom.teacher import Teacher


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(FIXTURES / "format-1", tmp_path / "old")


def test_results(old):
    quiz, guess, escape, *_ = sorted(stored(old), key=by_date)
    assert quiz.answers == (Answer(fact("8 + 5"), 13, 3.25), Answer(fact("12 - 6"), 7, 8.0))
    assert (quiz.player, quiz.finished.isoformat()) == ("zoë", "2026-09-07T09:15:00+02:00")
    assert (guess.search, guess.score, guess.stars) == (Search(1, 100, 6), 412, 3)
    assert (escape.level, escape.won, escape.seconds) == ("hard", False, 95.5)


def test_results_are_still_written_the_same_way(old):
    paths = list(old.glob("results/*/*"))
    assert len(paths) == 4
    assert all(encode_record(read_record(path)) == path.read_bytes() for path in paths)


def test_pupils_with_their_former_names_and_folder_tags(old, home):
    teacher = Teacher(old)
    counts = {pupil.full_name: teacher.count_results(pupil) for pupil in teacher.pupils()}
    assert counts == {"Sam O'Neill": 0, "Sam Okafor": 2, "Zoé Marchand": 1}
    assert quizzes_seen(home, old, "Zoé") == 1
    assert "Removed" not in teacher.page()


def test_offer(old):
    assert Teacher(old).offer() == Offer(frozenset({"escape", "quiz/doubles"}), hide_clock=True)


def test_settings(old):
    assert load_settings(old) == (Settings(old / "2B", "fr", True, 5, True), [])


def test_an_outfit():
    path = FIXTURES / "outfit-1.json"
    outfit = read_record(path)
    assert (outfit.number, outfit.wearing) == (2, {"hats": "hats/party", "trails": ""})
    assert encode_record(outfit) == path.read_bytes()


def test_a_result_with_hidden_numbers_help_and_no_answer():
    path = FIXTURES / "meteors-1.json"
    result = read_record(path)
    assert [
        (str(each.question), each.given, each.right, each.helped) for each in result.answers
    ] == [
        ("6 × 7 = ?", 42, True, False),
        ("8 + ? = 13", None, False, False),
        ("42 ÷ 7 = ?", 6, True, True),
    ]
    assert encode_record(result) == path.read_bytes()


def test_corrections(tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1", tmp_path / "old")
    shutil.copy(FIXTURES / "corrections-1.json", folder / "corrections.json")
    teacher = Teacher(folder)
    assert [teacher.count_results(pupil) for pupil in teacher.pupils()] == [0, 1, 1]
    assert teacher.setup().roster.tags_of({teacher.pupils()[0].id}) >= {"0123456789abcdef"}


@pytest.mark.parametrize("sheet", ["results.csv", "answers.csv"])
def test_the_spreadsheets_have_the_rows_that_release_1_wrote(old, sheet):
    assert Teacher(old).report()[sheet] == (FIXTURES / "report-1" / sheet).read_bytes()
