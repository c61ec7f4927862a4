"""The dice are exactly fair, not just nearly."""

import numpy as np
import pytest
from numpy.random import SFC64

from game.selfplay.fast.dice import Dice
from tests.selfplay.helpers import is_near_rate

WORDS = 2**16


class EveryWord:
    """Gives each 16-bit word once. Later words all roll 0, and are counted."""

    def __init__(self):
        self.requests = []

    def random_raw(self, count):
        self.requests.append(count)
        words = np.arange(WORDS) if len(self.requests) == 1 else np.full(4 * count, 100)
        return words.astype(np.uint16).view(np.uint64)


def roll_alike(bits, sides, count, number_type):
    rolls = np.empty(count, number_type)
    Dice(bits, rolls.itemsize, count).roll_alike(sides, rolls)
    return rolls


def roll_each(bits, sides, count, number_type):
    rolls = np.full(count, sides, number_type)
    Dice(bits, rolls.itemsize, count).roll_each(rolls)
    return rolls


@pytest.mark.parametrize("roll", [roll_alike, roll_each])
def test_every_side_of_every_small_die_has_the_same_number_of_words(roll):
    for sides in range(2, 128):
        counts = np.bincount(roll(EveryWord(), sides, WORDS, np.uint8)).tolist()
        share = counts[1]
        assert counts == [WORDS - (sides - 1) * share] + [share] * (sides - 1)
        assert 0 <= counts[0] - share <= sides


@pytest.mark.parametrize("roll", [roll_alike, roll_each])
def test_a_huge_die_is_fair_although_a_fifth_of_the_words_are_left_over(roll):
    sides = 2**33 // 5
    count = 100_001
    rolls = roll(SFC64(1), sides, count, np.uint32)
    assert rolls.max() < sides
    # Keeping the left-over words would favour the low half, or every other side within it.
    low_half = rolls < sides // 2
    assert is_near_rate(low_half.sum(), count, 1 / 2)
    assert is_near_rate((low_half & (rolls % 2 == 0)).sum(), count, 1 / 4)


@pytest.mark.parametrize("number_type", [np.uint8, np.uint16, np.uint32])
def test_each_die_keeps_to_its_own_sides(number_type):
    sides = [0, 1, 2, 7, 127]
    rolls = np.array(sides * 5000, number_type)
    Dice(SFC64(1), rolls.itemsize, len(rolls)).roll_each(rolls)
    seen = [set(column.tolist()) for column in rolls.reshape(-1, len(sides)).T]
    assert seen == [{0}, {0}, {0, 1}, set(range(7)), set(range(127))]
