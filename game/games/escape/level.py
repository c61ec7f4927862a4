"""The keys of an Escape level, and the values that they allow."""

import re
from dataclasses import dataclass

from game.levels import LONGEST_TITLE, Shelf
from game.message import Message
from game.rules import GameName
from game.rules.duel import DuelSettings, Habit, Throw
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, EscapeSettings, RoomSettings
from game.rules.numbers import read_whole_number
from game.rules.riddles import FEWEST_NUMBERS, Difficulty
from game.system.tomlfile import Table

# These bounds are what the screens have room for.
LONGEST_STORY = 140
MOST_ROOM_NUMBERS = 32


@dataclass(frozen=True)
class Place:
    """One room's part of the story."""

    title: str
    story: str


@dataclass(frozen=True)
class Story:
    """Escape's story. In each line, `{name}` stands for the player's name."""

    lobby: Place
    rooms: tuple[Place, ...]
    boss: Place
    """Its title is the boss's name."""
    escaped: str
    out_of_lives: str
    beaten: str


@dataclass(frozen=True)
class Castle:
    """All that a level holds."""

    rules: EscapeSettings
    story: Story


def _read_castle(table: Table) -> Castle:
    room_tables = [table.table("room").table(str(door)) for door in ROOM_DOORS]
    rooms: list[RoomSettings] = []
    for room_table in room_tables:
        rooms.append(_room(room_table, prizes_taken=[room.prize for room in rooms]))
    cheat_code = table.text("cheat_code", 12)
    if read_whole_number(cheat_code) in (*ROOM_DOORS, BOSS_DOOR):
        table.refuse("cheat_code", Message("a code that is not the number of a door"))
    boss = table.table("boss")
    ending = table.table("ending")
    settings = EscapeSettings(
        lives=table.whole("lives", 1, 9),
        life_per_miss=table.flag("life_per_miss"),
        hints=table.flag("hints"),
        cheat_code=cheat_code,
        rooms=tuple(rooms),
        duel=DuelSettings(
            boss.whole("rounds_to_win", 1, 5), boss.choice("habit", Habit), boss.flag("sums")
        ),
    )
    story = Story(
        lobby=_place(table.table("lobby")),
        rooms=tuple(_place(room_table) for room_table in room_tables),
        boss=_place(boss),
        escaped=_story_line(ending, "escaped"),
        out_of_lives=_story_line(ending, "out_of_lives"),
        beaten=_story_line(ending, "beaten"),
    )
    return Castle(settings, story)


def _room(table: Table, prizes_taken: list[Throw]) -> RoomSettings:
    minimum = table.whole("minimum", 0, 98)
    maximum = table.whole("maximum", minimum + 1, min(99, minimum + MOST_ROOM_NUMBERS - 1))
    prize = table.choice("prize", Throw)
    if prize in prizes_taken:
        table.refuse("prize", Message("a prize that no other room gives"))
    riddle = table.choice("riddle", Difficulty)
    room = RoomSettings(minimum, maximum, table.whole("tries", 1, 9), prize, riddle)
    if riddle is not Difficulty.NONE and len(room.numbers) < FEWEST_NUMBERS:
        table.refuse(
            "riddle",
            Message('"none" in a room of fewer than {count} numbers', count=FEWEST_NUMBERS),
        )
    return room


def _place(table: Table) -> Place:
    return Place(table.text("title", LONGEST_TITLE), _story_line(table, "story"))


def _story_line(table: Table, key: str) -> str:
    line = table.text(key, LONGEST_STORY)
    if set(re.findall(r"\{[^{}]*\}", line)) - {"{name}"}:
        table.refuse(key, Message("text whose only placeholder is {allowed}", allowed="{name}"))
    return line


LEVELS = Shelf(GameName.ESCAPE, _read_castle, ("classic", "riddles", "clever", "hard"))
