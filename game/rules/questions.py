"""A question is a fact with one number hidden, so `8 + ? = 13` is still the fact 8 + 5."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from game.message import Message
from game.rules.facts import Fact, Operation, after_a_sign
from game.rules.families import FAMILIES, FAMILY_FOR, family_of
from game.rules.numbers import read_whole_number

LARGEST_NUMBER = 10_000
"""No number in a sum that a teacher writes is further from 0."""

_LONGEST_TEXT = 100
_BLANKS = ("?", "_", "□")
# Translators: this and the next few say why a sum that a teacher typed cannot be asked.
_NO_ANSWER = Message("it has no single answer that is a whole number")
_NOT_BELOW_ZERO = Message("only adding and taking away can go below zero")

_OPERATIONS = {sign: family.operation for family in FAMILIES for sign in family.signs}
_SIGN = f"[{re.escape(''.join(_OPERATIONS))}]"
_MINUS = f"[{re.escape(FAMILY_FOR[Operation.SUBTRACT].signs)}]"
# A number's own minus touches it, and no other minus: "5 -- 3" and "5--3" may only be long dashes.
_NUMBER = rf"(?:(?<!{_MINUS}){_MINUS})?\d(?:[\d,.\s]*\d)?|[,.]\d+"
# A term is a number or a blank. A sum is two terms with a sign between, and perhaps "= term".
_TERM = rf"{_NUMBER}|\(\s*(?:{_NUMBER})\s*\)|[?_□]"
_SIGN_AFTER_A_TERM = re.compile(rf"[\d)?_□]\s*{_SIGN}")
_SUM = re.compile(rf"\s*({_TERM})\s*({_SIGN})\s*({_TERM})\s*(?:=\s*({_TERM})?\s*)?")


class Hidden(IntEnum):
    """Which of a sum's three numbers is asked for. The value is its place, counting from 0."""

    LEFT = 0
    RIGHT = 1
    RESULT = 2


class Question(NamedTuple):
    """A fact as it is asked. `str(question)` is its text, such as `8 + ? = 13`."""

    fact: Fact
    hidden: Hidden = Hidden.RESULT

    def __str__(self) -> str:
        left, right, result = self._numbers
        shown = [str(left), after_a_sign(right), str(result)]
        shown[self.hidden] = "?"
        return f"{shown[0]} {self.fact.operation} {shown[1]} = {shown[2]}"

    @property
    def answer(self) -> int:
        """The hidden number."""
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
    def asks_how_many_more(self) -> bool:
        return self.fact.operation is Operation.ADD and self.hidden is not Hidden.RESULT

    @property
    def asks_how_many_went(self) -> bool:
        return self.fact.operation is Operation.SUBTRACT and self.hidden is Hidden.RIGHT

    @property
    def lacks_a_factor(self) -> bool:
        return self.fact.operation is Operation.MULTIPLY and self.hidden is not Hidden.RESULT

    @property
    def _numbers(self) -> tuple[int, int, int]:
        return self.fact.left, self.fact.right, self.fact.answer


def any_below_zero(questions: Iterable[Question]) -> bool:
    """Tell whether a game on these sums needs a minus key.

    It has one from start to end, or the key's coming would tell that an answer is negative.
    """
    return any(question.fact.is_below_zero for question in questions)


def related_facts(fact: Fact) -> list[Fact]:
    """Return the other sums that are made of the same three numbers.

    One such as `5 - (-4)` is left out: a child who can do `-4 + 9` has not been taught it yet.
    """
    others = (Question(fact, hidden).backwards for hidden in (Hidden.LEFT, Hidden.RIGHT))
    return [
        other
        for other in dict.fromkeys(others)
        if other.right >= 0 and family_of(other).has_answer(other)
    ]


def has_an_operation(text: str) -> bool:
    """Tell a try at a sum from a lone number. A number's own minus is no operation."""
    return bool(_SIGN_AFTER_A_TERM.search(text))


def read_question(text: str) -> Question:
    """Read `7 + ? = 12`, `-4 + 9` or `42 / 7 = 6`. Raise `ValueError` with the reason."""
    operation, numbers = _read_sum(text)
    if numbers.count(None) > 1:
        raise ValueError(Message("more than one number is missing"))
    hidden = Hidden(numbers.index(None)) if None in numbers else Hidden.RESULT

    # Find the hidden number by working backwards. Until then, 0 stands in for it.
    left, right, result = (number or 0 for number in numbers)
    if min(left, right, result) < 0 and operation not in (Operation.ADD, Operation.SUBTRACT):
        raise ValueError(_NOT_BELOW_ZERO)
    solving = _solving(operation, hidden, left, right, result)
    if not family_of(solving).has_answer(solving):
        raise ValueError(_NO_ANSWER)
    if hidden is Hidden.LEFT:
        left = solving.answer
    elif hidden is Hidden.RIGHT:
        right = solving.answer

    # Then check it forwards. Working backwards gives 0 for `? ÷ 0 = 5`, but 0 ÷ 0 is no sum.
    fact = Fact(left, operation, right)
    if not family_of(fact).has_answer(fact):
        raise ValueError(_NO_ANSWER)
    if numbers[Hidden.RESULT] is not None and result != fact.answer:
        # Translators: the teacher gave a wrong answer. Such as "6 × 7 is 42".
        raise ValueError(Message("{sum} is {answer}", sum=fact, answer=fact.answer))
    if solving.answer > LARGEST_NUMBER:
        raise ValueError(Message("its answer is more than {most}", most=LARGEST_NUMBER))
    if solving.answer < -LARGEST_NUMBER:
        raise ValueError(Message("its answer is less than {least}", least=-LARGEST_NUMBER))
    return Question(fact, hidden)


def _read_sum(text: str) -> tuple[Operation, list[int | None]]:
    """Return a sum's operation and its three numbers, with `None` for each that is missing."""
    match = _SUM.fullmatch(text) if len(text) <= _LONGEST_TEXT else None
    if match is None:
        raise ValueError(
            Message('it is not one sum, such as "7 + 5", "6 x 8", "-4 + 9" or "7 + ? = 12"')
        )
    left, sign, right, result = match.groups(default="?")
    return _OPERATIONS[sign], [_read_term(term) for term in (left, right, result)]


def _read_term(term: str) -> int | None:
    if term.strip() in _BLANKS:
        return None
    number = read_whole_number(re.sub(_MINUS, "-", term.strip("()")))
    if number is None or abs(number) > LARGEST_NUMBER:
        raise ValueError(
            Message(
                "{text} is not a whole number from {least} to {most}",
                text=term.strip(),
                least=-LARGEST_NUMBER,
                most=LARGEST_NUMBER,
            )
        )
    return number


def _solving(operation: Operation, hidden: Hidden, left: int, right: int, result: int) -> Fact:
    """Return the plain sum whose answer is the hidden number, which is itself not used."""
    family = FAMILY_FOR[operation]
    match hidden:
        case Hidden.RESULT:
            return Fact(left, operation, right)
        case Hidden.LEFT:  # ? - 5 = 8 is 8 + 5.
            return Fact(result, family.inverse, right)
        case Hidden.RIGHT if family.commutes:  # 8 + ? = 13 is 13 - 8.
            return Fact(result, family.inverse, left)
        case Hidden.RIGHT:  # 13 - ? = 8 is 13 - 8.
            return Fact(left, operation, result)
