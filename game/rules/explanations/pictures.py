"""The kinds of picture that show why a sum comes out as it does. `stage` draws them."""

from typing import NamedTuple


class Jumps(NamedTuple):
    """Jumps of one on a number line."""

    stops: list[int]


class Leaps(NamedTuple):
    """Jumps of any size on a line that has only their stops marked."""

    stops: list[int]


class Gap(NamedTuple):
    """Leaps between two numbers that are given. The answer is how far they go in all."""

    stops: list[int]


class Counters(NamedTuple):
    """Counters in two ten-frames, whose cells are numbered from 0 to 19."""

    kept: list[int]
    changed: list[int]
    taken_away: bool
    """Whether the `changed` counters are crossed out or added."""


class Blocks(NamedTuple):
    """Rods of ten and single cubes. `changed` of them are added to `kept`, or crossed out."""

    kept: int
    changed: int
    taken_away: bool


class Array(NamedTuple):
    """Columns of dots. The first `known` columns are a fact that is easier."""

    columns: int
    height: int
    known: int


class Groups(NamedTuple):
    """Dots in equal rings."""

    groups: int
    size: int


class Strips(NamedTuple):
    """A rectangle cut into strips, for products too large for dots."""

    widths: list[int]
    height: int


Picture = Jumps | Leaps | Gap | Counters | Blocks | Array | Groups | Strips


def by_place(number: int) -> list[int]:
    """Split a number by the places of its digits: 305 is 300 and 5."""
    parts: list[int] = []
    for zeros, digit in enumerate(reversed(str(number))):
        if digit != "0":
            parts.insert(0, int(digit) * 10**zeros)
    return parts or [0]
