"""Where the report draws its lines: who needs help, with what, and how the charts show it."""

from datetime import date

import pytest

from game.classroom.report.evidence import Marks
from game.classroom.report.findings import class_topics, standing_of
from game.classroom.report.flags import Flag
from game.classroom.report.heat_maps import class_charts, pupil_charts
from game.classroom.report.live import activity_since
from game.classroom.report.records import Period, Player, Records
from game.classroom.setup import Setup
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.families import topic_of
from game.rules.families.family import Slip
from game.rules.quiz import Answer
from tests.classroom.helpers import (
    LONG_AGO,
    TOPIC,
    answers,
    fact,
    latest_answers,
    result,
    summed_up,
)


def marks(question, *, wrong=0, right=0):
    """Return answers to one question, the wrong ones first."""
    asked = [fact(question)]
    return answers(asked * wrong, right=False) + answers(asked * right, right=True)


def on_days(rounds):
    """Return a player who answered these on these days. Day 0 is Monday 7 September 2020."""
    results = [result(day=day, answers=tuple(each)) for day, each in rounds.items()]
    return Player("Jo", listed=True, results=results)


def player(*rounds):
    return on_days(dict(enumerate(rounds)))


def standing(*rounds):
    return standing_of(player(*rounds))


def test_right_lately_is_the_latest_30_answers():
    assert standing(marks("4 + 3", wrong=60, right=20)).recent == Marks(right=20, asked=30)


def test_a_topic_goes_by_its_own_latest_20_answers():
    found = standing(marks("8 + 5", wrong=30, right=15) + marks("4 + 3", right=100))
    assert found.topics[TOPIC["add-across-10"]] == Marks(right=15, asked=20)


@pytest.mark.parametrize(("right", "asked", "percent"), [(0, 0, 0), (2, 3, 66), (199, 200, 99)])
def test_a_percentage_is_rounded_down(right, asked, percent):
    assert Marks(right, asked).percent == percent


@pytest.mark.parametrize(("right", "needs_help"), [(69, True), (70, False)])
def test_under_70_percent_needs_help_even_with_no_weak_topic(right, needs_help):
    lately = marks("4 + 3", wrong=9, right=21)
    found = standing(marks("4 + 3", wrong=91 - right, right=right - 21) + lately)
    assert found.weak_topics == []
    assert found.needs_help == needs_help


@pytest.mark.parametrize(
    ("wrong", "right", "weak"), [(10, 9, True), (10, 10, False), (4, 0, True), (3, 1, False)]
)
def test_a_topic_is_weak_under_half_right_with_four_misses(wrong, right, weak):
    found = standing(marks("7 + 7", right=right) + marks("7 + 7", wrong=wrong))
    assert found.weak_topics == ([TOPIC["doubles"]] if weak else [])


def test_the_weakest_topic_comes_first():
    found = standing(marks("4 + 3", wrong=4, right=2), marks("13 - 5", wrong=4))
    assert found.weak_topics == [TOPIC["take-across-10"], TOPIC["add-within-10"]]


def test_facts_to_go_over_start_with_weak_topics_and_then_the_most_missed():
    found = standing(
        marks("1 + 2", right=9) + marks("1 + 2", wrong=1),
        marks("4 + 3", wrong=3) + marks("2 + 5", wrong=1, right=1),
        marks("13 - 5", wrong=2) + marks("13 - 6", wrong=2),
    )
    assert [str(each.fact) for each in found.to_go_over] == ["13 - 6", "13 - 5", "4 + 3", "1 + 2"]


def test_the_typical_time_is_the_median_of_the_latest_answers():
    times = [60] * 200 + [2] * 14 + [3, 3] + [600] * 14
    assert standing([Answer(fact("4 + 3"), 7, each) for each in times]).typical_seconds == 3
    assert standing().typical_seconds is None


@pytest.mark.parametrize(
    ("question", "given", "patterns"),
    [
        ("13 - 5", [18] * 4, [Flag.WRONG_OPERATION]),
        ("5 + 8", [3] * 4, [Flag.WRONG_OPERATION]),
        ("7 + 8", [51] * 4, [Flag.REVERSES_DIGITS]),
        ("5 + 8", [12, 14] * 3, [Flag.OFF_BY_ONE]),
        ("13 + 4", [7, 27] * 3, [Slip.OFF_BY_TEN]),
        ("7 × 8", [49, 64] * 3, [Flag.NEXT_IN_TABLE]),
        pytest.param("7 + 8", [51] * 3, [], id="too few"),
        pytest.param("5 + 8", [12] * 5, [], id="too few near misses"),
        pytest.param("5 + 8", [99] * 6 + [12] * 6, [Flag.OFF_BY_ONE], id="half of the misses"),
        pytest.param("5 + 8", [99] * 7 + [12] * 6, [], id="under half"),
        pytest.param("5 + 8", [12] * 6 + [13] * 18, [Flag.OFF_BY_ONE], id="one answer in four"),
        pytest.param("5 + 8", [12] * 6 + [13] * 19, [], id="seldom"),
        pytest.param("5 + 8", [12] * 40 + [13] * 60, [], id="long ago"),
    ],
)
def test_a_slip_is_named_when_it_is_frequent_and_explains_half_the_misses(
    question, given, patterns
):
    assert standing([Answer(fact(question), each, 2.0) for each in given]).patterns == patterns


@pytest.mark.parametrize(
    ("topic", "questions"),
    [
        (TOPIC["add-within-10"], ["0 + 0", "4 + 5"]),
        (TOPIC["take-within-10"], ["8 - 4", "9 - 4"]),
        (TOPIC["bonds-to-10"], ["5 + 5", "10 - 3"]),
        (TOPIC["doubles"], ["1 + 1", "7 + 7"]),
        (TOPIC["add-across-10"], ["9 + 2"]),
        (TOPIC["take-across-10"], ["11 - 2", "14 - 7"]),
        (TOPIC["add-teens"], ["10 + 1"]),
        (TOPIC["take-teens"], ["11 - 1", "20 - 10"]),
    ],
)
def test_each_fact_has_its_topic(topic, questions):
    assert {topic_of(fact(question)) for question in questions} == {topic}


def test_the_class_topics_add_up_with_the_weakest_first_and_say_who_struggles():
    jo = standing(marks("4 + 3", right=2), marks("13 - 5", wrong=4, right=1))
    al = standing(marks("13 - 5", right=3))
    assert [(each.topic, each.marks, each.struggling) for each in class_topics([jo, al])] == [
        (TOPIC["take-across-10"], Marks(right=4, asked=8), [jo.player]),
        (TOPIC["add-within-10"], Marks(right=2, asked=2), []),
    ]


@pytest.mark.parametrize(
    ("shade", "least", "most"),
    [("tricky", 0, 49), ("learning", 50, 74), ("nearly", 75, 89), ("known", 90, 100)],
)
def test_the_class_map_shades_by_the_share_of_pupils_who_are_right(shade, least, most):
    knows, misses = player(marks("0 + 0", right=1)), player(marks("0 + 0", wrong=1))
    for right in (least, most):
        [chart] = class_charts(latest_answers([knows] * right + [misses] * (100 - right)))
        assert chart.squares[0] == (fact("0 + 0"), 0, 0, shade, Marks(right, 100))


def test_a_pupils_map_shades_by_mastery():
    first = marks("0 + 0", right=1) + marks("0 + 1", wrong=1) + marks("0 + 2", wrong=1)
    [chart] = pupil_charts(player(first, marks("0 + 0", right=1) + marks("0 + 1", right=1)))
    assert [square.shade for square in chart.squares[:4]] == [
        "known",
        "nearly",
        "tricky",
        "unmet",
    ]


@pytest.mark.parametrize(("days", "unit"), [(14, "day"), (15, "week")])
def test_the_trend_goes_by_week_after_14_days_of_play(days, unit):
    assert summed_up(player(*[marks("4 + 3", right=1)] * days)).timeline.unit == unit


def test_the_trend_keeps_the_latest_52_weeks_from_their_mondays():
    year = summed_up(on_days({7 * week + 2: marks("4 + 3", right=1) for week in range(53)}))
    starts = [point.start for point in year.timeline.percent_right([year.pupils[0].marks_by_day])]
    assert len(starts) == 52
    assert starts[0] == date(2020, 9, 14)
    assert starts[-1] == date(2021, 9, 6)


def test_days_with_no_quiz_take_no_room_and_a_pupils_absence_is_no_zero():
    jo = on_days({0: marks("4 + 3", wrong=1), 90: marks("4 + 3", right=1)})
    al = on_days({0: marks("4 + 3", right=3)})
    al.results += [result(day=day, game=GameName.ESCAPE, answers=()) for day in (5, 90)]
    both = summed_up(jo, al)
    by_day = [each.marks_by_day for each in both.pupils]
    first = (0.25, date(2020, 9, 7))
    last = (0.75, date(2020, 12, 6))
    assert both.timeline.percent_right(by_day) == [(*first, 75), (*last, 100)]
    assert both.timeline.percent_right(by_day[1:]) == [(*first, 100)]


def test_facts_known_are_averaged_over_those_who_play_the_quiz():
    known = answers(all_facts()[:9], right=True)
    keen = player(known[:2], known[2:4], known[4:])
    everyone = summed_up(keen, player(known[:3]), player(known[:3]), player())
    points = everyone.timeline.mean_known(each.known_by_day for each in everyone.pupils)
    assert [point.value for point in points] == [3, 3, 5]


def lesson_of(*results):
    jo = Player("Jo", listed=True, results=list(results))
    records = Records("", LONG_AGO, Period(), Setup(), [jo], skipped={})
    [activity] = activity_since(records, LONG_AGO)
    return activity


def test_a_child_who_has_only_fed_the_pals_has_played_but_finished_no_game():
    activity = lesson_of(result(game=GameName.METEORS, level="garden"))
    assert activity.has_played
    assert activity.finished == 0


def test_misses_that_are_tied_to_no_sum_lower_the_marks_and_blame_no_topic():
    hasty = result(answers=tuple(marks("4 + 3", right=30)), unplaced_misses=30)
    found = standing_of(Player("Jo", listed=True, results=[hasty]))
    assert found.recent == Marks(right=15, asked=30)
    assert found.longer == lesson_of(hasty).marks == Marks(right=30, asked=60)
    assert found.needs_help
    assert found.weak_topics == found.to_go_over == []
