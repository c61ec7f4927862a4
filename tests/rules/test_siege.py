"""The rules of the class's fight with the Baron."""

from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from game.rules.siege import (
    MACHINES,
    MOST_NOTED,
    ONE_WEEK,
    Plan,
    Standing,
    machine_of,
    plan_after,
    week_of,
)

MONDAY = date(2026, 12, 28)
plans = st.builds(Plan, st.integers(10, 150), st.integers(3, 40))
weeks_of_play = st.lists(st.integers(15, MOST_NOTED), min_size=1, max_size=35)


def standing(plan, *counts):
    return Standing(MONDAY, plan, {str(child): count for child, count in enumerate(counts)})


def test_a_week_runs_from_monday_to_sunday_even_over_new_year():
    days = [MONDAY + timedelta(days=number) for number in range(8)]
    assert [week_of(day) for day in days] == [MONDAY] * 7 + [MONDAY + ONE_WEEK]


def test_the_machines_take_turns():
    turns = [machine_of(MONDAY + number * ONE_WEEK) for number in range(len(MACHINES))]
    assert sorted(turns) == sorted(MACHINES)


def test_a_first_machine_suits_the_size_of_the_class():
    assert plan_after([], 30).strength == 900
    assert plan_after([], 1).strength == 30


def test_a_holiday_in_which_a_few_played_is_no_guide():
    assert plan_after([200, 200, 5], 30) == plan_after([], 30)


def test_one_round_last_week_leaves_a_small_class_its_whole_machine():
    assert plan_after([10], 3).strength == 90
    assert plan_after([10, 10], 8).strength == 240


@given(st.lists(st.integers(1, MOST_NOTED), max_size=35), st.integers(0, 35))
def test_no_week_lowers_both_the_effort_and_the_children_needed(counts, away):
    size = len(counts) + away
    plan, first = plan_after(counts, size), plan_after([], size)
    assert plan.aim >= first.aim or plan.needed == first.needed
    assert size < 2 or not standing(plan, 10_000).is_beaten


def test_more_pilots_are_asked_for_once_a_share_is_full():
    plan = Plan(30, 8)
    assert standing(plan, 39, 5).pilots_wanted == 0
    assert standing(plan, 40, 5).pilots_wanted == 4
    assert standing(plan, 40, *[5] * 5).pilots_wanted == 0


def test_a_busy_week_brings_a_stronger_machine_than_a_quiet_one():
    assert plan_after([100] * 30, 30) == Plan(80, 30)
    assert plan_after([20] * 30, 30) == Plan(15, 30)


def test_children_who_never_play_are_not_waited_for():
    assert plan_after([50] * 18, 30) == Plan(40, 18)


@given(weeks_of_play)
def test_playing_as_last_week_beats_the_machine(counts):
    assert standing(plan_after(counts, len(counts)), *counts).is_beaten


@given(plans)
def test_the_quickest_half_cannot_do_it_alone(plan):
    assert not standing(plan, *[10_000] * ((plan.crew - 1) // 2)).is_beaten


@given(plans)
def test_a_quarter_of_the_class_may_be_away(plan):
    away = max(1, plan.crew // 4)
    assert standing(plan, *[10_000] * (plan.crew - away)).is_beaten


def test_a_class_that_has_shrunk_or_grown_gets_a_machine_to_match():
    assert Plan(30, 30).for_a_class_of(12) == Plan(30, 12)
    assert Plan(30, 1).for_a_class_of(30) == Plan(30, 15)


def test_the_machine_falls_apart_by_thirds():
    stages = [standing(Plan(30, 1), count).stage for count in (0, 9, 11, 21, 30)]
    assert stages == [1, 1, 2, 3, 3]


def test_a_child_has_room_only_up_to_their_share():
    fight = standing(Plan(30, 4), 35, 50)
    assert [fight.room_for(child) for child in "012"] == [5, 0, 40]
    assert fight.to_go == 45
