"""The keys of each game's level file, and the values that they allow."""

import re

from game.levels.model import EscapeLevel, GuessLevel, Heading, Place, QuizLevel, Story
from game.rules.duel import DuelSettings, Habit, Throw
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, EscapeSettings, RoomSettings
from game.rules.facts import LARGEST, Lesson, Operation
from game.rules.guess import FARTHEST, GuessSettings, Limit, Scoring
from game.rules.numbers import read_whole_number
from game.rules.quiz import QuizSettings
from game.tomlfile import Table

# These bounds are what the screens have room for.
LONGEST_TITLE = 24
LONGEST_STORY = 140
MOST_ROOM_NUMBERS = 32


def guess_level(heading: Heading, table: Table) -> GuessLevel:
    minimum = table.whole("minimum", -FARTHEST, FARTHEST - 1)
    points = table.table("points")
    settings = GuessSettings(
        minimum=minimum,
        maximum=table.whole("maximum", minimum + 1, FARTHEST),
        limit=table.choice("limit", Limit),
        spare_guesses=table.whole("spare_guesses", 0, 20),
        scoring=Scoring(
            per_doubling=points.whole("per_doubling", 1, 1000),
            first_guess=points.whole("first_guess", 1, 10_000),
            instant=points.whole("instant", 1, 10_000),
            half_after_seconds=points.whole("half_after_seconds", 1, 3600),
        ),
    )
    return GuessLevel(heading, settings)


def escape_level(heading: Heading, table: Table) -> EscapeLevel:
    room_tables = [table.table("room").table(str(door)) for door in ROOM_DOORS]
    rooms: list[RoomSettings] = []
    for room_table in room_tables:
        rooms.append(_room(room_table, prizes_taken=[room.prize for room in rooms]))
    cheat_code = table.text("cheat_code", 12)
    if read_whole_number(cheat_code) in (*ROOM_DOORS, BOSS_DOOR):
        table.refuse("cheat_code", "a code that is not the number of a door")
    boss, ending = table.table("boss"), table.table("ending")
    settings = EscapeSettings(
        lives=table.whole("lives", 1, 9),
        life_per_miss=table.flag("life_per_miss"),
        hints=table.flag("hints"),
        cheat_code=cheat_code,
        rooms=tuple(rooms),
        duel=DuelSettings(boss.whole("rounds_to_win", 1, 5), boss.choice("habit", Habit)),
    )
    story = Story(
        lobby=_place(table.table("lobby")),
        rooms=tuple(_place(room_table) for room_table in room_tables),
        boss=_place(boss),
        escaped=_story_line(ending, "escaped"),
        out_of_lives=_story_line(ending, "out_of_lives"),
        beaten=_story_line(ending, "beaten"),
    )
    return EscapeLevel(heading, settings, story)


def quiz_level(heading: Heading, table: Table) -> QuizLevel:
    switches = {Operation.ADD: "addition", Operation.SUBTRACT: "subtraction"}
    settings = QuizSettings(
        questions=table.whole("questions", 1, 20),
        smallest=table.whole("smallest", 0, LARGEST // 2),
        largest=table.whole("largest", 1, LARGEST),
        operations=tuple(operation for operation, key in switches.items() if table.flag(key)),
        lesson=table.choice("lesson", Lesson),
        practice=table.flag("practice"),
        retype=table.flag("retype"),
    )
    if not settings.operations:
        table.refuse("addition", "true, since subtraction is false")
    if not settings.facts:
        table.refuse("largest", "a number that, with smallest and lesson, leaves a sum to ask")
    return QuizLevel(heading, settings)


def _room(table: Table, prizes_taken: list[Throw]) -> RoomSettings:
    minimum = table.whole("minimum", 0, 98)
    maximum = table.whole("maximum", minimum + 1, min(99, minimum + MOST_ROOM_NUMBERS - 1))
    prize = table.choice("prize", Throw)
    if prize in prizes_taken:
        table.refuse("prize", "a prize that no other room gives")
    return RoomSettings(minimum, maximum, table.whole("tries", 1, 9), prize)


def _place(table: Table) -> Place:
    return Place(table.text("title", LONGEST_TITLE), _story_line(table, "story"))


def _story_line(table: Table, key: str) -> str:
    line = table.text(key, LONGEST_STORY)
    if set(re.findall(r"\{[^{}]*\}", line)) - {"{name}"}:
        table.refuse(key, "text whose only placeholder is {name}")
    return line
