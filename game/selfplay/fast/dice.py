"""Rolls whole arrays of exactly fair dice, with any number of sides.

NumPy's `Generator.integers` draws one number at a time, and is several times slower. Here a
random word is scaled down to the size of its die. The words seldom share out evenly among the
sides, so the few that are left over are rolled again.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.random import BitGenerator
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.unsignedinteger[Any]]
"""A whole number from 0 up for each game."""


class Dice:
    """A cup of dice, which rolls up to `most` at a time. A die with 6 sides shows 0 to 5."""

    def __init__(self, bits: BitGenerator, number_bytes: int, most: int) -> None:
        """`number_bytes` is the size of each number in the arrays that will be filled."""
        self._bits = bits
        # A word is wider than the largest die where that is cheap, so that few are left over.
        self._word_bytes = 2 if number_bytes == 1 else 4
        # These are kept from roll to roll, since fresh memory takes longer than the arithmetic.
        self._sides: Numbers = np.empty(most, f"u{self._word_bytes}")
        self._products: Numbers = np.empty(most, f"u{2 * self._word_bytes}")

    def roll_alike(self, sides: int, out: Numbers) -> None:
        """Fill `out` with rolls of one die."""
        words = self._words(len(out))
        words_for_each_side = np.iinfo(words.dtype).max // sides
        words //= words_for_each_side
        out[:] = words
        left_over = np.flatnonzero(words >= sides)
        if len(left_over):
            again = out[left_over]
            self.roll_alike(sides, again)
            out[left_over] = again

    def roll_each(self, dice: Numbers) -> None:
        """Replace each number in `dice` with a roll of a die that has so many sides.

        Dividing by many different numbers is slow, so this multiplies (Daniel Lemire's method).
        Suppose that a word were two decimal digits, such as 73. For six sides, 73 * 6 is 438.
        The upper part, 4, is the roll. The lower part, 38, shows whether the word is left over:
        100 words share among 6 sides with 4 to spare, so a lower part under 4 is rolled again.
        """
        word_bits = 8 * self._word_bytes
        words = self._words(len(dice))
        sides = self._sides[: len(dice)]
        products = self._products[: len(dice)]
        sides[:] = dice
        products[:] = words
        products *= sides
        products >>= word_bits
        dice[:] = products

        lower_parts = np.multiply(words, sides, out=words)
        # The exact test needs a division, so a cheap one first clears nearly every word.
        doubtful = np.flatnonzero(lower_parts < sides)
        spare_words = 2**word_bits % sides[doubtful].astype(products.dtype)
        left_over = doubtful[lower_parts[doubtful] < spare_words]
        if len(left_over):
            again = sides[left_over]
            self.roll_each(again)
            dice[left_over] = again

    def _words(self, count: int) -> Numbers:
        """Return so many random words, cut from the generator's, which have eight bytes."""
        raw = self._bits.random_raw(math.ceil(count * self._word_bytes / 8))
        return raw.view(self._sides.dtype)[:count]
