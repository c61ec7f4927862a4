"""The kinds of sum beyond the tables and 100, for children of nine to eleven.

There are half a million three-digit additions, and most are for pencil and paper. So a kind does
not list all that it `holds`: it asks a few hundred that can be done in the head. They are always
the same ones, so that a missed sum can come back.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import islice

from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES, Topic
from game.rules.translatable import N_

_LAST_TABLE = max(TABLES)
_TWO_DIGITS = range(_LAST_TABLE + 1, 100)
_THREE_DIGITS = range(101, 1000)
_ADD_OR_TAKE = (Operation.ADD, Operation.SUBTRACT)
_SUMS_OF_EACH_PATTERN = 80
_STRIDE = 7919
"""It is a prime, so steps of this length round a list come to every place once."""


@dataclass(frozen=True, eq=False)
class Kind:
    """One kind of sum. A level file knows it by its topic's id."""

    topic: Topic
    find_facts: Callable[[], Iterable[Fact]]
    difficulty: Callable[[Fact], float]
    """On the families' scale. Size alone would mislead: 34 × 100 is easier than 7 × 8."""

    @property
    def name(self) -> str:
        return self.topic.id

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """The sums that a level of this kind asks."""
        return tuple(dict.fromkeys(self.find_facts()))


def _topic(name: str, title: str, example: str, holds: Callable[[Fact], bool]) -> Topic:
    return Topic(id=name, title=title, example=example, level=name, holds=holds)


def _products(lefts: Iterable[int], rights: Sequence[int]) -> list[Fact]:
    return [Fact(left, Operation.MULTIPLY, right) for left in lefts for right in rights]


def _is_a_product_with(fact: Fact, factors: Sequence[int]) -> bool:
    """Tell whether a sum multiplies by one of these, and is in no times table."""
    is_beyond = fact.operation is Operation.MULTIPLY and fact.answer > 0
    small, big = sorted((fact.left, fact.right))
    return is_beyond and small > 1 and big > _LAST_TABLE and (small in factors or big in factors)


def _is_a_division_by(fact: Fact, divisors: Sequence[int]) -> bool:
    """Tell whether a sum divides by one of these, and is in no times table."""
    divides = fact.operation is Operation.DIVIDE and fact.right in divisors
    return divides and max(fact.right, fact.answer) > _LAST_TABLE


def _figures(number: int) -> int:
    """Count the digits that take any work: 300 has one, and 367 has three."""
    return len(str(number).replace("0", ""))


def _carries(first: int, second: int) -> int:
    """Count the tens and hundreds that are made in adding two numbers."""
    return sum(first % place + second % place >= place for place in (10, 100))


def _scalings() -> list[Fact]:
    by_ten = _products((*_TWO_DIGITS, *range(105, 1000, 35)), [10])
    return by_ten + _products(range(2, 100), [100])


def _scaling_difficulty(number: int) -> float:
    """The digits only move. A 0 among them makes it easy to lose count."""
    return 2.2 + 0.2 * len(str(number)) + 0.4 * ("0" in str(number))


def _unscaled(fact: Fact) -> int:
    return fact.left if fact.right in (10, 100) else fact.right


TIMES_10_100 = Kind(
    _topic(
        "times-10-100",
        N_("Multiplying by 10 and 100"),
        "34 × 100",
        partial(_is_a_product_with, factors=(10, 100)),
    ),
    _scalings,
    lambda fact: _scaling_difficulty(_unscaled(fact)),
)

DIVIDE_BY_10_100 = Kind(
    _topic(
        "divide-by-10-100",
        N_("Dividing by 10 and 100"),
        "3400 ÷ 100",
        partial(_is_a_division_by, divisors=(10, 100)),
    ),
    lambda: (Fact(fact.answer, Operation.DIVIDE, fact.right) for fact in _scalings()),
    lambda fact: 0.3 + _scaling_difficulty(fact.answer),
)

_TO_DOUBLE = (*_TWO_DIGITS, *range(105, 250, 5), *range(250, 501, 10))


def _doubling_difficulty(number: int) -> float:
    return 2.2 + 0.35 * _figures(number) + 0.5 * _carries(number, number)


DOUBLING = Kind(
    _topic("doubling", N_("Doubling"), "2 × 36", partial(_is_a_product_with, factors=(2,))),
    lambda: _products([2], _TO_DOUBLE),
    lambda fact: _doubling_difficulty(fact.answer // 2),
)

HALVING = Kind(
    _topic("halving", N_("Halving"), "72 ÷ 2", partial(_is_a_division_by, divisors=(2,))),
    lambda: (Fact(2 * number, Operation.DIVIDE, 2) for number in _TO_DOUBLE),
    lambda fact: 0.4 + _doubling_difficulty(fact.answer),
)


def _pairs_in_hundreds() -> Iterable[tuple[int, int]]:
    """Return the parts of three-digit sums, with as many from each pattern that is taught."""
    patterns = (
        (_THREE_DIGITS, range(100, 900, 100), 0),  # 367 + 200
        (_THREE_DIGITS, range(20, 100, 10), 1),  # 367 + 50
        (range(110, 900, 10), range(110, 900, 10), 1),  # 380 + 250
        (_THREE_DIGITS, (99, 101, 198, 199, 201, 299, 399), 2),  # 367 + 199
        (_THREE_DIGITS, range(111, 500), 0),  # 324 + 153
        (range(105, 600, 5), range(115, 400, 10), 1),  # 345 + 225
    )
    for firsts, seconds, most_carries in patterns:
        in_the_head = (
            (first, second)
            for first, second in _scattered(firsts, seconds)
            if first + second < 1000 and _carries(first, second) <= most_carries
        )
        yield from islice(in_the_head, _SUMS_OF_EACH_PATTERN)


def _scattered(firsts: Sequence[int], seconds: Sequence[int]) -> Iterable[tuple[int, int]]:
    """Yield every pair, one at a time, in an order in which any few are well spread."""
    count = len(firsts) * len(seconds)
    for step in range(count):
        first, second = divmod(step * _STRIDE % count, len(seconds))
        yield firsts[first], seconds[second]


def _is_in_hundreds(fact: Fact, operation: Operation) -> bool:
    return fact.operation is operation and fact.whole in _THREE_DIGITS and not fact.is_below_zero


def _hundreds_difficulty(fact: Fact) -> float:
    first, second = fact.parts
    return 2.4 + 0.45 * min(_figures(first), _figures(second)) + 0.45 * _carries(first, second)


ADDING_HUNDREDS = Kind(
    _topic(
        "adding-hundreds",
        N_("Adding three-digit numbers"),
        "380 + 250",
        partial(_is_in_hundreds, operation=Operation.ADD),
    ),
    lambda: (Fact(first, Operation.ADD, second) for first, second in _pairs_in_hundreds()),
    _hundreds_difficulty,
)

TAKING_HUNDREDS = Kind(
    _topic(
        "taking-hundreds",
        N_("Taking away three-digit numbers"),
        "630 − 250",
        partial(_is_in_hundreds, operation=Operation.SUBTRACT),
    ),
    lambda: (Fact(kept + gone, Operation.SUBTRACT, gone) for kept, gone in _pairs_in_hundreds()),
    lambda fact: 0.3 + _hundreds_difficulty(fact),
)


def _is_two_digits_times_one(fact: Fact) -> bool:
    return _is_a_product_with(fact, range(3, 10)) and max(fact.parts) in _TWO_DIGITS


def _two_digits_times_one() -> list[Fact]:
    """The harder tables get the smaller numbers, and whole tens."""
    by_easy_tables = _products(range(_TWO_DIGITS.start, 60), (3, 4, 5))
    by_hard_tables = _products((*range(_TWO_DIGITS.start, 27), *range(30, 100, 10)), (6, 7, 8, 9))
    return by_easy_tables + by_hard_tables


def _two_digits_difficulty(fact: Fact) -> float:
    small, big = sorted(fact.parts)
    carries = big % 10 * small >= 10
    return 1.4 + 0.4 * math.log(fact.answer) + 0.4 * _figures(big) + 0.4 * carries


TWO_DIGITS_TIMES_ONE = Kind(
    _topic("two-digits-times-one", N_("Two digits times one"), "23 × 4", _is_two_digits_times_one),
    _two_digits_times_one,
    _two_digits_difficulty,
)


def _across_and_below_zero() -> Iterable[Fact]:
    """Start within ten of zero, and move by up to twelve."""
    facts = (
        Fact(start, operation, move)
        for operation in _ADD_OR_TAKE
        for start in range(-10, 11)
        for move in range(1, 13)
    )
    return (fact for fact in facts if fact.is_below_zero)


def _below_zero_difficulty(fact: Fact) -> float:
    """Starting below zero is harder than only ending there, and moving by a negative is hardest."""
    return 2.0 + 0.5 * math.log(1 + fact.whole) + 0.3 * (fact.left < 0) + 0.8 * (fact.right < 0)


BELOW_ZERO = Kind(
    _topic("below-zero", N_("Numbers below zero"), "3 − 5", lambda fact: fact.is_below_zero),
    _across_and_below_zero,
    _below_zero_difficulty,
)

KINDS = (
    TIMES_10_100,
    DIVIDE_BY_10_100,
    DOUBLING,
    HALVING,
    ADDING_HUNDREDS,
    TAKING_HUNDREDS,
    TWO_DIGITS_TIMES_ONE,
    BELOW_ZERO,
)
"""In teaching order. A sum such as 2 × 100 is of the first that holds it."""


@lru_cache(20_000)
def kind_of(fact: Fact) -> Kind | None:
    """Return a sum's kind, or `None` for any other sum, such as 7 × 8."""
    if fact.operation in _ADD_OR_TAKE and fact.whole <= 100 and not fact.is_below_zero:
        return None  # Practice asks this of ten thousand such sums.
    return next((kind for kind in KINDS if kind.topic.holds(fact)), None)


def rated_by_kind(otherwise: Callable[[Fact], float]) -> Callable[[Fact], float]:
    """Return a family's measure of difficulty, which leaves each of these sums to its kind."""

    def difficulty(fact: Fact) -> float:
        kind = kind_of(fact)
        return kind.difficulty(fact) if kind else otherwise(fact)

    return difficulty
