"""Missed facts come back, and stop coming once they are known."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.learning.practice import Deck, Mastery
from game.rules.facts import all_facts
from tests.classroom.helpers import answers, fact

FACTS = all_facts()
HARD = fact("13 - 5")


def test_the_map_shows_each_step_from_a_miss_to_known():
    deck, seen = Deck(), []
    for right in (True, False, True, True, True):
        deck.add_round(answers([HARD], right=right))
        seen.append(deck.mastery()[HARD].name)
    assert seen == ["KNOWN", "TRICKY", "LEARNING", "LEARNING", "KNOWN"]


def test_repeats_within_a_round_do_not_make_a_fact_known():
    deck = Deck([answers([HARD], right=False) + answers([HARD] * 4, right=True)])
    assert deck.mastery() == {HARD: Mastery.TRICKY}


def test_a_missed_fact_returns_at_growing_gaps_and_then_rests():
    deck, rng, asked_in = Deck([answers([HARD], right=False)]), Random(1), []
    for number in range(1, 30):
        plan = deck.plan(FACTS, 10, rng)
        asked_in += [number] * plan.count(HARD)
        deck.add_round(answers(plan, right=True))
    assert asked_in == [1, 3, 7]


@settings(max_examples=30)
@given(backlog=st.integers(0, 6), misses=st.lists(st.integers(0, 10), min_size=3, max_size=15))
def test_a_miss_returns_within_two_rounds_however_many_there_are(backlog, misses):
    rng = Random(1)
    deck = Deck(answers(rng.sample(FACTS, 10), right=False) for _ in range(backlog))
    asked, missed = [], []
    for count in misses:
        plan = rng.sample(deck.plan(FACTS, 10, rng), 10)
        deck.add_round(answers(plan[:count], right=False) + answers(plan[count:], right=True))
        asked.append(set(plan))
        missed.append(set(plan[:count]))
    for number, facts in enumerate(missed[:-2]):
        assert facts <= asked[number + 1] | asked[number + 2]


def test_a_child_who_never_misses_fills_the_map_with_no_repeat():
    deck, rng = Deck(), Random(1)
    for _ in range(46):
        deck.add_round(answers(deck.plan(FACTS, 10, rng), right=True))
    assert deck.count_known() == 460


def test_a_plan_keeps_to_a_small_lessons_facts():
    deck = Deck([answers([HARD, FACTS[0]], right=False)])
    assert sorted(deck.plan(FACTS[:4], 10, Random(1))) == sorted(FACTS[:4])
