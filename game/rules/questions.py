"""A question is a fact with one number hidden, so `8 + ? = 13` is still the fact 8 + 5."""

import re
from enum import IntEnum
from typing import NamedTuple

from game.rules.facts import Fact, Operation
from game.rules.families import FAMILIES, family_of
from game.rules.numbers import read_whole_number

LARGEST_NUMBER = 10_000

_OPERATIONS = {sign: family.operation for family in FAMILIES for sign in family.signs}
_SIGN = f"[{re.escape(''.join(_OPERATIONS))}]"
_TERM = r"[\d,.\s]*[\d?_□]"
_SUM = re.compile(rf"\s*({_TERM})\s*({_SIGN})\s*({_TERM})\s*(?:=\s*({_TERM})?\s*)?")


class Hidden(IntEnum):
    """The value is the number's place in the sum."""

    LEFT = 0
    RIGHT = 1
    RESULT = 2


class Question(NamedTuple):
    """`str(question)` is what is asked, such as `8 + ? = 13`."""

    fact: Fact
    hidden: Hidden = Hidden.RESULT

    def __str__(self) -> str:
        shown = [str(number) for number in self._numbers]
        shown[self.hidden] = "?"
        return f"{shown[0]} {self.fact.operation} {shown[1]} = {shown[2]}"

    @property
    def answer(self) -> int:
        return self._numbers[self.hidden]

    @property
    def short(self) -> str:
        """The question without a closing `= ?`."""
        return str(self).removesuffix(" = ?")

    @property
    def backwards(self) -> Fact:
        """The plain sum that finds the hidden number: `13 - 8` for `8 + ? = 13`."""
        return _solving(self.fact.operation, self.hidden, *self._numbers)

    @property
    def _numbers(self) -> tuple[int, int, int]:
        return self.fact.left, self.fact.right, self.fact.answer


def related_facts(fact: Fact) -> list[Fact]:
    """Return the other sums that are made of the same three numbers."""
    others = (Question(fact, hidden).backwards for hidden in (Hidden.LEFT, Hidden.RIGHT))
    return [other for other in dict.fromkeys(others) if family_of(other).has_answer(other)]


def read_question(text: str) -> Question:
    """Read `7 + ? = 12`, `13 x 4` or `42 / 7 = 6`. Raise `ValueError` with the reason."""
    parts = _SUM.fullmatch(text[:100])
    if not parts or len(text) > 100:
        raise ValueError('it is not one sum, such as "7 + 5", "6 x 8" or "7 + ? = 12"')
    operation = _OPERATIONS[parts[2]]
    numbers = [_read_term(term or "?") for term in (parts[1], parts[3], parts[4])]
    if numbers.count(None) > 1:
        raise ValueError("more than one number is missing")
    hidden = Hidden(numbers.index(None)) if None in numbers else Hidden.RESULT
    left, right, result = (number or 0 for number in numbers)
    solving = _solving(operation, hidden, left, right, result)
    if not family_of(solving).has_answer(solving):
        raise ValueError("it has no single answer that is a whole number from 0 up")
    fact = Fact(
        solving.answer if hidden is Hidden.LEFT else left,
        operation,
        solving.answer if hidden is Hidden.RIGHT else right,
    )
    if not family_of(fact).has_answer(fact):
        raise ValueError("it has no single answer that is a whole number from 0 up")
    if numbers[2] not in (None, fact.answer):
        raise ValueError(f"{fact} is {fact.answer:,}")
    if solving.answer > LARGEST_NUMBER:
        raise ValueError(f"its answer is more than {LARGEST_NUMBER:,}")
    return Question(fact, hidden)


def _read_term(term: str) -> int | None:
    if term.strip() in ("?", "_", "□"):
        return None
    number = read_whole_number(term)
    if number is None or number > LARGEST_NUMBER:
        raise ValueError(f"{term.strip()} is not a whole number from 0 to {LARGEST_NUMBER:,}")
    return number


def _solving(operation: Operation, hidden: Hidden, left: int, right: int, result: int) -> Fact:
    family = family_of(Fact(left, operation, right))
    match hidden:
        case Hidden.RESULT:
            return Fact(left, operation, right)
        case Hidden.LEFT:
            return Fact(result, family.inverse, right)
        case Hidden.RIGHT if family.commutes:
            return Fact(result, family.inverse, left)
        case Hidden.RIGHT:
            return Fact(left, operation, result)
