"""A fact is one sum, such as `13 + 4`. It is only a value: two numbers and a sign.

How a fact is taught, how hard it is and what goes wrong with it are in `game.rules.families`.
"""

import operator
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.rules.lessons import Lesson

__all__ = ["LARGEST", "Fact", "Lesson", "Operation", "all_facts", "facts_up_to"]

LARGEST = 20
"""No number in a sum of the classic Quiz is larger than this."""


class Operation(StrEnum):
    """A sign, and the function that it stands for: `Operation.ADD.apply(2, 3)` is 5."""

    apply: Callable[[int, int], int]

    ADD = "+", operator.add
    SUBTRACT = "-", operator.sub
    MULTIPLY = "×", operator.mul
    DIVIDE = "÷", operator.floordiv

    def __new__(cls, sign: str, apply: Callable[[int, int], int]) -> "Operation":
        """Make a member from one of the pairs above. Its value is the sign alone."""
        member = str.__new__(cls, sign)
        member._value_ = sign
        member.apply = apply
        return member


class Fact(NamedTuple):
    """One sum. `str(fact)` is its question, such as `13 + 4`."""

    left: int
    operation: Operation
    right: int

    def __str__(self) -> str:
        return f"{self.left} {self.operation} {after_a_sign(self.right)}"

    @property
    def answer(self) -> int:
        return self.operation.apply(self.left, self.right)

    @property
    def is_below_zero(self) -> bool:
        """Whether any of its three numbers is negative, as in `3 - 5` and `-4 + 9`."""
        return self.left < 0 or self.right < 0 or self.answer < 0

    @property
    def whole(self) -> int:
        """The number that the other two make: 13 in both `8 + 5` and `13 - 5`.

        Below zero it is a distance on the number line: in `3 - 5`, 3 and 2 make the jump of 5.
        """
        if self.is_below_zero:
            return max(self._distances)
        return max(self.left, self.answer)

    @property
    def parts(self) -> tuple[int, int]:
        """The two numbers that make the whole: 8 and 5 in both `8 + 5` and `13 - 5`."""
        if self.is_below_zero:
            shortest, middle, _whole = sorted(self._distances)
            return shortest, middle
        answer = self.answer
        if answer >= self.left:
            return self.left, self.right
        return answer, self.right

    def belongs_to(self, lesson: Lesson) -> bool:
        """Tell whether a lesson, such as the doubles, teaches this fact."""
        if self.is_below_zero:
            return lesson is Lesson.ALL
        first, second = self.parts
        return lesson.covers(first, second, self.whole)

    @property
    def _distances(self) -> tuple[int, int, int]:
        return abs(self.left), abs(self.right), abs(self.answer)


def after_a_sign(number: int) -> str:
    """Write a sum's second number. A negative one has brackets, as in `5 + (-3)`."""
    return f"({number})" if number < 0 else str(number)


@cache
def facts_up_to(largest: int, operation: Operation) -> tuple[Fact, ...]:
    """Return an operation's facts whose operands and answer are all from 0 to `largest`."""
    numbers = range(largest + 1)
    return tuple(
        Fact(left, operation, right)
        for left in numbers
        for right in numbers
        if operation.apply(left, right) in numbers
    )


def all_facts() -> tuple[Fact, ...]:
    """Return the classic Quiz's 462 additions and subtractions."""
    return facts_up_to(LARGEST, Operation.ADD) + facts_up_to(LARGEST, Operation.SUBTRACT)
