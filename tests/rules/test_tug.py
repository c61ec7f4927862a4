"""The rules of Tug of war."""

from itertools import pairwise
from random import Random

import pytest

from game.rules import IllegalMoveError
from game.rules.questions import read_question
from game.rules.sides import Side
from game.rules.tug import EXTRA_TIME, Bout, TugSettings

LEFT, RIGHT = Side
SMALL = [read_question(text) for text in ("1 + 1", "2 + 1", "2 + ? = 6")]
TABLES = [read_question(text) for text in ("7 x 8", "6 x 9")]


class Luck(Random):
    """With 0 every right answer is a turbo, and with 0.99 none is."""

    def __init__(self, roll):
        super().__init__(1)
        self.roll = roll

    def random(self):
        return self.roll


def new_bout(roll=0.99, sums=(SMALL, TABLES)):
    return Bout(TugSettings(90), sums, Luck(roll))


def answer(bout, side, after=0, right=True):
    bout.advance(after)
    return bout.answer(side, bout.pullers[side].question.answer + (not right))


def test_four_quick_answers_pull_as_far_as_one_slow_one():
    bout = new_bout()
    assert [answer(bout, LEFT, 2).distance for _ in range(4)] == [2, 2, 2, 2]
    assert bout.lead == 8
    assert answer(bout, RIGHT).distance == 8
    assert bout.lead == 0


@pytest.mark.parametrize(("seconds", "distance"), [(5, 5), (20, 20), (45, 20)])
def test_a_wrong_answer_slips_as_far_as_a_right_one_pulls(seconds, distance):
    assert answer(new_bout(), LEFT, seconds).distance == distance
    assert answer(new_bout(), LEFT, seconds, right=False).distance == -distance


def test_a_turbo_doubles_a_pull_and_never_a_slip():
    bout = new_bout(roll=0)
    pull, slip = answer(bout, LEFT, 5), answer(bout, LEFT, 5, right=False)
    assert (pull.distance, pull.turbo, slip.distance, slip.turbo) == (10, True, -5, False)


def test_throwing_a_sum_away_costs_more_than_trying_it():
    def slip(seconds):
        bout = new_bout()
        answer(bout, LEFT, 10)
        return answer(bout, LEFT, seconds, right=False).distance

    assert slip(0.5) < 2 * slip(10)


def test_each_side_has_its_own_sums_and_answers():
    bout = new_bout()
    for _ in range(9):
        answer(bout, LEFT, 1)
    answer(bout, RIGHT, 1, right=False)
    asked = [each.question for each in bout.pullers[LEFT].answers]
    assert set(asked) == set(SMALL)
    assert all(one != other for one, other in pairwise(asked))
    (missed,) = bout.pullers[RIGHT].answers
    assert (missed.question, missed.given, missed.seconds) == (TABLES[0], 57, 10)


def test_a_single_sum_is_asked_again():
    bout = new_bout(sums=(SMALL[:1], TABLES))
    answer(bout, LEFT, 1)
    assert bout.pullers[LEFT].question == SMALL[0]


def test_after_the_whistle_each_finishes_one_sum_with_what_was_wound_up():
    bout = new_bout()
    answer(bout, LEFT, 87)
    assert answer(bout, LEFT, 10).distance == 3
    assert not bout.over
    assert bout.winner is None
    with pytest.raises(IllegalMoveError):
        bout.answer(LEFT, 2)
    answer(bout, RIGHT)
    assert bout.over
    assert bout.winner is LEFT


def test_a_last_sum_that_is_kept_back_slips():
    bout = new_bout()
    answer(bout, LEFT, 80)
    answer(bout, RIGHT, 10)
    assert bout.advance(EXTRA_TIME - 1) == []
    (slip,) = bout.advance(5)
    assert (slip.side, slip.distance, slip.answer.given) == (LEFT, -10, None)
    assert bout.winner is RIGHT
    assert bout.advance(5) == []


def test_nobody_wins_by_watching_a_friend_slip():
    bout = new_bout()
    for right in (True, False, False, False):
        answer(bout, LEFT, 20, right)
    bout.advance(200)
    assert bout.over
    assert bout.lead < 0
    assert bout.winner is None
