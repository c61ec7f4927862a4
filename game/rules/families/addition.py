"""The family of additions."""

from game.rules.facts import Fact, Operation
from game.rules.families.beyond import ADDING_HUNDREDS, BELOW_ZERO, rated_by_kind
from game.rules.families.family import Family, Slip, Topic, any_fact
from game.rules.families.parts_and_wholes import (
    BONDS_TO_TEN,
    counting_slips,
    facts_within,
    in_lesson,
    part_and_whole_difficulty,
    within,
)
from game.rules.lessons import Lesson

_TOPICS = (
    BELOW_ZERO.topic,
    BONDS_TO_TEN,
    Topic(
        id="doubles",
        title="Doubles",
        example="7 + 7",
        level="doubles",
        holds=in_lesson(Lesson.DOUBLES, up_to=20),
    ),
    Topic(
        id="add-across-10",
        title="Adding across ten",
        example="8 + 5",
        level="over-ten",
        holds=in_lesson(Lesson.CROSSING_TEN),
    ),
    Topic(
        id="add-within-10",
        title="Adding within 10",
        example="4 + 3",
        level="within-10",
        holds=within(10),
    ),
    Topic(
        id="add-teens",
        title="Adding with teens",
        example="13 + 4",
        level="within-20",
        holds=within(20),
    ),
    Topic(
        id="add-ones",
        title="Adding ones to two digits",
        example="47 + 6",
        level="adding-ones",
        holds=in_lesson(Lesson.TWO_DIGITS_AND_ONE),
    ),
    Topic(
        id="add-carrying",
        title="Adding with carrying",
        example="38 + 27",
        level="carrying",
        holds=in_lesson(Lesson.REGROUPING),
    ),
    ADDING_HUNDREDS.topic,
    Topic(
        id="add-other",
        title="Adding larger numbers",
        example="34 + 25",
        level="within-100",
        holds=any_fact,
    ),
)


def _slips(fact: Fact) -> dict[int, Slip]:
    slips = counting_slips(fact)
    slips[abs(fact.left - fact.right)] = Slip.WRONG_SIGN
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
