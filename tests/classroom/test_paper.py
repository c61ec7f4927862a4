"""What is printed for one pupil, and the workbook."""

import io
import re
from datetime import date, datetime

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from game.classroom.teacher.changes.care import set_language, set_sign
from game.classroom.teacher.report_files import Order
from game.learning.keepers import KEEPER_NAMED
from game.system.language import catalogue
from tests.classroom.answering import check, marks, played, said, spread, table, words
from tests.classroom.helpers import answers, fact, put_in, result

ODD_NAMES = ["=1+1", "<b>Bo</b> & co", "../../up", "12/3", "_x0041_", "CON", "李明"]


def own_file(files, stem):
    (name,) = (name for name in files if name.startswith(f"pupils/{stem}-"))
    return files[name].decode()


@pytest.fixture
def two_pupils(share, teacher):
    for name, missed in (("Jo Lee", "8 + 5"), ("Almira Roy", "7 × 8")):
        teacher.add_pupil(name)
        put_in(share, result(name, answers=tuple(answers([fact(missed)], right=False))))
    return teacher


def test_a_pupils_papers_show_no_other_child_and_ask_their_own_weak_sums(two_pupils):
    papers = own_file(two_pupils.report(), "jo-lee")
    assert "Jo Lee" in papers
    assert "Almira" not in papers
    assert "7 × 8" not in papers
    assert "8 + 5 = <b></b>" in papers


def test_the_answers_are_in_a_file_that_no_child_is_given(two_pupils):
    files = two_pupils.report()
    assert "Jo Lee 8 + 5 = 13" in words(files["worksheet-answers.html"].decode())
    assert "13" not in words(files["worksheets.html"].decode()).replace(str(date.today().day), "")


def test_no_page_has_a_margin_for_the_browser_to_print_its_path_in(two_pupils):
    for name, content in two_pupils.report().items():
        if name.endswith(".html"):
            assert re.findall("@page.*?}", content.decode()) == ["@page { margin: 0; }"]


def home_text(share, teacher, *results):
    teacher.add_pupil("Jo Lee")
    put_in(share, *results)
    return words(teacher.report()["pupil-pages.html"].decode())


def test_the_page_for_parents_has_what_they_can_do_what_grew_a_step_and_a_game(share, teacher):
    text = home_text(
        share,
        teacher,
        played(spread("7 + 7", wrong=5, right=5), 0, "doubles", stars=1),
        played(marks("7 + 7", right=10), 20, "doubles"),
        played(table(2), 21, "times-2"),
        played(table(7, lambda times: times > 2), 22, "times-7", stars=0),
    )
    assert "What Jo can do Doubles 7 + 7 = 14 Times tables 2 What has grown" in text
    assert "maths topic) 0 2 Doubles 5/10 10/10" in text
    assert "will help most here: The 7 times table 12 × 7 = 84" in text
    assert "flip one and multiply it by 7." in text
    assert "8 × 7 = 56" in text


@pytest.mark.parametrize(
    ("rounds", "step", "game"),
    [
        ([played(marks("8 + 5", wrong=20, seconds=0.5))], "Saying each sum aloud", "Two cards"),
        ([played(said("7 + 8", *[51] * 9))], "tens before the ones", "Digit cards"),
        ([played(said("62 - 46", *[24] * 9))], "swap one ten for ten ones", "Race from 100"),
        ([played(table(8)), check(4, day=1)], "more quickly: The 8 times table", "Time the"),
        ([played(table(2), level="times-2")], "something new: The 10 times table", "by 10."),
        (
            [played(marks("47 + 6", wrong=9), level="adding-ones")],
            "47 + 6 = 53",
            "4, 5, 6, 7, 8, 9",
        ),
        (
            [played(said("9 - 4", *[13] * 9) + said("17 - 4", *[21] * 9))],
            "Looking at the sign",
            "Which sign?",
        ),
        (
            [played(said("9 - 4", *[6] * 9) + said("17 - 4", *[14] * 9))],
            "count the jumps",
            "Frog jumps",
        ),
        ([played(marks("3 - 5", wrong=9), level="below-zero")], "3 − 5 = −2", "Hotter, colder"),
    ],
)
def test_the_next_step_suits_the_child_and_is_never_a_judgement(share, teacher, rounds, step, game):
    text = home_text(share, teacher, *rounds)
    assert step in text
    assert game in text
    assert not re.search("guess|wrong|%|✕|999", text)


def test_a_child_who_is_low_everywhere_is_not_said_to_manage_harder_sums(share, teacher):
    low = [
        spread(each, wrong=8, right=2) for each in ("10 + 0", "6 + 4", "8 + 5", "13 - 5", "9 - 4")
    ]
    lucky = played(marks("96 - 68", right=10), 9, "exchanging")
    text = home_text(share, teacher, *(played(each, day) for day, each in enumerate(low)), lucky)
    assert "exchanging" not in text
    assert "Bonds to 10 6 + 4 = 10" in text


def test_after_a_fall_the_page_does_not_claim_what_no_longer_holds(share, teacher):
    mixed = ("4 + 3", "13 - 5", "7 + 7", "9 - 4", "8 + 5")
    good = [played([a for each in mixed for a in marks(each, right=4)], day) for day in range(7)]
    poor = played(marks("7 + 7", wrong=5) + marks("4 + 3", wrong=1) + marks("9 - 4", wrong=5), 9)
    text = home_text(share, teacher, *good, poor)
    managed = text[text.index("What Jo has managed before") : text.index("What has grown")]
    assert "8 + 5 = 13" in managed
    assert not re.search(r"7 \+ 7|4 \+ 3|9 − 4", managed)
    assert "felt harder lately" in text


@pytest.mark.parametrize(
    ("latest", "is_unsettled"),
    [
        ([], False),
        ([marks("4 + 3", wrong=4) + marks("13 - 5", wrong=4) + marks("9 - 4", wrong=4)], True),
        ([marks("13 - 5", wrong=20, seconds=0.5)], True),
    ],
    ids=["steady", "dropped", "guessing"],
)
def test_no_topic_is_said_to_have_grown_while_a_child_is_unsettled(
    share, teacher, latest, is_unsettled
):
    mixed = [answer for each in ("4 + 3", "13 - 5", "9 - 4") for answer in marks(each, right=6)]
    text = home_text(
        share,
        teacher,
        played(spread("7 + 7", wrong=5, right=5), 0, "doubles", stars=1),
        played(marks("7 + 7", right=10), 1, "doubles"),
        *(played(answers, day) for day, answers in enumerate([mixed] * 5 + latest, start=2)),
    )
    assert ("has managed before" in text) == is_unsettled
    assert ("Doubles 5/10 10/10" in text) != is_unsettled


def test_a_pal_that_grew_up_in_the_dates_has_a_certificate(share, two_pupils):
    meal = [*marks("1 + 1", right=1), *marks("1 + 2", right=1), *marks("2 + 2", right=1)]
    days = KEEPER_NAMED["giraffe"].days_to_crown
    put_in(share, *(played(meal, day) for day in range(days)))
    put_in(share, *(played(meal, day, name="Almira") for day in range(days - 1)))
    put_in(share, played(meal, 30))
    certificates = words(two_pupils.report()["certificates.html"].decode())
    assert "Jo Lee for feeding this pal with sums until it was fully grown: Giraffe" in certificates
    assert "Almira" not in certificates
    assert "Jo Lee" not in two_pupils.report(since=date(2020, 9, 30))["certificates.html"].decode()


def test_a_certificate_is_for_a_baron_first_beaten_in_the_dates(share, two_pupils):
    for name, day, stars in (("Jo", 1, 2), ("Jo", 9, 3), ("Almira", 1, 1)):
        put_in(share, result(name, day=day, level="mixed-tables", stars=stars))
    every = two_pupils.report()["certificates.html"].decode()
    assert every.count("the times tables") == 1
    assert "Jo Lee" in every
    assert "Almira" not in every
    assert "Jo Lee" not in two_pupils.report(since=date(2020, 9, 10))["certificates.html"].decode()


def test_a_removed_pupils_papers_go_with_the_next_report(two_pupils, tmp_path):
    two_pupils.write_report(tmp_path / "out")
    (tmp_path / "out/pupils/notes.html").touch()
    two_pupils.remove_pupil(two_pupils.pupils()[0])
    two_pupils.write_report(tmp_path / "out")
    left = sorted(path.name[:5] for path in (tmp_path / "out/pupils").iterdir())
    assert left == ["jo-le", "notes"]


def test_names_stay_text_in_the_workbook_the_papers_and_their_paths(share, teacher):
    for name in ODD_NAMES:
        put_in(share, result(name, seconds=12.5, level="classic"))
    files = teacher.report()
    own = [name for name in files if name.startswith("pupils/")]
    assert len(own) == len(ODD_NAMES)
    assert all(re.fullmatch(r"pupils/[a-z0-9-]+\.html", name) for name in own)
    assert not any(b"<b>Bo" in content for name, content in files.items() if name.endswith("html"))
    book = openpyxl.load_workbook(io.BytesIO(files["results.xlsx"]))
    assert book.sheetnames == ["Pupils", "Results", "Answers"]
    for sheet in book:
        names = sheet["A"][1:]
        assert {cell.data_type for cell in names} == {"s"}
        # A workbook escapes "_x0041_", or Excel would show "A". openpyxl leaves that to us.
        assert {unescape(cell.value) for cell in names} == {*ODD_NAMES}
    first = dict(zip(*list(book["Results"].values)[:2], strict=True))
    assert first["seconds"] == 12.5
    assert first["won"] is None
    assert first["finished"] == datetime(2020, 9, 7, 9)


def test_a_topic_that_is_half_right_or_hardly_tried_is_not_praised(share, teacher):
    shaky = spread("7 + 7", wrong=4, right=1) + spread("7 + 7", wrong=3, right=7)
    text = home_text(share, teacher, played(shaky, stars=0), played(marks("8 + 5", right=7), 1))
    assert "Doubles" not in text[: text.index("One next step")]
    assert "across ten" not in text
    assert "the best one to keep practising: Doubles" in text


def test_a_pal_that_is_still_caged_has_no_certificate(share, two_pupils):
    meal = [*marks("2 x 3", right=1), *marks("2 x 7", right=1), *marks("2 x 9", right=1)]
    put_in(share, *(played(meal, day, stars=0) for day in range(30)))
    assert "Pal keeper" not in two_pupils.report()["certificates.html"].decode()


def test_a_childs_papers_are_in_their_own_language_and_the_teachers_are_not(two_pupils):
    two_pupils.change(set_language, two_pupils.pupil("Almira Roy"), "ar")
    files = two_pupils.report()
    sheets = re.findall(r'lang="(\w+)" dir="(\w+)"', files["pupil-pages.html"].decode())
    assert sheets == [("ar", "rtl"), ("en", "ltr")]
    almira = own_file(files, "almira-roy")
    assert catalogue("ar").gettext("A game for home") in almira
    assert "A game for home" not in almira
    assert "Number Arcade</bdi> · " in almira  # Or the day would join the name, left to right.
    assert '<bdi dir="ltr" class="sum">7 × 8 = <b></b></bdi>' in almira
    assert not re.search("[\u0600-\u06ff]", files["pupil-notes.html"].decode())


def test_the_notes_call_a_game_what_its_cabinet_does(two_pupils):
    files = two_pupils.report(order=Order(language="es"))
    assert "Calcula (1)" in files["pupil-notes.html"].decode()


def test_a_list_of_numbers_on_paper_has_the_languages_own_comma(share, teacher):
    teacher.add_pupil("Jo Lee")
    teacher.change(set_language, teacher.pupil("Jo Lee"), "ar")
    put_in(share, played(marks("47 + 6", wrong=9), level="adding-ones"))
    assert "4، 5، 6، 7، 8، 9" in teacher.report()["pupil-pages.html"].decode()


def test_the_schools_signs_are_on_paper_and_not_in_the_spreadsheets(two_pupils):
    two_pupils.change(set_sign, "times", "·")
    files = two_pupils.report()
    for name in ("worksheets.html", "worksheet-answers.html", "pupil-notes.html"):
        assert "7 · 8" in words(files[name].decode())
        assert "×" not in words(files[name].decode())
    assert "7 × 8" in files["answers.csv"].decode()


def test_growth_needs_ten_first_answers_and_ten_others(share, teacher):
    assert "7/10" not in home_text(share, teacher, played(marks("7 + 7", wrong=3, right=16)))
    put_in(share, played(marks("7 + 7", right=1), 1))
    assert "Doubles 7/10 10/10" in words(teacher.report()["pupil-pages.html"].decode())
