"""The family of subtractions, which children call taking away."""

from game.rules.facts import Fact, Operation
from game.rules.families.beyond import BELOW_ZERO, TAKING_HUNDREDS, rated_by_kind
from game.rules.families.family import Family, Slip, Topic, any_fact
from game.rules.families.parts_and_wholes import (
    BONDS_TO_TEN,
    columns,
    counting_slips,
    facts_within,
    in_lesson,
    part_and_whole_difficulty,
    within,
)
from game.rules.lessons import Lesson
from game.rules.translatable import N_

_HARDER_THAN_ADDING = 0.3

_TOPICS = (
    BELOW_ZERO.topic,
    BONDS_TO_TEN,
    Topic(
        id="take-across-10",
        title=N_("Taking away across ten"),
        example="13 − 5",
        level="back-over-ten",
        holds=in_lesson(Lesson.CROSSING_TEN),
    ),
    Topic(
        id="take-within-10",
        title=N_("Taking away within 10"),
        example="7 − 3",
        level="within-10",
        holds=within(10),
    ),
    Topic(
        id="take-teens",
        title=N_("Taking away with teens"),
        example="17 − 4",
        level="subtraction",
        holds=within(20),
    ),
    Topic(
        id="take-ones",
        title=N_("Taking ones from two digits"),
        example="52 − 7",
        level="taking-ones",
        holds=in_lesson(Lesson.TWO_DIGITS_AND_ONE),
    ),
    Topic(
        id="take-exchanging",
        title=N_("Taking away with exchanging"),
        example="62 − 35",
        level="exchanging",
        holds=in_lesson(Lesson.REGROUPING),
    ),
    TAKING_HUNDREDS.topic,
    Topic(
        id="take-other",
        title=N_("Taking away larger numbers"),
        example="59 − 25",
        level="within-100",
        holds=any_fact,
    ),
)


def _slips(fact: Fact) -> dict[Slip, set[int]]:
    slips = counting_slips(fact)
    slips[Slip.WRONG_SIGN] = {fact.left + fact.right}
    if fact.left > 10 and not fact.is_below_zero:
        gaps = "".join(str(abs(above - below)) for above, below in columns(fact))
        slips[Slip.SMALLER_FROM_LARGER] = {int(gaps)}
    return slips


SUBTRACTION = Family(
    operation=Operation.SUBTRACT,
    inverse=Operation.ADD,
    commutes=False,
    signs="-−–—－",
    name="subtraction",
    facts=lambda bounds: facts_within(bounds, Operation.SUBTRACT),
    has_answer=any_fact,
    place=lambda fact: (fact.left, fact.right),
    topics=_TOPICS,
    difficulty=rated_by_kind(lambda fact: _HARDER_THAN_ADDING + part_and_whole_difficulty(fact)),
    slips=_slips,
)
