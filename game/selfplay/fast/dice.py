"""Rolls whole arrays of exactly fair dice, with any number of sides.

NumPy's `Generator.integers` draws one number at a time, and is several times slower. Here a
random word is scaled down to the size of its die. The words seldom share out evenly among the
sides, so the few that are left over are rolled again.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.random import BitGenerator
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.unsignedinteger[Any]]


class Dice:
    """Rolls up to `most` dice at a time. A die with 6 sides shows 0 to 5."""

    def __init__(self, bits: BitGenerator, number_bytes: int, most: int) -> None:
        self._bits = bits
        # Wider than the largest die where that is cheap, so that few words are left over.
        self._word_bytes = 2 if number_bytes == 1 else 4
        # Kept from roll to roll: fresh memory for each took longer than the arithmetic.
        self._sides: Numbers = np.empty(most, f"u{self._word_bytes}")
        self._products: Numbers = np.empty(most, f"u{2 * self._word_bytes}")

    def roll_alike(self, sides: int, out: Numbers) -> None:
        """Fill `out` with rolls of one die."""
        words = self._words(len(out))
        words //= np.iinfo(words.dtype).max // sides
        out[:] = words
        left_over = np.flatnonzero(words >= sides)
        if len(left_over):
            again = out[left_over]
            self.roll_alike(sides, again)
            out[left_over] = again

    def roll_each(self, dice: Numbers) -> None:
        """Replace each number in `dice` with a roll of a die that has so many sides.

        Dividing by many different numbers is slow, so this multiplies (Daniel Lemire's method).
        The upper half of `word * sides` is the roll, and the lower half shows a left-over word.
        """
        words, word_bits = self._words(len(dice)), 8 * self._word_bytes
        sides, products = self._sides[: len(dice)], self._products[: len(dice)]
        sides[:] = dice
        products[:] = words
        products *= sides
        products >>= word_bits
        dice[:] = products

        lower_halves = np.multiply(words, sides, out=words)
        # The exact test needs a division, so a cheap one first clears nearly every word.
        doubtful = np.flatnonzero(lower_halves < sides)
        spare_words = 2**word_bits % sides[doubtful].astype(products.dtype)
        left_over = doubtful[lower_halves[doubtful] < spare_words]
        if len(left_over):
            again = sides[left_over]
            self.roll_each(again)
            dice[left_over] = again

    def _words(self, count: int) -> Numbers:
        raw = self._bits.random_raw((count * self._word_bytes + 7) // 8)
        return raw.view(self._sides.dtype)[:count]
