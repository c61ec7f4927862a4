"""A fact is one sum. A lesson is a group of facts."""

import operator
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

LARGEST = 20


class Operation(StrEnum):
    """A sign, and its arithmetic. The rest of what belongs to it is in `game.rules.families`."""

    apply: Callable[[int, int], int]

    ADD = "+", operator.add
    SUBTRACT = "-", operator.sub
    MULTIPLY = "×", operator.mul
    DIVIDE = "÷", operator.floordiv

    def __new__(cls, sign: str, apply: Callable[[int, int], int]) -> "Operation":
        member = str.__new__(cls, sign)
        member._value_ = sign
        member.apply = apply
        return member


class Lesson(StrEnum):
    """A group of facts that one way of thinking solves."""

    ALL = "all"
    BONDS_TO_TEN = "bonds-to-10"
    DOUBLES = "doubles"
    CROSSING_TEN = "crossing-ten"
    TEENS = "teens"
    NEAR_DOUBLES = "near-doubles"
    BONDS_TO_TWENTY = "bonds-to-20"
    TENS = "tens"
    TWO_DIGITS_AND_ONE = "two-digits-and-one"
    TWO_DIGITS = "two-digits"
    REGROUPING = "regrouping"
    BONDS_TO_HUNDRED = "bonds-to-100"


class Fact(NamedTuple):
    """One sum. `str(fact)` is its question, such as `13 + 4`."""

    left: int
    operation: Operation
    right: int

    def __str__(self) -> str:
        return f"{self.left} {self.operation} {self.right}"

    @property
    def answer(self) -> int:
        return self.operation.apply(self.left, self.right)

    @property
    def whole(self) -> int:
        """The largest of the three numbers: 13 in both `8 + 5` and `13 - 5`."""
        return max(self.left, self.answer)

    @property
    def parts(self) -> tuple[int, int]:
        """The two numbers that make the whole: 8 and 5 in both `8 + 5` and `13 - 5`."""
        return self.left if self.whole == self.answer else self.answer, self.right

    def belongs_to(self, lesson: Lesson) -> bool:
        first, second = self.parts
        match lesson:
            case Lesson.ALL:
                return True
            case Lesson.BONDS_TO_TEN:
                return self.whole == 10
            case Lesson.DOUBLES:
                return first == second != 0
            case Lesson.CROSSING_TEN:
                return max(first, second) < 10 < self.whole
            case Lesson.TEENS:
                return 10 < self.whole <= 20 and max(first, second) >= 10
            case Lesson.NEAR_DOUBLES:
                return abs(first - second) == 1
            case Lesson.BONDS_TO_TWENTY:
                return self.whole == 20
            case Lesson.TENS:
                return first % 10 == second % 10 == 0
            case Lesson.TWO_DIGITS_AND_ONE:
                return second < 10 and self.whole > 20
            case Lesson.TWO_DIGITS:
                return min(first, second) >= 10 and first % 10 + second % 10 < 10
            case Lesson.REGROUPING:
                return min(first, second) >= 10 and first % 10 + second % 10 >= 10
            case Lesson.BONDS_TO_HUNDRED:
                return self.whole == 100


@cache
def facts_up_to(largest: int, operation: Operation) -> tuple[Fact, ...]:
    """Return an operation's facts whose operands and answer are all from 0 to `largest`."""
    numbers, apply = range(largest + 1), operation.apply
    return tuple(Fact(a, operation, b) for a in numbers for b in numbers if apply(a, b) in numbers)


def all_facts() -> tuple[Fact, ...]:
    """Return the classic Quiz's 462 additions and subtractions."""
    return facts_up_to(LARGEST, Operation.ADD) + facts_up_to(LARGEST, Operation.SUBTRACT)
