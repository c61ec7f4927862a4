"""Draws whole arrays of exactly uniform random numbers, each below a bound of its own.

NumPy's `Generator.integers` does the same one number at a time, several times more slowly.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.random import BitGenerator
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.integer[Any]]


def draw_below(bounds: Numbers, bits: BitGenerator, out: Numbers) -> None:
    """Fill `out` with numbers from 0 to just below each of the unsigned `bounds`."""
    word_type, product_type = (
        (np.uint16, np.uint32) if bounds.itemsize == 1 else (np.uint32, np.uint64)
    )
    word_bits = np.iinfo(word_type).bits
    words = bits.random_raw((len(bounds) * word_bits + 63) // 64).view(word_type)[: len(bounds)]
    products = words.astype(product_type)
    products *= bounds
    words *= bounds
    products >>= word_bits
    out[:] = products
    doubtful = np.flatnonzero(words < bounds)
    unfair = doubtful[words[doubtful] < 2**word_bits % bounds[doubtful].astype(product_type)]
    if len(unfair):
        again = np.empty(len(unfair), out.dtype)
        draw_below(bounds[unfair], bits, again)
        out[unfair] = again
