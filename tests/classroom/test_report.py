"""The report's files: its dates, its notices and its spreadsheets."""

import csv
import re
from datetime import date, timedelta

import pytest

from game.classroom.report.spreadsheets import as_text
from game.games.quiz import QUIZ
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.families import TOPICS, topic_of, topics_of
from game.rules.questions import read_question
from game.system.errors import InputError
from tests.classroom.answering import check, marks, played, rows_of, said, section, table, words
from tests.classroom.helpers import LONG_AGO, put_in, result
from tests.classroom.teacher import Teacher


@pytest.fixture
def report(share, tmp_path):
    def write(*results):
        for each in results:
            put_in(share, each)
        teacher = Teacher(share, now=lambda: LONG_AGO + timedelta(days=20))
        teacher.write_report(tmp_path / "out")
        return (tmp_path / "out" / "report.html").read_text(encoding="utf-8")

    return write


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.id)
def test_a_topics_level_asks_its_facts(topic):
    pool = QUIZ.levels.find(topic.level).settings.pool
    assert topic in topics_of(read_question(topic.example).fact)
    assert {each for each in all_facts() if topic_of(each) is topic} <= set(pool)


def test_the_page_says_who_has_not_played_and_needs_no_other_file(report, teacher):
    for name in ("Jo Lee", "Al Roy", "Zoë Marchand"):
        teacher.add_pupil(name)
    page = report(result("jo", day=19), result("Al"))
    assert section(page, "absent").endswith(
        "2 of 3 pupils. Not yet: Zoë Marchand Not for two weeks or more: Al Roy (7 September)"
    )
    assert not re.search(r'<script|<link|url\(|(src|href)="(?!#|data:|[\w/-]+\.html)', page)


def test_players_who_are_not_on_the_list_are_shown_apart_and_not_counted(report, teacher, tmp_path):
    for name in ("Leo Adams", "Al Roy"):
        teacher.add_pupil(name)
    misses = marks("13 - 5", wrong=5)
    strangers = [played(misses, name="Leo", pupil_id=letter * 32) for letter in "ab"]
    page = report(result("Al"), played(misses, name="Visitor"), *strangers)
    assert section(page, "help").endswith("No one stands out.")
    assert "1 of 2 pupils. Not yet: Leo Adams" in section(page, "absent")
    assert section(page, "absent").endswith("left out of the figures: Leo, Leo, Visitor")
    notes = (tmp_path / "out/pupil-notes.html").read_text(encoding="utf-8")
    assert section(notes, "visitors").count("Taking away across ten 0 of 5") == 3
    assert "Visitor" not in section(notes, "pupils")


def test_a_class_with_no_quiz_yet_has_a_report(report):
    assert "No pupil has answered a sum" in report()
    assert "No pupil has answered a sum" in report(result(game=GameName.ESCAPE, answers=()))


def test_the_pupils_table_has_the_findings(share, teacher):
    put_in(share, played(said("62 - 46", *[24] * 5), level="exchanging", name="Chloe"))
    put_in(share, played(table(8), level="times-8", name="Ella"), check(4, name="Ella", day=1))
    put_in(share, played(table(7, bool), level="times-7", name="Ben"))
    found = [
        [row[key] for key in ("player", "needs_help", "flags", "right_lately", "weak_topics")]
        for row in rows_of(teacher.report()["pupils.csv"])
    ]
    assert found == [
        ["Ben", "1", "", "0", "The 7 times table"],
        ["Chloe", "1", "smaller-from-larger", "0", "Taking away with exchanging"],
        ["Ella", "0", "needs-speed", "100", ""],
    ]


def test_the_dates_choose_which_games_count(share, teacher):
    teacher.add_pupil("Jo Lee")
    mixed = ("4 + 3", "13 - 5", "7 + 7", "9 - 4", "8 + 5")
    for day in range(8):  # From 7 September.
        outcome = {"right": 2} if day < 5 else {"wrong": 2}
        put_in(share, played([each for sum_ in mixed for each in marks(sum_, **outcome)], day))
    [jo] = rows_of(teacher.report()["pupils.csv"])
    assert (jo["needs_help"], jo["flags"]) == ("1", "dropped")
    assert "used to go well from 100% right to 0%" in words(teacher.page())
    before = teacher.report(since=date(2020, 9, 8), until=date(2020, 9, 11))
    assert rows_of(before["pupils.csv"])[0]["needs_help"] == "0"
    days = [row["finished"][8:10] for row in rows_of(before["results.csv"])]
    assert days == ["08", "09", "10", "11"]


def test_skipped_files_are_counted(report, share):
    report(result())
    (share / "results" / "half.json").write_bytes(b'{"form')
    (share / "results" / "holiday.jpg").touch()
    (share / "results" / "Thumbs.db").touch()
    (share / "pupils.json").write_bytes(b'{"format": "number-arcade/pupils", "version": 9}')
    page = report()
    assert "3 files were skipped" in page
    assert "Half-written or damaged (1) results/half.json" in section(page, "skipped")
    assert "From a newer Number Arcade (1) pupils.json" in section(page, "skipped")


def test_names_stay_text_in_the_page_and_the_spreadsheets(report, tmp_path):
    page = report(*map(result, ["=1+1", "<b>x", "{{ 7*7 }}", 'Zoë, "Z"', "jo", "JO"]))
    assert "<b>x" not in page
    assert "&lt;b&gt;x" in page
    assert "{{ 7*7 }}" in page
    results, answered = rows(tmp_path / "out/results.csv"), rows(tmp_path / "out/answers.csv")
    names = {row["player"].lower() for row in results}
    assert names == {"'=1+1", "<b>x", "{{ 7*7 }}", 'zoë, "z"', "jo"}
    assert len(results) == 6
    assert len(answered) == 60
    assert results[0]["game"] == "quiz"
    assert results[0]["score"] == "10"
    assert (tmp_path / "out/answers.csv").read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.parametrize("text", ["=A1", "+1", "-2", "@x", "007", "1/2", "May 2", "TRUE"])
def test_what_a_spreadsheet_would_convert_is_marked_as_text(text):
    assert as_text(text) == f"'{text}"


def test_ordinary_names_are_not_marked_and_a_semicolon_hides_no_formula():
    assert [as_text(text) for text in ("May", "Jan Lee", "a;=1")] == ["May", "Jan Lee", "a;'=1"]


def test_a_place_that_cannot_be_written_names_the_cause(teacher, home):
    home.touch()
    with pytest.raises(InputError, match="cannot be written"):
        teacher.write_report(home)


def test_a_visit_to_the_garden_is_no_game_but_its_answers_count(report, tmp_path):
    visit = result(game=GameName.METEORS, level="garden", score=0, stars=0)
    report(visit, result(game=GameName.METEORS, day=1))
    notes = (tmp_path / "out/pupil-notes.html").read_text(encoding="utf-8")
    assert "Meteors (1) · 1 visit to the garden" in words(notes)
    assert [row["games"] for row in rows(tmp_path / "out" / "pupils.csv")] == ["1"]
    assert [row["game"] for row in rows(tmp_path / "out" / "results.csv")] == ["garden", "meteors"]
    assert len(rows(tmp_path / "out" / "answers.csv")) == 2 * len(visit.answers)
