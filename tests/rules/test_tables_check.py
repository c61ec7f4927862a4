"""The paper of England's tables check, and the checks that a teacher writes."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.levels.sums import QUIZ_LEVELS
from game.rules.facts import Operation
from game.rules.questions import read_question
from game.rules.quiz import QuizGame

CHECK = QUIZ_LEVELS.find("tables-check").settings
LIMITS = {
    **{(table,): (0, 2) for table in (2, 10)},
    **{(table,): (1, 3) for table in (3, 4, 5, 11)},
    **{(table,): (2, 4) for table in (6, 7, 8, 9, 12)},
    (2, 5, 10): (3, 7),
}


def sit(settings, seed, pauses=lambda: 0):
    """Return the facts that were answered."""
    game = QuizGame(settings, Random(seed), float)
    while True:
        for _pause in range(pauses()):
            game.replace_question()
        game.answer(0)
        if game.over:
            return [answer.fact for answer in game.answers]
        game.next_question()


def assert_is_in_form(paper):
    assert len(paper) == 25
    assert len({frozenset(fact.parts) for fact in paper}) == 25
    assert {number for fact in paper for number in fact.parts} <= set(range(2, 13))
    for tables, (fewest, most) in LIMITS.items():
        assert fewest <= sum(fact.left in tables for fact in paper) <= most
        assert fewest - 1 <= sum(fact.right in tables for fact in paper) <= most + 1


@pytest.mark.slow
def test_every_paper_keeps_the_limits_and_any_sum_may_come_anywhere():
    papers = [sit(CHECK, seed) for seed in range(300)]
    for paper in papers:
        assert_is_in_form(paper)
    assert len({fact for paper in papers for fact in paper}) == 11 * 11
    for place in (0, -1):
        assert Counter(paper[place].left for paper in papers).keys() == set(range(2, 13))


@pytest.mark.slow
def test_a_paper_still_keeps_the_limits_after_pauses():
    rng = Random(0)
    for seed in range(10):
        assert_is_in_form(sit(CHECK, seed, pauses=lambda: rng.choice((0, 1, 3))))


def test_a_paused_sum_gives_way_to_one_that_is_not_its_reverse():
    for seed in range(50):
        game = QuizGame(CHECK, Random(seed), float)
        paused = game.fact
        game.replace_question()
        assert set(game.fact.parts) != set(paused.parts)


@pytest.mark.parametrize(
    "changes",
    [
        {"tables": (2, 5, 10)},
        {"questions": 10},
        {"operations": (Operation.DIVIDE,)},
        {"missing": True},
        {"sums": tuple(read_question(f"13 x {number}") for number in range(2, 30))},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_teachers_own_check_asks_its_own_sums_with_none_reversed(changes):
    settings = replace(CHECK, **changes)
    paper = sit(settings, 1, pauses=iter([1] + [0] * 24).__next__)
    assert not settings.is_a_full_check
    assert len({frozenset(fact.parts) for fact in paper}) == settings.questions
    assert set(paper) <= set(settings.facts)


def test_pauses_are_counted_and_never_lead_to_an_easy_table():
    hard_tables = {6, 7, 8, 9, 12}
    games = [QuizGame(CHECK, Random(seed), float) for seed in range(12)]
    on_a_hard_sum = [game for game in games if set(game.fact.parts) <= hard_tables]
    assert on_a_hard_sum
    for game in on_a_hard_sum:
        for _pause in range(8):
            game.replace_question()
            assert set(game.fact.parts) <= hard_tables
        assert game.pauses == 8
