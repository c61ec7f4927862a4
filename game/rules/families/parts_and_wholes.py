"""What adding and taking away share, since both are about two parts that make a whole."""

import math
from collections.abc import Callable, Iterable

from game.rules.facts import Fact, Operation, facts_up_to
from game.rules.families.family import Bounds, Slip, Topic
from game.rules.lessons import Lesson
from game.rules.translatable import N_


def in_lesson(lesson: Lesson, up_to: int = 100) -> Callable[[Fact], bool]:
    """Return a topic's test for the facts of a lesson."""
    return lambda fact: fact.whole <= up_to and fact.belongs_to(lesson)


def within(largest: int) -> Callable[[Fact], bool]:
    """Return a topic's test for the facts with no number above `largest`."""
    return lambda fact: fact.whole <= largest


BONDS_TO_TEN = Topic(
    id="bonds-to-10",
    title=N_("Bonds to 10"),
    example="6 + 4",
    level="bonds-to-10",
    holds=in_lesson(Lesson.BONDS_TO_TEN),
)


def facts_within(bounds: Bounds, operation: Operation) -> Iterable[Fact]:
    """Return the facts whose three numbers are all within the bounds."""
    facts = facts_up_to(bounds.largest, operation)
    if bounds.smallest == 0:
        return facts
    return (fact for fact in facts if min(fact.parts) >= bounds.smallest)


def part_and_whole_difficulty(fact: Fact) -> float:
    """Return how hard it is to join a fact's two parts.

    Larger numbers are harder, but the step from 2 to 12 matters more than that from 52 to 62.
    A logarithm grows in just that way.
    """
    small, big = sorted(fact.parts)
    if big >= 20 and small % 10 == 0 and big % 10 == 0:
        return 0.8 + 0.5 * math.log(fact.whole / 10)  # 30 + 40 is only 3 + 4, in tens.
    difficulty = 0.5 * math.log(1 + small) + 0.5 * math.log(1 + fact.whole)
    if small % 10 + big % 10 > 10:
        difficulty += 0.4  # Crossing a ten is a step of its own.
    if small == big:
        difficulty -= 0.5  # Doubles are learnt by heart.
    return difficulty - 0.8  # This brings the easiest sums down to about 0.


def counting_slips(fact: Fact) -> dict[Slip, set[int]]:
    """Return the answers of a child who has miscounted the ones or the tens."""
    return {
        Slip.OFF_BY_ONE: {fact.answer - 1, fact.answer + 1},
        Slip.OFF_BY_TEN: {fact.answer - 10, fact.answer + 10},
    }


def columns(fact: Fact) -> list[tuple[int, int]]:
    """Return the digits as they stand in a written sum: (3, 2) and (8, 7) for 38 + 27."""
    width = len(str(max(fact.left, fact.right)))
    top, bottom = (f"{number:0{width}}" for number in (fact.left, fact.right))
    return [(int(above), int(below)) for above, below in zip(top, bottom, strict=True)]
