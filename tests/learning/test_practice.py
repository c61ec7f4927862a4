"""The learner model, and the practice that is planned from it."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from game.learning.learner import Learner, Mastery
from game.learning.practice import plan
from game.learning.star_map import PATH
from game.rules.facts import Operation, all_facts
from game.rules.quiz import Answer
from tests.classroom.helpers import answers, fact
from tools import score_learner
from tools.simulate_practice import PUPILS, first_flight, share_right

FACTS = all_facts()
HARD = fact("13 - 5")
MONDAY = date(2026, 9, 7)


def day(number):
    return MONDAY + timedelta(days=number)


def learner_after(*rounds, timed=True):
    """Each round is the day, and the seconds of a right answer to HARD or `None` for a miss."""
    learner = Learner(timed)
    for number, seconds in rounds:
        learner.add_round([Answer(HARD, 8 if seconds else 7, seconds or 5)], day(number))
    return learner


@pytest.mark.parametrize(
    ("rounds", "mastery"),
    [
        ([], None),
        ([(0, 2), (1, 2), (2, None)], Mastery.TRICKY),
        ([(0, 2), (0, 2), (0, 2)], Mastery.SLOW),
        ([(0, 9), (1, 9), (2, 9)], Mastery.SLOW),
        ([(0, 2), (1, None), (2, 2)], Mastery.SLOW),
        ([(0, 2), (7, 2)], Mastery.FLUENT),
    ],
)
def test_fluent_needs_quick_right_answers_on_two_days(rounds, mastery):
    assert learner_after(*rounds).mastery(HARD) is mastery


def test_an_operation_waits_until_the_child_is_ready_for_it():
    learner = Learner()
    assert [learner.is_ready_for(each) for each in Operation] == [True, True, False, False]
    learner.add_round(answers([fact("4 + 3"), fact("5 + 2")], right=False), MONDAY)
    assert [learner.is_ready_for(each) for each in Operation] == [True, False, False, False]


def test_one_quick_answer_does_not_set_the_pace_and_running_out_of_time_slows_it():
    learner = learner_after((0, 1))
    assert learner.usual_seconds == pytest.approx(6.4)
    learner.add_round([Answer(HARD, None, 5)], MONDAY)
    assert learner.usual_seconds > 7


def test_practice_keeps_near_the_numbers_that_the_child_has_managed():
    learner = Learner()
    learner.add_round(answers([fact("5 + 3")], right=True), MONDAY)
    assert max(each.whole for each in plan(learner, FACTS, 60, MONDAY, Random(1))) <= 12


def test_a_teacher_can_turn_speed_off():
    assert learner_after((0, 20), (1, 20), timed=False).mastery(HARD) is Mastery.FLUENT


@pytest.mark.parametrize(("typing", "mastery"), [(1.2, Mastery.SLOW), (4, Mastery.FLUENT)])
def test_quick_allows_for_this_childs_typing(typing, mastery):
    learner = Learner()
    learner.add_round([Answer(each, each.answer, typing) for each in FACTS[:100]], MONDAY)
    for number in (1, 2):
        learner.add_round([Answer(HARD, 8, 5)], day(number))
    assert learner.mastery(HARD) is mastery


def test_a_burst_of_hasty_misses_and_a_helped_answer_are_no_evidence():
    learner = Learner()
    fresh = Learner()
    learner.add_round([Answer(each, 99, 0.6) for each in FACTS[:3]], MONDAY)
    learner.add_round([Answer(HARD, 8, 3, helped=True)], MONDAY)
    assert learner.facts == {}
    assert learner.chance(HARD) == fresh.chance(HARD)
    learner.add_round([Answer(each, 99, 0.6) for each in FACTS[:2]], MONDAY)
    assert len(learner.facts) == 2


def test_an_answer_says_most_about_its_twin_then_its_family_then_the_others():
    learner = Learner()
    fresh = Learner()
    learner.add_round(answers([fact("7 × 8")], right=True), MONDAY)

    def gain(question):
        now = learner.chance(fact(question))
        before = fresh.chance(fact(question))
        return now / (1 - now) / (before / (1 - before))

    assert gain("8 × 7") > gain("6 × 7") > gain("6 + 7") > 1


def test_repeats_within_a_round_do_not_mend_a_miss():
    learner = Learner()
    learner.add_round(answers([HARD], right=False) + answers([HARD] * 4, right=True), MONDAY)
    assert learner.mastery(HARD) is Mastery.TRICKY
    assert learner.known == 0


def test_a_missed_fact_returns_first_at_growing_gaps_and_then_rests():
    learner = learner_after((0, None))
    rng = Random(1)
    asked_in = []
    for number in range(1, 30):
        first = plan(learner, FACTS, 10, MONDAY, rng)[0]
        asked_in += [number] if first == HARD and learner.is_due(HARD, MONDAY) else []
        learner.add_round(answers([HARD] if number in asked_in else [], right=True), MONDAY)
    assert asked_in == [1, 3, 7]


def test_a_known_fact_falls_due_with_the_days_although_no_round_is_played():
    once = learner_after((0, 2))
    thrice = learner_after((-2, 2), (-1, 2), (0, 2))
    assert [once.is_due(HARD, day(n)) for n in (1, 7)] == [False, True]
    assert [thrice.is_due(HARD, day(n)) for n in (7, 14)] == [False, True]


def test_a_plan_keeps_to_a_small_lessons_facts():
    assert sorted(plan(learner_after((0, None)), FACTS[:4], 10, MONDAY, Random(1))) == sorted(
        FACTS[:4]
    )


@pytest.mark.slow
@pytest.mark.parametrize("taught", PUPILS)
def test_simulated_pupils_get_about_four_in_five(taught):
    assert 0.7 <= (share_right(taught, 1) + share_right(taught, 2)) / 2 <= 0.9


def test_the_first_flight_places_simulated_pupils_near_what_they_were_taught():
    for seed in range(5):
        weak, few = first_flight("adding-to-5", seed)
        strong, many = first_flight("all-four", seed)
        assert PATH.index(weak) <= PATH.index("teens")
        assert few < 12
        assert PATH.index(strong) >= PATH.index("times-2")
        assert many <= 20


def test_the_scorer_predicts_from_each_childs_own_earlier_answers(tmp_path, capsys):
    rows = [f"{child},7,+,8,{right}," for _ in range(20) for child, right in (("a", 1), ("b", 0))]
    (tmp_path / "answers.csv").write_text("\n".join(["child,left,op,right,correct,seconds", *rows]))
    score_learner.main([str(tmp_path / "answers.csv")])
    scores = json.loads(capsys.readouterr().out)
    assert scores["auc"] == 1 - 0.5 / 400  # Only their first answers cannot be told apart.
    assert 0 < scores["log_loss"] < 0.3
