"""Files written in format 1 must open in every later release. Never change those fixtures."""

import shutil

import pytest

from game.classroom.offer import Offer
from game.classroom.storage.class_files import bin_file_of
from game.classroom.storage.result_file import encode_record, read_record
from game.classroom.storage.versions import Versions
from game.cli import main
from game.learning.results import Search, by_date
from game.rules.quiz import Answer
from game.system.language import translated
from game.system.settings import Settings, load_settings
from tests.classroom.helpers import FIXTURES, fact, put_in, quizzes_seen, stored
from tests.classroom.teacher import Teacher
from tests.classroom.test_for_two import rows


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(FIXTURES / "format-1", tmp_path / "old")


def test_a_quiz_result(old):
    quiz = sorted(stored(old), key=by_date)[0]
    assert quiz.answers == (Answer(fact("8 + 5"), 13, 3.25), Answer(fact("12 - 6"), 7, 8.0))
    assert quiz.player == "zoë"
    assert quiz.finished.isoformat() == "2026-09-07T09:15:00+02:00"


def test_a_guess_result(old):
    guess = sorted(stored(old), key=by_date)[1]
    assert guess.search == Search(1, 100, 6)
    assert guess.score == 412
    assert guess.stars == 3


def test_an_escape_result(old):
    escape = sorted(stored(old), key=by_date)[2]
    assert escape.level == "hard"
    assert escape.won is False
    assert escape.seconds == 95.5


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
    assert outfit.number == 2
    assert outfit.wearing == {"hats": "hats/party", "trails": ""}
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


def test_one_childs_part_in_a_game_for_two():
    path = FIXTURES / "for-two-2.json"
    result = read_record(path)
    assert (result.for_two, result.sums, result.right) == (True, "times-2", 1)
    assert encode_record(result) == path.read_bytes()


def read_and_written_alike(name):
    result = read_record(FIXTURES / name)
    assert encode_record(result) == (FIXTURES / name).read_bytes()
    return result


def test_misses_that_fit_no_sum_count_against_the_mark():
    flight = read_and_written_alike("unplaced-misses-1.json")
    assert (flight.right, flight.tries) == (1, 3)


def test_a_game_that_brought_a_hat_from_the_classs_fight():
    assert read_and_written_alike("class-beat-1.json").class_beat == ("teapot",)


def test_a_visit_to_the_garden():
    visit = read_and_written_alike("garden-1.json")
    assert (visit.is_a_garden_visit, visit.planet, visit.right) == (True, None, 1)


def test_a_fight_on_the_star_map():
    fight = read_and_written_alike("fight-1.json")
    assert (fight.planet, fight.planet_stars) == ("within-10", 3)


def test_a_question_that_starts_with_a_minus_is_no_formula(tmp_path):
    put_in(tmp_path, read_record(FIXTURES / "below-zero-1.json"))
    cells = rows(Teacher(tmp_path), "answers.csv", "question", "answer", "given")
    assert cells[:3] == [
        ("3 - 5 = ?", "-2", "-2"),
        ("−4 + 9 = ?", "5", "5"),
        ("−2 - 3 = ?", "-5", "5"),
    ]


def test_corrections(tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1", tmp_path / "old")
    shutil.copy(FIXTURES / "corrections-1.json", folder / "corrections.json")
    teacher = Teacher(folder)
    assert [teacher.count_results(pupil) for pupil in teacher.pupils()] == [0, 1, 1]
    assert teacher.setup().roster.tags_of({teacher.pupils()[0].id}) >= {"0123456789abcdef"}


@pytest.mark.parametrize("sheet", ["results.csv", "answers.csv"])
def test_the_spreadsheets_have_the_rows_that_release_1_wrote(old, sheet):
    assert Teacher(old).report()[sheet] == (FIXTURES / "report-1" / sheet).read_bytes()


@pytest.fixture
def release_2(tmp_path):
    """Two classes as release 2.0 left them, after a rename, a removal and a join."""
    return shutil.copytree(FIXTURES / "release-2", tmp_path / "release-2")


@pytest.mark.slow
@pytest.mark.parametrize("sheet", ["results.csv", "answers.csv"])
def test_the_spreadsheets_have_the_rows_that_release_2_wrote(release_2, tmp_path, home, sheet):
    folders = ["--class-dir", str(release_2), "--data-dir", str(home)]
    main(["class", "report", *folders, "--out", str(tmp_path / "report")])
    written = (tmp_path / "report" / sheet).read_bytes()
    assert written == (FIXTURES / "report-2" / sheet).read_bytes()


def test_a_bin(release_2):
    shutil.copy(FIXTURES / "bin-1.json", release_2 / "bin.json")
    teacher = Teacher(release_2)
    items = teacher.bin()[-3:]
    titles = [item.title for item in items]
    assert titles == ["Zoë Marchand: Quiz, 10 Jun 03:40", "Amy Diallo", "Elm"]
    assert bin_file_of(teacher.setup().bin) == (FIXTURES / "bin-1.json").read_bytes()
    assert teacher.count_results(teacher.pupil("Zoë Marchand")) == 4

    for item in items:
        teacher.bring_back(item)
    assert teacher.count_results(teacher.pupil("Zoë Marchand")) == 5
    assert teacher.count_results(teacher.pupil("Amy Diallo")) == 3
    elm = teacher.setup().school.named("Elm")
    assert Teacher(release_2, shown=elm).names() == ["Alex Ward", "Chloe Tran"]


def test_a_bin_with_its_wording_can_be_read_in_another_language(release_2):
    shutil.copy(FIXTURES / "bin-wording-1.json", release_2 / "bin.json")
    bin = Teacher(release_2).setup().bin
    (item,) = bin.items
    assert item.title == "Jo Lee: Quiz, 7 September 2020, 09:00"
    assert "7 septembre 2020" in translated(item.title, "fr")
    assert bin_file_of(bin) == (FIXTURES / "bin-wording-1.json").read_bytes()


def test_a_version(release_2):
    (release_2 / "versions").mkdir()
    shutil.copy(FIXTURES / "version-1.json", release_2 / "versions" / "000001-00000000.json")
    teacher = Teacher(release_2)
    (version,) = teacher.folder.versions()
    assert version.change == "Elm is in the bin."

    teacher.folder.mend()  # The folder has no bin.json of its own.
    teacher.go_back_to(version)
    assert teacher.names() == ["Ben Newcomer", "Sam Okafor", "Zoë Marchand"]
    assert [each.name for each in teacher.setup().school.classes] == ["Oak"]


def test_a_version_with_its_wording_can_be_read_in_another_language(tmp_path):
    (tmp_path / "versions").mkdir()
    stored = (FIXTURES / "version-wording-1.json").read_bytes()
    (tmp_path / "versions" / "000001-0-care.json").write_bytes(stored)
    (version,) = Versions(tmp_path).read()
    assert version.change == "Added to My class: 2. In the class already: 1."
    assert version.change.wording.values["part0"].values["class_name"].pattern == "My class"
