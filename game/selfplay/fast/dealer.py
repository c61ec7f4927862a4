"""Deals secrets to a whole array of games at once, in the order of a `Deal`."""

import numpy as np
from numpy.typing import DTypeLike

from game.selfplay.fast.dice import Numbers
from game.selfplay.series import Deal


class SecretDealer:
    """A dealer of up to `most` secrets at a time. Their type must hold twice the range's size."""

    def __init__(self, deal: Deal, numbers: DTypeLike, most: int) -> None:
        self._deal = deal
        # How far round the clock face each game is from the first. It is the same in every batch,
        # so the slow `%` is done just once.
        strides = np.arange(most, dtype=np.uint64) * deal.stride
        self._distances: Numbers = (strides % deal.size).astype(numbers)

    def deal(self, first_game: int, out: Numbers) -> None:
        """Fill `out` with secrets, each as its distance from the range's minimum."""
        np.add(self._distances[: len(out)], self._deal.offset(first_game), out=out)
        # Take `size` off those that have gone past the top. In the others that subtraction wraps
        # round to a huge number, so the smaller of the two is always the right one.
        np.minimum(out, out - self._deal.size, out=out)
