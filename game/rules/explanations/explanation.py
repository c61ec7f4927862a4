"""What an explanation is, and the sentences that several kinds of sum share."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.explanations.pictures import Picture
from game.rules.facts import Fact
from game.rules.translatable import N_

FEW = 3
"""More jumps than this are too many to count reliably."""

SECOND_FRAME = 10
"""The first cell of the second ten-frame."""

_SECOND_ROW = 5


class Thing(Enum):
    """What a sentence can count."""

    FIVES = auto()
    TENS = auto()
    HUNDREDS = auto()
    PLACES = auto()


class Count(NamedTuple):
    """A number with its noun, such as "3 tens". Each language has its own plurals."""

    number: int
    thing: Thing


Value = int | str | Count | list[str]
"""What fills a placeholder. A list is left unjoined, since each language has its own comma."""


class Sentence(NamedTuple):
    """Some English with placeholders such as `{answer}`. It is translated before it is filled."""

    english: str
    values: Mapping[str, Value]


class Explanation(NamedTuple):
    """One way of thinking that answers a question, in words and as a picture."""

    method: str
    """The way's name in the code, such as "MAKE_TEN"."""
    sentences: list[Sentence]
    picture: Picture


def facing_cells(count: int) -> list[int]:
    """Return the cells for the second half of a double: the row below, or else the next frame."""
    first = _SECOND_ROW if count <= _SECOND_ROW else SECOND_FRAME
    return list(range(first, first + count))


def say(english: str, **values: Value) -> Sentence:
    return Sentence(english, values)


def solved(fact: Fact) -> str:
    """Write a sum with its answer."""
    return f"{fact} = {fact.answer}"


def joined(parts: Sequence[int]) -> str:
    """Write `40 + 7`."""
    return " + ".join(map(str, parts))


def added_up(parts: Sequence[int]) -> str:
    """Write `40 + 7 = 47`, or only the number if there is one part."""
    return f"{joined(parts)} = {sum(parts)}" if len(parts) > 1 else joined(parts)


def say_and_then(first: str, stop: int, answer: int) -> Sentence:
    """Say a first sum, which comes to `stop`, and the step from there to the answer."""
    if answer > stop:
        english = N_("{sum}, then {rest} more makes {answer}.")
    elif answer < 0:
        english = N_("{sum}, then {rest} less lands on {answer}.")
    else:
        english = N_("{sum}, then {rest} less leaves {answer}.")
    return say(english, sum=first, rest=abs(answer - stop), answer=answer)


def say_split(parts: Sequence[int]) -> Sentence:
    return say(N_("Split {whole} into {parts}."), whole=sum(parts), parts=joined(parts))


def say_so(easier: Fact, fact: Fact) -> Sentence:
    return say(N_("{easier}, so {sum}."), easier=solved(easier), sum=solved(fact))
