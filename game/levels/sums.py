"""The Quiz's levels. They say which sums to ask, so the report and other games read them too."""

from game.levels import Shelf
from game.rules import GameName
from game.rules.facts import LARGEST, Lesson
from game.rules.families import FAMILIES
from game.rules.quiz import QuizSettings
from game.tomlfile import Table


def _read_settings(table: Table) -> QuizSettings:
    settings = QuizSettings(
        questions=table.whole("questions", 1, 20),
        smallest=table.whole("smallest", 0, LARGEST // 2),
        largest=table.whole("largest", 1, LARGEST),
        operations=tuple(family.operation for family in FAMILIES if table.flag(family.name)),
        lesson=table.choice("lesson", Lesson),
        practice=table.flag("practice"),
        retype=table.flag("retype"),
    )
    if not settings.operations:
        first, *others = (family.name for family in FAMILIES)
        table.refuse(first, f"true, since {' and '.join(others)} is false")
    if not settings.facts:
        table.refuse("largest", "a number that, with smallest and lesson, leaves a sum to ask")
    return settings


QUIZ_LEVELS = Shelf(
    GameName.QUIZ,
    _read_settings,
    ("classic", "practice", "bonds-to-10", "crossing-ten", "doubles", "subtraction", "within-10"),
)
