"""Pals are freed along the map, and grow as their sums are right on different days."""

from dataclasses import replace
from datetime import timedelta
from itertools import chain, repeat

import pytest

from game.learning.garden import ORNAMENTS, Age, age_of, cages, free_pals, ornaments
from game.learning.keepers import KEEPER_NAMED, KEEPERS
from game.learning.progress import Progress
from game.learning.star_map import PATH
from game.levels.sums import QUIZ_LEVELS
from game.rules.facts import Fact, Operation
from game.rules.quiz import Answer
from game.system.resources import resource
from tests.classroom.helpers import LONG_AGO, result
from tools.simulate_term import LESSON_MINUTES, QuickChild, after_an_afternoon, lessons

GIRAFFE = KEEPER_NAMED["giraffe"]
MEAL = tuple(Answer(Fact(1, Operation.ADD, right), 1 + right, 50) for right in (2, 3, 4))


def fed(days, answers=MEAL):
    """Return a round on each of these days, counted from the first."""
    return [result(answers=answers, finished=LONG_AGO + timedelta(days=day)) for day in days]


@pytest.mark.slow
@pytest.mark.parametrize("keeper", KEEPERS, ids=lambda keeper: keeper.name)
def test_a_pal_looks_after_every_sum_of_its_planets(keeper):
    pools = [QUIZ_LEVELS.find(planet).settings.pool for planet in keeper.planets]
    assert [fact for pool in pools for fact in pool if not keeper.looks_after(fact)] == []


def test_three_pals_are_free_at_first():
    assert free_pals(Progress()) == ["giraffe", "elephant", "turtle"]


def test_a_cage_needs_two_stars():
    assert "bunny" not in free_pals(Progress([result(level="adding-to-10", stars=1)]))
    assert "bunny" in free_pals(Progress([result(level="adding-to-10", stars=2)]))


@pytest.mark.parametrize("start", ["adding-to-5", "teens", "tens", "times-2", "times-3"])
def test_each_pal_is_freed_where_its_cage_was_shown_with_no_going_back(start):
    progress = Progress([result(level=start)])
    for planet in PATH[PATH.index(start) + 1 :]:
        shown_here = {name for name, where in cages(progress).items() if where == planet}
        before = set(free_pals(progress))
        progress.add(result(level=planet))
        assert set(free_pals(progress)) - before == shown_here, planet
    assert len(free_pals(progress)) == len(KEEPERS)


@pytest.mark.parametrize(
    ("days", "age"),
    [
        (GIRAFFE.days_to_grow - 1, Age.BABY),
        (GIRAFFE.days_to_grow, Age.GROWN),
        (GIRAFFE.days_to_crown - 1, Age.GROWN),
        (GIRAFFE.days_to_crown, Age.CROWNED),
    ],
)
def test_a_pal_grows_with_slow_right_answers_on_different_days(days, age):
    assert age_of(Progress(fed(range(days))), "giraffe") is age


def test_one_long_day_is_one_meal():
    many = tuple(Answer(Fact(2, Operation.ADD, right), 2 + right, 2) for right in range(9))
    assert Progress(fed([0] * 50, many)).meals.days_fed["giraffe"] == 1


@pytest.mark.parametrize(
    "third",
    [MEAL[0], replace(MEAL[2], helped=True), replace(MEAL[2], given=0)],
    ids=["repeated", "shown", "wrong"],
)
def test_a_meal_is_three_different_sums_right_with_no_picture(third):
    assert Progress(fed([0], (*MEAL[:2], third))).meals.days_fed["giraffe"] == 0


def test_a_pal_never_shrinks():
    misses = tuple(replace(answer, given=0) for answer in MEAL)
    progress = Progress(fed(range(GIRAFFE.days_to_grow)) + fed(range(300, 320), misses))
    assert age_of(progress, "giraffe") is Age.GROWN


def test_after_the_last_planet_the_glow_goes_to_the_hardest_one_left():
    assert Progress([result(level=PATH[-1])]).next_planet() == PATH[-2]


@pytest.mark.parametrize(("sprite", "days"), ORNAMENTS.items())
def test_an_ornament_has_art_and_comes_on_its_day(sprite, days):
    assert resource("assets", "art", f"{sprite}.svg").exists()
    assert sprite not in ornaments(Progress(fed(range(days - 1))).meals)
    assert sprite in ornaments(Progress(fed(range(days))).meals)


@pytest.mark.slow
def test_a_simulated_quick_child_meets_something_new_in_every_lesson():
    child = QuickChild(seed=0, skips_ahead=True)
    # The map is done in two lessons. After them, feeding the pals is enough, and is quick to test.
    minutes = chain([LESSON_MINUTES] * 2, repeat(0))
    assert 0 not in map(child.play, lessons(), minutes)


@pytest.mark.slow
def test_a_simulated_afternoon_frees_every_pal_and_grows_none():
    assert list(after_an_afternoon(seed=0).ages.values()) == [Age.BABY] * len(KEEPERS)
