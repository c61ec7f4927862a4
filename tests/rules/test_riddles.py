"""Escape's riddles, and the sums in its duel."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import IllegalMoveError
from game.rules.duel import Duel, DuelSettings, Habit, Throw, Winner
from game.rules.facts import Fact, Operation, all_facts
from game.rules.riddles import FEWEST_NUMBERS, Clue, Difficulty, Relation, make_riddle, numbers_left

RECIPES = {Difficulty.EASY: (2, ""), Difficulty.MEDIUM: (2, "+"), Difficulty.HARD: (3, "+-")}


def duel_with_sums(seed, habit=Habit.NONE):
    return Duel(DuelSettings(2, habit, sums=True), Random(seed))


@pytest.mark.parametrize(
    ("clue", "left"),
    [
        (Clue(Relation.EVEN), [0, 2, 4]),
        (Clue(Relation.ODD), [1, 3, 5]),
        (Clue(Relation.MORE_THAN, 3, Fact(2, Operation.ADD, 1)), [4, 5]),
        (Clue(Relation.LESS_THAN, 3), [0, 1, 2]),
        (Clue(Relation.NEXT_TO, 3), [2, 4]),
        (Clue(Relation.NOT, 0), [1, 2, 3, 4, 5]),
    ],
)
def test_each_clue_means_what_it_says(clue, left):
    assert numbers_left((clue,), range(6)) == left


def assert_fair(secret, numbers, difficulty, rng):
    clues = make_riddle(secret, numbers, difficulty, rng)
    assert numbers_left(clues, numbers) == [secret]
    for count in range(1, len(clues)):
        assert all(len(numbers_left(some, numbers)) > 1 for some in combinations(clues, count))
    signs = "".join(sorted(clue.fact.operation for clue in clues if clue.fact))
    clues_wanted, signs_wanted = RECIPES[difficulty]
    assert len(clues) == clues_wanted
    assert signs == signs_wanted
    assert all(clue.fact.answer == clue.number for clue in clues if clue.fact)
    return clues


@pytest.mark.slow
@given(
    st.integers(0, 68), st.integers(FEWEST_NUMBERS, 32), st.sampled_from(list(RECIPES)), st.data()
)
def test_in_any_room_the_clues_leave_the_secret_and_each_is_needed(low, size, difficulty, data):
    numbers = range(low, low + size)
    secret = data.draw(st.sampled_from(numbers))
    seed = data.draw(st.integers())
    assert_fair(secret, numbers, difficulty, Random(seed))


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", RECIPES)
@pytest.mark.parametrize("numbers", [range(FEWEST_NUMBERS), range(1, 7), range(1, 13)])
def test_every_number_of_a_small_room_has_a_riddle_within_20(numbers, difficulty):
    for secret in numbers:
        for seed in range(20):
            clues = assert_fair(secret, numbers, difficulty, Random(seed))
            assert {clue.fact for clue in clues} <= {None, *all_facts()}


def test_the_same_secret_gets_fresh_clues():
    riddles = {make_riddle(5, range(1, 10), Difficulty.MEDIUM, Random(seed)) for seed in range(50)}
    assert len(riddles) > 15


@given(st.integers(), st.sampled_from(Habit))
def test_a_thinker_never_loses_a_round(seed, habit):
    duel = duel_with_sums(seed, habit)
    while not duel.over:
        chosen = duel.next_throw
        assert duel.ruled_out is None
        assert duel.sum_to_solve in all_facts()
        assert duel.answer(duel.sum_to_solve.answer)
        assert duel.play(duel.ruled_out.beats).boss is chosen
    assert duel.wins(Winner.BOSS) == 0
    assert duel.sum_to_solve is None


def test_a_wrong_answer_shows_nothing_and_there_is_no_second_try():
    duel = duel_with_sums(1)
    answer = duel.sum_to_solve.answer
    assert not duel.answer(answer + 1)
    assert duel.ruled_out is None
    with pytest.raises(IllegalMoveError):
        duel.answer(answer)


def test_the_throw_ruled_out_does_not_tell_which_of_the_others_comes():
    pairs = Counter()
    for seed in range(1200):
        duel = duel_with_sums(seed)
        duel.answer(duel.sum_to_solve.answer)
        pairs[duel.ruled_out, duel.next_throw] += 1
    assert len(pairs) == 2 * len(Throw)
    assert all(150 < count < 250 for count in pairs.values())
