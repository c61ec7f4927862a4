"""A player's stars, bests and mastered facts, and the practice that follows from them."""

from random import Random

import pytest

from game.classroom import stamps
from game.learning.practice import Mastery
from game.learning.progress import Progress
from game.learning.results import in_order_played
from game.rules import GameName
from game.rules.facts import all_facts
from tests.classroom.helpers import answers, fact, result

FACTS = all_facts()
HARD = fact("13 - 5")


def after(*rounds):
    return Progress(result(day=day, answers=tuple(each)) for day, each in enumerate(rounds))


def test_the_best_is_the_highest_score_of_that_game_and_level():
    progress = Progress(
        [
            *(result(day=day, score=score) for day, score in enumerate((4, 9, 6))),
            result(level="doubles", score=0),
            result(game=GameName.GUESS, score=1414, answers=()),
        ]
    )
    bests = [progress.best(GameName.QUIZ, level) for level in ("classic", "doubles", "practice")]
    assert (bests, progress.best(GameName.GUESS, "classic")) == ([9, 0, None], 1414)


def test_stars_and_games_add_up_over_a_games_levels():
    escape = result(game=GameName.ESCAPE, stars=1, answers=())
    progress = Progress([result(stars=3), result(level="doubles", stars=2), escape])
    totals = {game: (progress.stars(game), progress.played(game)) for game in GameName}
    assert totals == {"quiz": (5, 2), "escape": (1, 1), "guess": (0, 0)}


def test_mastery_follows_the_order_of_play_not_of_arrival():
    later = result(day=1, answers=tuple(answers([HARD], right=False)))
    earlier = result(day=0, answers=tuple(answers([HARD], right=True)))
    assert Progress(in_order_played([later, earlier], stamps.now())).mastery == {
        HARD: Mastery.TRICKY
    }


def test_other_games_do_not_count_as_rounds_of_practice():
    missed = result(day=0, answers=tuple(answers([HARD], right=False)))
    mended = result(day=1, answers=tuple(answers([HARD], right=True)))
    escape = result(day=2, game=GameName.ESCAPE, answers=())
    assert HARD not in Progress([missed, mended, escape]).plan_practice(FACTS, 10, Random(1))


def test_a_known_fact_stays_known_when_it_is_right_again():
    assert after(*[answers([HARD], right=True)] * 2).mastery == {HARD: Mastery.KNOWN}


@pytest.mark.parametrize(("count", "reviews"), [(10, 7), (4, 3)])
def test_fresh_misses_leave_room_for_new_facts(count, reviews):
    plan = after(answers(FACTS[:10], right=False)).plan_practice(FACTS, count, Random(1))
    assert [each in FACTS[:10] for each in plan] == [True] * reviews + [False] * (count - reviews)


def test_misses_come_before_facts_that_are_only_due():
    progress = after(
        answers(FACTS[:1], right=False),
        answers(FACTS[:1], right=True),
        answers([HARD], right=False),
    )
    assert progress.plan_practice(FACTS, 10, Random(1))[:2] == [HARD, FACTS[0]]


def test_with_every_fact_known_the_longest_unseen_comes_first():
    progress = after(*(answers([each], right=True) for each in FACTS[:6]))
    assert progress.plan_practice(FACTS[:6], 4, Random(1)) == list(FACTS[:4])


def test_a_repeat_within_a_round_leaves_a_miss_tricky_whatever_came_between():
    progress = after(answers([HARD], right=False) + answers([FACTS[0], HARD], right=True))
    assert progress.mastery == {HARD: Mastery.TRICKY, FACTS[0]: Mastery.KNOWN}
