"""The ways of multiplying and dividing beyond the tables: move the digits, or split a number."""

from game.rules.explanations.explanation import (
    Count,
    Explanation,
    Thing,
    added_up,
    say,
    say_so,
    say_split,
    solved,
)
from game.rules.explanations.pictures import Branches, Groups, Shift, Strips
from game.rules.explanations.places import by_place, unit_of
from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES
from game.rules.translatable import N_

_MOST_COUNTERS = 30
"""Any more would be too small for the 10 or the 100 on each to be read."""


def move_the_digits(fact: Fact, asks_how_far: bool = False) -> Explanation:
    """Explain a sum whose second number is 10, 100 or 1000."""
    if fact.operation is Operation.MULTIPLY:
        english = N_("Each digit moves {places} to the left: {sum}.")
    else:
        english = N_("Each digit moves {places} to the right: {sum}.")
    places = Count(str(fact.right).count("0"), Thing.PLACES)
    sentences = [say(english, places=places, sum=solved(fact))]
    if fact.operation is Operation.MULTIPLY:
        sentences.append(say(N_("A zero holds each empty place.")))
    return Explanation("MOVE_THE_DIGITS", sentences, Shift(fact, asks_how_far))


def to_split(fact: Fact) -> list[Fact]:
    """Return the easier sums whose answers add up to this one: 70 ÷ 7 and 21 ÷ 7 for 91 ÷ 7."""
    if fact.operation is Operation.DIVIDE:
        return [fact._replace(left=part * fact.right) for part in by_place(fact.answer)]
    small, big = sorted((fact.left, fact.right))
    return [Fact(part, Operation.MULTIPLY, small) for part in by_place(big)]


def to_scale(fact: Fact) -> tuple[Fact, int]:
    """Return the small sum inside a round one, and its unit: 3 × 4 and 10 for 30 × 4."""
    unit = unit_of(fact.answer if fact.operation is Operation.DIVIDE else max(fact.parts))
    if fact.operation is Operation.MULTIPLY and fact.right > fact.left:
        return fact._replace(right=fact.right // unit), unit
    return fact._replace(left=fact.left // unit), unit


def split_or_scale(fact: Fact) -> Explanation:
    """Work on each place of the large number. A round number has only one."""
    parts = to_split(fact)
    if len(parts) == 1:
        return _scale(fact)
    by = parts[0].right
    pieces = [part.left for part in parts]
    is_dividing = fact.operation is Operation.DIVIDE
    if by == 2:
        english = N_("Halve each part: {sums}.") if is_dividing else N_("Double each part: {sums}.")
    elif is_dividing:
        english = N_("Divide each part: {sums}.")
    else:
        english = N_("Multiply each part: {sums}.")
    sentences = [
        say_split(pieces),
        say(english, sums=[solved(part) for part in parts]),
        say(N_("Then add: {sum}."), sum=added_up([part.answer for part in parts])),
    ]
    picture = Branches(parts) if is_dividing or by == 2 else Strips(pieces, by)
    return Explanation("SPLIT", sentences, picture)


def _scale(fact: Fact) -> Explanation:
    easier, unit = to_scale(fact)
    sentences = [say_so(easier, fact)]
    groups = to_split(fact)[0].right
    counters = easier.whole
    if counters <= _MOST_COUNTERS and groups in TABLES and unit <= 100:
        return Explanation("SCALE_UP", sentences, Groups(groups, counters // groups, worth=unit))
    return Explanation("SCALE_UP", sentences, Shift(Fact(easier.answer, Operation.MULTIPLY, unit)))
