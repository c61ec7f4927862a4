"""The family of additions."""

from game.rules.facts import Fact, Operation
from game.rules.families.beyond import ADDING_HUNDREDS, BELOW_ZERO, rated_by_kind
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

_TOPICS = (
    BELOW_ZERO.topic,
    BONDS_TO_TEN,
    Topic(
        id="doubles",
        title=N_("Doubles"),
        example="7 + 7",
        level="doubles",
        holds=in_lesson(Lesson.DOUBLES, up_to=20),
    ),
    Topic(
        id="add-across-10",
        title=N_("Adding across ten"),
        example="8 + 5",
        level="over-ten",
        holds=in_lesson(Lesson.CROSSING_TEN),
    ),
    Topic(
        id="add-within-10",
        title=N_("Adding within 10"),
        example="4 + 3",
        level="within-10",
        holds=within(10),
    ),
    Topic(
        id="add-teens",
        title=N_("Adding with teens"),
        example="13 + 4",
        level="within-20",
        holds=within(20),
    ),
    Topic(
        id="add-ones",
        title=N_("Adding ones to two digits"),
        example="47 + 6",
        level="adding-ones",
        holds=in_lesson(Lesson.TWO_DIGITS_AND_ONE),
    ),
    Topic(
        id="add-carrying",
        title=N_("Adding with carrying"),
        example="38 + 27",
        level="carrying",
        holds=in_lesson(Lesson.REGROUPING),
    ),
    ADDING_HUNDREDS.topic,
    Topic(
        id="add-other",
        title=N_("Adding larger numbers"),
        example="34 + 25",
        level="within-100",
        holds=any_fact,
    ),
)


def _without_carrying(fact: Fact) -> set[int]:
    """Return what 38 + 27 comes to if the ten is dropped, 55, or is written down in full, 515."""
    first, *others = (above + below for above, below in columns(fact))
    dropped = int("".join(map(str, [first, *(total % 10 for total in others)])))
    in_full = int("".join(map(str, [first, *others])))
    return {dropped, in_full}


def _slips(fact: Fact) -> dict[Slip, set[int]]:
    slips = counting_slips(fact)
    slips[Slip.WRONG_SIGN] = {abs(fact.left - fact.right)}
    if max(fact.parts) > 10 and not fact.is_below_zero:
        slips[Slip.FORGETS_TO_CARRY] = _without_carrying(fact)
    return slips


ADDITION = Family(
    operation=Operation.ADD,
    inverse=Operation.SUBTRACT,
    commutes=True,
    signs="+＋",
    name="addition",
    facts=lambda bounds: facts_within(bounds, Operation.ADD),
    has_answer=any_fact,
    place=lambda fact: (fact.left, fact.right),
    topics=_TOPICS,
    difficulty=rated_by_kind(part_and_whole_difficulty),
    slips=_slips,
)
