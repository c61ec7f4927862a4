"""The kinds of picture that show why a sum comes out as it does. `stage.sum_picture` draws them."""

from typing import NamedTuple

from game.rules.facts import Fact


class Jumps(NamedTuple):
    """Jumps of one on a number line."""

    stops: list[int]


class Leaps(NamedTuple):
    """Jumps of any size on a number line. They land on the answer."""

    stops: list[int]
    shows_zero: bool = False


class Gap(NamedTuple):
    """Leaps between two numbers that are given. The answer is how far they go in all."""

    stops: list[int]
    shows_zero: bool = False


class Counters(NamedTuple):
    """Counters in two ten-frames, whose cells are numbered from 0 to 19."""

    kept: list[int]
    changed: list[int]
    taken_away: bool
    """Whether the `changed` counters are crossed out or added."""
    worth: int = 1
    """What each counter stands for."""


class Blocks(NamedTuple):
    """Adding or taking away with rods of ten and single cubes, carrying or exchanging a ten."""

    fact: Fact


class Columns(NamedTuple):
    """Adding or taking away as it is written on paper, one number above the other."""

    fact: Fact


class Bar(NamedTuple):
    """A whole, above the parts that make it."""

    parts: list[int]
    asks_how_many: bool = False
    """Whether the answer is the number of parts, or else the whole."""


class Array(NamedTuple):
    """Columns of dots, made from the `known` columns of an easier fact by adding or taking some."""

    columns: int
    height: int
    known: int


class Groups(NamedTuple):
    """Dots in equal rings."""

    groups: int
    size: int
    worth: int = 1
    """What each dot stands for."""


class CountedGroups(NamedTuple):
    """Dots in equal rings, with the count so far under each: 5, 10, 15."""

    groups: int
    size: int
    asks_how_many: bool = False
    """Whether the answer is the number of rings, or else the last count."""


class Strips(NamedTuple):
    """A rectangle cut into strips, for products too large for dots."""

    widths: list[int]
    height: int


class Branches(NamedTuple):
    """A number split into parts, each of which is multiplied or divided by the same number."""

    parts: list[Fact]


class Shift(NamedTuple):
    """Digits that move along a place-value chart, as `fact` multiplies or divides by 10 or 100."""

    fact: Fact
    asks_how_far: bool = False
    """Whether the answer is the 10 or the 100, or else the number that the digits make."""


Picture = (
    Jumps
    | Leaps
    | Gap
    | Counters
    | Blocks
    | Columns
    | Bar
    | Array
    | Groups
    | CountedGroups
    | Strips
    | Branches
    | Shift
)
