"""The report's findings, its page and its spreadsheets."""

import csv
import re
from dataclasses import replace
from datetime import timedelta
from html import unescape

import pytest

from game.classroom.report.findings import standing_of
from game.classroom.report.heat_maps import class_charts
from game.classroom.report.records import Player
from game.classroom.report.spreadsheets import as_text
from game.games.quiz import QUIZ
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.families import TOPICS, topic_of
from game.rules.questions import read_question
from game.rules.quiz import Answer
from game.system.errors import InputError
from tests.classroom.helpers import (
    LONG_AGO,
    TOPIC,
    answers,
    fact,
    latest_answers,
    put_in,
    result,
    summed_up,
)
from tests.classroom.teacher import Teacher

EASY = all_facts()[:10]
ACROSS_TEN = [fact(f"13 - {number}") for number in range(4, 9)]


def player(*rounds):
    results = [result(day=day, answers=tuple(each)) for day, each in enumerate(rounds)]
    return Player("Jo", listed=True, results=results)


@pytest.fixture
def report(share, tmp_path):
    def write(*results):
        for each in results:
            put_in(share, each)
        teacher = Teacher(share, now=lambda: LONG_AGO + timedelta(days=20))
        teacher.write_report(tmp_path / "out")
        return (tmp_path / "out" / "report.html").read_text(encoding="utf-8")

    return write


def section(page, name):
    html = re.search(f'<section id="{name}".*?</section>', page, re.DOTALL)[0]
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_one_weak_topic_shows_through_a_good_average():
    added = [Answer(each, each.left + each.right, 3.0) for each in ACROSS_TEN]
    standing = standing_of(player(*[answers(EASY, right=True)] * 5, added))
    assert standing.recent.percent == 83
    assert standing.needs_help
    assert standing.weak_topics == [TOPIC["take-across-10"]]


@pytest.mark.parametrize(
    ("game", "level", "counts"),
    [
        (GameName.QUIZ, "practice", False),
        (GameName.QUIZ, "first-flight", False),
        (GameName.METEORS, "classic", False),
        (GameName.METEORS, "classic/times-7", True),
        (GameName.QUIZ, "times-7", True),
    ],
)
def test_a_topic_that_only_the_game_tried_is_not_held_against_a_child(game, level, counts):
    missed = answers([read_question("7 x 7").fact] * 5 + list(ACROSS_TEN), right=False)
    played = replace(result(answers=tuple(missed)), game=game, level=level)
    weak = standing_of(Player("Jo", listed=True, results=[played])).weak_topics
    assert TOPIC["take-across-10"] in weak
    assert (TOPIC["times-7"] in weak) == counts


def test_neither_old_trouble_nor_a_few_slips_call_for_help():
    recovered = player(answers(ACROSS_TEN, right=False), *[answers(ACROSS_TEN, right=True)] * 4)
    assert not standing_of(recovered).needs_help
    assert standing_of(recovered).to_go_over == []
    assert not standing_of(player(answers(ACROSS_TEN[:3], right=False))).needs_help


@pytest.mark.slow
@pytest.mark.parametrize("topic", TOPICS)
def test_a_topics_level_asks_its_facts_and_is_named_as_in_the_game(report, topic):
    level = QUIZ.levels.find(topic.level)
    facts = [each for each in level.settings.pool if topic_of(each) is topic][:20]
    facts.append(read_question(topic.example).fact)
    assert {each for each in all_facts() if topic_of(each) is topic} <= set(level.settings.pool)
    page = report(result(answers=tuple(answers(facts, right=True))))
    assert section(page, "topics").endswith(f"100% {level.title}")


def test_the_class_map_counts_each_pupils_latest_answer_once():
    wrong, right = answers(EASY[:1], right=False), answers(EASY[:1], right=True)
    latest = latest_answers([player(wrong, wrong, right), player(right, wrong)])
    first, second, *_ = class_charts(latest)[0].squares
    assert first.marks.right == 1
    assert first.marks.asked == 2
    assert first.shade == "learning"
    assert second.shade == "unmet"


def test_the_trend_goes_by_day_and_then_by_week():
    new = summed_up(player(answers(EASY, right=True), answers(EASY[:4], right=False)))
    (jo,) = new.pupils
    assert [point.value for point in new.timeline.percent_right([jo.marks_by_day])] == [100, 0]
    assert [point.value for point in new.timeline.mean_known([jo.known_by_day])] == [10, 6]
    old = summed_up(player(*[answers(EASY, right=True)] * 21))
    weeks = old.timeline.percent_right([old.pupils[0].marks_by_day])
    assert [point.start.day for point in weeks] == [7, 14, 21]


def test_the_page_says_who_needs_help_and_who_has_not_played(report, teacher):
    for name in ("Jo Lee", "Al Roy", "Zoë Marchand"):
        teacher.add_pupil(name)
    page = report(
        result("jo", day=19, answers=tuple(answers(ACROSS_TEN, right=False))),
        result("Al"),
        result("Visitor"),
    )
    assert "Jo Lee 0% of 5 answers Taking away across ten 0 of 5" in section(page, "help")
    assert "Al Roy" not in section(page, "help")
    assert section(page, "absent").endswith(
        "Not yet: Zoë Marchand Not for 14 days or more: Al Roy (7 Sep 2020)"
    )
    assert page.count('<svg class="map"') == 2 + 1 + 2 + 2  # Only what each has met.
    assert not re.search(r'<script|<link|url\(|(src|href)="(?!#|data:|[\w/-]+\.html")', page)


def test_players_who_are_not_on_the_list_are_shown_apart_and_not_counted(report, teacher):
    for name in ("Leo Adams", "Al Roy"):
        teacher.add_pupil(name)
    misses = tuple(answers(ACROSS_TEN, right=False))
    strangers = [result("Leo", pupil_id=letter * 32, answers=misses) for letter in "ab"]
    page = report(result("Al"), result("Visitor", answers=misses), *strangers)
    figures = re.findall(r'<a href="#\w+"><b>(.*?)</b>', page)
    assert figures == ["0", "1 of 2", "100%", "1"]
    assert "3 players not on the class list" in page
    assert section(page, "absent").count("Not yet: Leo Adams") == 1
    assert section(page, "visitors").count("Leo may need help") == 2
    assert "Visitor" not in section(page, "pupils") + section(page, "topics")


def test_a_class_with_no_quiz_yet_has_a_report(report):
    assert "No one has answered a sum" in report()
    assert "No sums answered yet" in report(result(game=GameName.ESCAPE, answers=()))


def test_skipped_files_are_counted(report, share):
    report(result())
    (share / "results" / "half.json").write_bytes(b'{"form')
    (share / "results" / "holiday.jpg").touch()
    (share / "results" / "Thumbs.db").touch()
    (share / "pupils.json").write_bytes(b'{"format": "number-arcade/pupils", "version": 9}')
    text = section(report(), "skipped")
    assert text.startswith("3 files skipped")
    assert "1 half-written or damaged: results/half.json" in text
    assert "1 from a newer Number Arcade: pupils.json" in text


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
    page = report(visit, result(game=GameName.METEORS, day=1))
    assert "Meteors × 1" in page
    assert "Garden × 1" in page
    assert [row["games"] for row in rows(tmp_path / "out" / "pupils.csv")] == ["1"]
    assert [row["game"] for row in rows(tmp_path / "out" / "results.csv")] == ["garden", "meteors"]
    assert len(rows(tmp_path / "out" / "answers.csv")) == 2 * len(visit.answers)
