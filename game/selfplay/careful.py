"""A careful player of Escape, who sees only what a child at the screen sees."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.duel import Round, Throw
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, EscapeGame, Pick, Room
from game.rules.facts import Fact
from game.rules.guess import middle
from game.rules.riddles import numbers_left


@dataclass(frozen=True)
class Entered:
    """The player went through a door."""

    door: int


@dataclass(frozen=True)
class Picked:
    """The player picked a number in a room."""

    number: int
    outcome: Pick


@dataclass(frozen=True)
class Solved:
    """The player answered the boss's sum, which rules out one of his throws."""

    fact: Fact
    ruled_out: Throw | None


Move = Entered | Picked | Solved | Round
"""One thing that the player did. A `Round` is a throw against the boss."""


def play_carefully(game: EscapeGame) -> Iterator[Move]:
    """Play to the end, yielding after each move. No number is repeated, nor any won room."""
    for door in ROOM_DOORS:
        while not game.over and not game.has_won_room(door):
            yield from _try_room(game, door)
    if not game.over:
        yield from _fight_boss(game)


def _try_room(game: EscapeGame, door: int) -> Iterator[Move]:
    """Go into a room, and pick numbers until it is won or lost."""
    game.enter(door)
    yield Entered(door)
    while game.room is not None and not game.room.over and not game.over:
        number = _next_number(game.room)
        outcome = game.pick(number)
        yield Picked(number, outcome)


def _fight_boss(game: EscapeGame) -> Iterator[Move]:
    game.enter(BOSS_DOOR)
    yield Entered(BOSS_DOOR)
    throw = Throw.ROCK
    while game.duel is not None and not game.over:
        duel = game.duel
        if fact := duel.sum_to_solve:
            duel.answer(fact.answer)
            yield Solved(fact, duel.ruled_out)
        if duel.ruled_out:
            throw = duel.ruled_out.beats  # The only throw that could beat this will not come.
        played = game.throw(throw)
        yield played
        # This beats a boss who throws in order, and is as good as any against one who does not.
        throw = played.boss.beats


def _next_number(room: Room) -> int:
    """Return what the clues leave, the middle of what hints leave, or the next untried number."""
    if room.clues:
        return numbers_left(room.clues, room.settings.numbers)[0]
    number = middle(room.low, room.high)
    while number in room.misses:
        number = number + 1 if number < room.high else room.low
    return number
