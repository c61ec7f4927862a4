"""Which sums the pals ask in the garden."""

from datetime import date
from random import Random

import pytest

from game.learning.keepers import KEEPER_NAMED
from game.learning.progress import Progress
from game.learning.star_map import BARONS
from game.learning.visit import Visit
from game.levels.sums import QUIZ_LEVELS
from tests.classroom.helpers import answers, fact, result


def meal(name, results, seed=1):
    def sums_of(planet):
        return QUIZ_LEVELS.find(planet).settings

    visit = Visit(Progress(results), date(2100, 1, 1), sums_of, Random(seed))
    for _berry in range(3):
        question = visit.ask(name)
        visit.answer(question, question.answer, seconds=3)
    assert name not in visit.hungry()
    return [answer.fact for answer in visit.answers]


def every_baron(**changes):
    """The easiest comes last, as it does for a child who follows the glow back."""
    return [result(level=planet, **changes) for planet in reversed(BARONS)]


@pytest.mark.parametrize("name", KEEPER_NAMED)
def test_no_pal_asks_a_trivial_sum_of_a_child_who_has_beaten_every_baron(name):
    long_due = tuple(answers([fact("1 + 1"), fact("2 - 1")], right=True))
    for seed in range(5):
        asked = meal(name, every_baron(answers=long_due), seed)
        assert all(min(each.parts) > 1 for each in asked)


def test_an_easy_sum_that_was_missed_is_still_worth_asking():
    missed = tuple(answers([fact("4 + 1")], right=False))
    assert meal("giraffe", every_baron(answers=missed))[0] == fact("4 + 1")


def test_a_pals_sums_grow_with_the_child():
    assert all(each.whole <= 5 for each in meal("giraffe", []))
    assert all(each.whole > 5 for each in meal("giraffe", every_baron()))
