"""The Quiz's levels. They say which sums to ask, so the report and other games read them too."""

from collections.abc import Sequence
from typing import Any

from game.learning.star_map import PATH, SAME_SUMS, STRETCHES, stretch_of
from game.levels import Level, Shelf
from game.message import Message
from game.rules import GameName
from game.rules.facts import Fact, Lesson, Operation
from game.rules.families import FAMILIES
from game.rules.families.beyond import KINDS, Kind, kind_of
from game.rules.families.family import TABLES
from game.rules.questions import Question, read_question
from game.rules.quiz import QuizSettings
from game.system.tomlfile import Table, nearest

MOST_QUESTIONS = 25
"""How long a round may be."""
MOST_SUMS = 500
"""How many sums of their own a teacher may list."""

_ON_THE_MENU = ("classic", "practice", "tables-check")


def _read_settings(table: Table) -> QuizSettings:
    kinds = _kinds(table)
    operations = tuple(family.operation for family in FAMILIES if table.flag(family.name))
    settings = QuizSettings(
        questions=table.whole("questions", 1, MOST_QUESTIONS),
        smallest=table.whole("smallest", 0, 50),
        largest=table.whole("largest", 1, 100),
        operations=() if kinds else operations,
        kinds=kinds,
        lesson=table.choice("lesson", Lesson),
        practice=table.flag("practice"),
        adds_kinds_met=table.flag("widen"),
        retype=table.flag("retype"),
        tables=_tables(table),
        missing=table.flag("missing"),
        sums=_sums(table),
        time_limit=table.whole("seconds", 0, 600),
        is_tables_check=table.flag("check"),
    )
    if not (operations or kinds or settings.sums):
        table.refuse(FAMILIES[0].name, Message("true, since the other operations are false"))
    if not settings.has_facts:
        table.refuse(
            "largest", Message("a number that, with smallest and lesson, leaves a sum to ask")
        )
    return settings


def _tables(table: Table) -> tuple[int, ...]:
    listed = table.raw("tables")
    numbers: list[Any] = listed if isinstance(listed, list) else [listed]
    if not numbers or not all(type(number) is int and number in TABLES for number in numbers):
        table.refuse("tables", Message("a list of numbers from 1 to 12, such as [2, 5, 10]"))
    return tuple(dict.fromkeys(numbers))


def _kinds(table: Table) -> tuple[Kind, ...]:
    known = {kind.name: kind for kind in KINDS}
    listed = table.raw("kinds")
    names: list[Any] = listed if isinstance(listed, list) else [listed]
    if not all(isinstance(name, str) for name in names):
        table.refuse("kinds", Message('a list of names, such as ["doubling", "below-zero"]'))
    wanted = [name.strip().lower() for name in names]
    for name in wanted:
        if name not in known:
            guess = repr(nearest(name, known))
            problem = Message(
                "there is no kind {kind}; did you mean {nearest}? Give any of {kinds}",
                kind=repr(name[:60]),
                nearest=guess,
                kinds=", ".join(known),
            )
            table.complain("kinds", problem)
    return tuple(kind for kind in KINDS if kind.name in wanted)


def _sums(table: Table) -> tuple[Question, ...]:
    listed = table.raw("sums")
    if not isinstance(listed, list) or len(listed) > MOST_SUMS:
        table.refuse(
            "sums",
            Message('a list of up to {count}, such as ["7 + ? = 12", "6 x 8"]', count=MOST_SUMS),
        )
    questions = []
    for text in listed:
        try:
            questions.append(read_question(text if isinstance(text, str) else ""))
        except ValueError as error:
            table.complain(
                "sums",
                Message('"{text}" cannot be asked: {problem}', text=str(text)[:60], problem=error),
            )
    return tuple(dict.fromkeys(questions))


QUIZ_LEVELS = Shelf(
    game=GameName.QUIZ,
    read_settings=_read_settings,
    own_names=_ON_THE_MENU + PATH,
    only_on_the_map=frozenset(PATH),
)


def is_a_teachers(level: Level[QuizSettings]) -> bool:
    return bool(level.settings.sums) or level.name not in QUIZ_LEVELS.own_names


def stretch_for(level: str, facts: Sequence[Fact]) -> int:
    """Return the place of a level's stretch on the map.

    One that is not on the map, such as Practice, has the latest that a quarter of its facts reach.
    """
    stretch = stretch_of(SAME_SUMS.get(level, level))
    if stretch is not None:
        return stretch
    latest_first = sorted(map(_stretch_that_teaches, facts), reverse=True)
    return latest_first[len(facts) // 4]


def _stretch_that_teaches(fact: Fact) -> int:
    if kind_of(fact):
        return len(STRETCHES) - 1
    if fact.operation is Operation.DIVIDE:
        return 4
    if fact.operation is Operation.MULTIPLY:
        return 3
    if fact.whole > 20:
        return 2
    return 1 if fact.whole > 10 else 0
