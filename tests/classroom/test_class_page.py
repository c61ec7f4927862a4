"""What the teacher's pages say of a whole class."""

import re
from datetime import timedelta

import pytest

from game.classroom.report.summary import ClassSummary, summarise
from game.classroom.report.whole_class import WholeClass, groups_of
from game.rules.facts import Operation, facts_up_to
from game.rules.timing import Timing
from tests.classroom.answering import (
    check,
    marks,
    played,
    player,
    said,
    section,
    spread,
    standing,
    table,
    words,
)
from tests.classroom.helpers import LONG_AGO, TOPIC, answers, put_in
from tests.classroom.teacher import Teacher


def class_of(*players, size=30):
    everyone = [*players, *(player() for _ in range(size - len(players)))]
    summaries = [summarise(each, LONG_AGO + timedelta(days=999)) for each in everyone]
    return WholeClass(ClassSummary(summaries).pupils)


def doubles(wrong, right):
    return player(spread("7 + 7", wrong=wrong, right=right))


@pytest.mark.parametrize(("size", "enough"), [(30, 8), (8, 3), (2, 2)])
def test_a_class_figure_needs_enough_pupils_and_says_how_many(size, enough):
    assert class_of(*[doubles(2, 8)] * (enough - 1), size=size).topics == []
    [topic] = class_of(*[doubles(2, 8)] * enough, size=size).topics
    assert (topic.topic, topic.pupils, topic.percent.now) == (TOPIC["doubles"], enough, 80)


def test_a_keen_child_weighs_no_more_than_another():
    [topic] = class_of(doubles(0, 500), doubles(5, 5), size=2).topics
    assert topic.percent.now == 75


def test_a_table_is_not_tried_by_meeting_it_in_other_tables():
    rounds = [played(table(number), level=f"times-{number}") for number in (2, 5, 10)] * 3
    tried = class_of(player(*rounds), size=1).topics
    assert [each.topic.table for each in tried] == [2, 10, 5]


def test_then_is_the_end_of_each_pupils_first_week():
    def pupil(days):
        return player(
            played(table(2), 0, "times-2"),
            played(table(5), 6, "times-5", stars=1),
            played(table(10), days, "times-10"),
        )

    figures = class_of(pupil(7), pupil(90), pupil(90), pupil(6), size=4)
    assert figures.sums_known == ((24, 36), 3)
    assert figures.planets == ((1, 2), 3)


def test_with_dates_then_is_the_day_before_them():
    jo = player(played(table(5), 31, "times-5"), earlier=[played(table(2), 30, "times-2")])
    assert class_of(jo, size=1).sums_known == ((12, 24), 1)


def test_a_topic_sets_the_first_ten_answers_against_the_latest_ten():
    jo = player(spread("7 + 7", wrong=6, right=4), marks("7 + 7", wrong=3, right=9))
    assert class_of(jo, size=1).most_grown.percent == (40, 90)


def test_the_checks_average_leaves_out_other_timings_and_single_attempts():
    twice = player(
        check(10), check(5), check(20), check(25, timing=Timing.NO_CLOCK), check(25, pauses=1)
    )
    assert class_of(twice, twice, twice, player(check(1)), size=4).tables_check == ((10, 20), 3)


@pytest.mark.parametrize(("struggling", "is_a_lesson"), [(4, True), (3, False)])
def test_a_topic_is_for_everyone_when_a_third_find_it_hard(struggling, is_a_lesson):
    figures = class_of(*[doubles(8, 2)] * struggling, *[doubles(0, 10)] * (12 - struggling))
    assert bool(figures.lesson) == is_a_lesson


def test_a_child_is_in_one_group_and_the_largest_is_first():
    both = standing(marks("13 - 5", wrong=9) + marks("7 + 7", wrong=5))
    groups = groups_of([standing(marks("7 + 7", wrong=5)), both, both])
    assert [(each.topic.id, len(each.pupils)) for each in groups] == [
        ("take-across-10", 2),
        ("doubles", 1),
    ]


def test_a_grid_is_as_large_as_the_child_has_filled_and_shaded_by_mastery():
    to_ten = facts_up_to(10, Operation.ADD)
    first = answers(to_ten[:1] + to_ten[3:20], right=True) + answers(to_ten[1:3], right=False)
    out_of_time = played(said("0 + 1", None), 2, "tables-check")
    [chart] = summarise(
        player(first, answers(to_ten[:2], right=True), out_of_time), LONG_AGO
    ).charts
    assert chart.first_and_last == (0, 10)
    assert [each.shade for each in chart.squares[:3]] == ["known", "nearly", "tricky"]
    assert chart.squares[-1].shade == "unmet"
    assert summarise(player(first[1:]), LONG_AGO).charts == []


@pytest.fixture
def pages(share):
    """The pages of a class with one of each case in it."""
    teacher = Teacher(share, now=lambda: LONG_AGO + timedelta(days=70))
    for name in ("Al Roy", "Ben Ode", "Chloe Tran", "Ella May", "Noah Pym", "Zoë Marchand"):
        teacher.add_pupil(name)
    for name in ("Al", "Ben", "Chloe", "Ella", "Noah"):
        put_in(share, played(table(2), 1, "times-2", name), played(table(5), 69, "times-5", name))
    put_in(
        share,
        *(played(table(7, bool), 68, "times-7", name) for name in ("Al", "Ben")),
        played(said("62 - 46", *[24] * 6), 68, "exchanging", "Chloe"),
        played(spread("38 + 27", wrong=25, right=5), 9, "carrying", "Noah"),
        check(9, day=60, name="Ella"),
        check(4, day=67, name="Ella"),
        check(24, day=67, name="Al", timing=Timing.MORE_TIME),
        played(marks("13 - 5", wrong=9), 69, name="Visitor"),
    )
    return {name: text.decode() for name, text in teacher.report().items() if "html" in name}


def test_the_first_page_names_each_child_with_the_cause_and_the_cure(pages):
    page = pages["report.html"]
    assert page.index('id="progress"') < page.index('id="lesson"') < page.index('id="help"')
    assert "Average of 5 pupils" in section(page, "progress")
    assert "Small group: The 7 times table · Al Roy, Ben Ode. Set the planet “Times 7”." in section(
        page, "lesson"
    )
    listed = section(page, "help")
    assert "Chloe Tran Takes the smaller digit from the larger in 6 of 6 sums" in listed
    assert (
        "62 − 46 = 24 With blocks, swap a ten for ten ones. Set the planet “Exchanging”" in listed
    )
    assert "Noah Pym Adding with carrying 5 of 30 right last tried on 16 September" in listed
    assert listed.count("last tried") == 1
    assert "Ella" not in listed
    assert "Visitor" not in listed
    assert "Accurate, and needs speed: Ella May (4/25)" in section(page, "speed")
    assert "Not yet: Zoë Marchand" in section(page, "absent")
    assert "left out of the figures: Visitor" in section(page, "absent")


def test_every_check_is_shown_with_its_date_and_its_timing(pages):
    checks = section(pages["tables-check.html"], "checks")
    assert "Al Roy 24/25* 13 November Ben Ode Not yet" in checks
    assert "Ella May 9/25 6 November 4/25 13 November" in checks


def test_pupils_notes_are_apart_and_have_no_empty_grids(pages):
    assert "<svg" not in pages["report.html"]
    notes = pages["pupil-notes.html"]
    assert "<svg" not in notes
    assert "Taking away across ten 0 of 9 right" in section(notes, "visitors")
    assert "Zoë" not in words(notes)


def test_children_whom_the_whole_class_lesson_will_help_are_named_once(share, teacher):
    for name in ("Al", "Bo", "Cy", "Di"):
        teacher.add_pupil(f"{name} Lee")
        put_in(share, played(spread("7 + 7", wrong=8, right=2), name=name))
    put_in(share, played(marks("13 - 5", wrong=5), 1, "back-over-ten", "Di"))
    page = teacher.report()["report.html"].decode()
    assert "Whole class: Doubles Of 4 who have tried it, 4 find it hard" in section(page, "lesson")
    assert "Di Lee Taking away across ten" in section(page, "help")
    assert "Al Lee" not in section(page, "help")
    assert "Doubles" not in section(page, "help")


def test_a_low_check_is_mentioned_when_there_is_nothing_else_to_go_by(share, teacher):
    put_in(share, check(6, wrong=19), check(18, name="Al"))
    assert section(teacher.report()["report.html"].decode(), "speed").endswith(
        "no clock: Jo (6/25)"
    )


def test_a_check_far_below_the_usual_is_mentioned(share, teacher):
    for name, last in (("Jo", 14), ("Al", 15)):
        put_in(share, played(table(7), name=name))
        put_in(
            share, *(check(n, 25 - n, day=day, name=name) for day, n in enumerate((23, 21, last)))
        )
    assert section(teacher.page(), "speed").endswith("in the latest check: Jo (14/25)")


def test_a_teachers_own_timed_level_stands_apart_too(share, teacher):
    (share / "levels").mkdir(exist_ok=True)
    (share / "levels/sprint.toml").write_text('game = "quiz"\ntitle = "Sprint"\nseconds = 3')
    put_in(share, played(marks("8 + 5", wrong=9, right=1), level="sprint"))
    files = teacher.report()
    assert section(files["report.html"].decode(), "help").endswith("No one stands out.")
    assert "Jo 1/10 7 September" in section(files["tables-check.html"].decode(), "checks")
    assert "Sprint" in section(files["tables-check.html"].decode(), "checks")


def test_the_lowest_marks_are_first_and_a_shared_slip_makes_a_group(share, teacher):
    for name, right in (("Al", 9), ("Bo", 0), ("Cy", 4)):
        put_in(share, played(said("7 + 8", *[15] * right, *[51] * 6), name=name, stars=0))
    page = teacher.page()
    assert re.findall(r"\b(Al|Bo|Cy)\b", section(page, "help")) == ["Bo", "Cy", "Al"]
    assert "Small group: Digits the wrong way round · Al, Bo, Cy." in section(page, "lesson")
    assert "the next planet for 3 pupils is “Adding to 5”" in section(page, "lesson")


def test_the_classic_quiz_finishes_no_planet():
    jo = player(played(table(2), 0, "times-2"), played(marks("8 + 5", right=10), 30))
    assert class_of(jo, size=1).planets == ((1, 1), 1)
