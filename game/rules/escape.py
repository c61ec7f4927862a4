"""Escape: win three items in three rooms, then beat the boss behind the fourth door."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from game.rules import IllegalMoveError
from game.rules.duel import Duel, DuelSettings, Round, Throw
from game.rules.guess import Reply, compare, narrow
from game.rules.riddles import Difficulty, make_riddle
from game.rules.stopwatch import Clock, Stopwatch

ROOM_DOORS = (1, 2, 3)
BOSS_DOOR = 4


@dataclass(frozen=True)
class RoomSettings:
    minimum: int
    maximum: int
    tries: int
    prize: Throw
    riddle: Difficulty = Difficulty.NONE

    @property
    def numbers(self) -> range:
        return range(self.minimum, self.maximum + 1)


@dataclass(frozen=True)
class EscapeSettings:
    lives: int
    life_per_miss: bool
    """Charge a life for every miss, in place of one for a lost room."""
    hints: bool
    """Say whether a miss was too high or too low."""
    cheat_code: str
    rooms: tuple[RoomSettings, ...]
    duel: DuelSettings


class Entry(Enum):
    """What lies behind a chosen door."""

    ROOM = auto()
    DUEL = auto()
    LOCKED = auto()
    NO_SUCH_DOOR = auto()


class Pick(Enum):
    """What came of choosing a number in a room."""

    OUT_OF_RANGE = auto()
    MISS = auto()
    ROOM_LOST = auto()
    PRIZE = auto()
    FOUND_AGAIN = auto()


class Room:
    """One hidden number and the tries spent on it. Only hints move `low` and `high`."""

    def __init__(self, door: int, settings: RoomSettings, rng: Random) -> None:
        self.door = door
        self.settings = settings
        self.secret = rng.choice(settings.numbers)
        self.clues = make_riddle(self.secret, settings.numbers, settings.riddle, rng)
        self.low, self.high = settings.minimum, settings.maximum
        self.misses: list[int] = []
        self.hint: Reply | None = None
        """Whether the last miss was too high or too low, on a level that tells."""
        self.found = False

    @property
    def tries_left(self) -> int:
        return self.settings.tries - len(self.misses)

    @property
    def over(self) -> bool:
        return self.found or self.tries_left == 0


class EscapeGame:
    """One game of Escape. The player is in `room`, in `duel`, or else in the lobby."""

    def __init__(self, settings: EscapeSettings, rng: Random, clock: Clock) -> None:
        self.settings = settings
        self.lives = settings.lives
        self.items: set[Throw] = set()
        self.room: Room | None = None
        self.duel: Duel | None = None
        self.cheated = False
        self._rooms: dict[int, Room] = {}
        self._rng = rng
        self._stopwatch = Stopwatch(clock)

    def enter(self, door: int) -> Entry:
        """Go through a door. A half-played room is as it was left; a finished one starts anew."""
        self._require(self.duel is None)
        if door == BOSS_DOOR:
            if self.missing_items:
                return Entry.LOCKED
            self.room, self.duel = None, Duel(self.settings.duel, self._rng)
            return Entry.DUEL
        if door not in ROOM_DOORS:
            return Entry.NO_SUCH_DOOR
        if door not in self._rooms or self._rooms[door].over:
            self._rooms[door] = Room(door, self.settings.rooms[door - 1], self._rng)
        self.room = self._rooms[door]
        return Entry.ROOM

    def leave_room(self) -> None:
        self._require(self.room is not None)
        self.room = None

    def pick(self, number: int) -> Pick:
        """Spend a try. A number missed before spends one too, or room 1 could not be lost."""
        room = self.room
        if room is None or room.over or self.over:
            raise IllegalMoveError("there is no number to find now")
        if number not in room.settings.numbers:
            return Pick.OUT_OF_RANGE
        return self._find(room) if number == room.secret else self._miss(room, number)

    def throw(self, throw: Throw) -> Round:
        if self.duel is None:
            raise IllegalMoveError("the boss has not been met")
        played = self.duel.play(throw)
        if self.over:
            self._stopwatch.stop()
        return played

    def try_code(self, text: str) -> bool:
        """In the lobby, take all the items if this is the cheat code."""
        self._require(self.room is None and self.duel is None)
        if text.strip().casefold() != self.settings.cheat_code.casefold():
            return False
        self.items = set(Throw)
        self.cheated = True
        return True

    def has_won_room(self, door: int) -> bool:
        return self.settings.rooms[door - 1].prize in self.items

    @property
    def missing_items(self) -> list[Throw]:
        return [room.prize for room in self.settings.rooms if room.prize not in self.items]

    @property
    def won(self) -> bool:
        return self.duel is not None and self.duel.won

    @property
    def over(self) -> bool:
        return self.lives == 0 or (self.duel is not None and self.duel.over)

    @property
    def seconds(self) -> float:
        return self._stopwatch.elapsed()

    @property
    def score(self) -> int:
        """The lives that the player escaped with."""
        return self.lives if self.won else 0

    @property
    def stars(self) -> int:
        """One for all three items, two for an escape with half the lives, three with all."""
        if not self.won:
            return 0 if self.missing_items else 1
        if self.lives == self.settings.lives:
            return 3
        return 2 if 2 * self.lives >= self.settings.lives else 1

    def _find(self, room: Room) -> Pick:
        room.found = True
        if room.settings.prize in self.items:
            return Pick.FOUND_AGAIN
        self.items.add(room.settings.prize)
        return Pick.PRIZE

    def _miss(self, room: Room, number: int) -> Pick:
        room.misses.append(number)
        if self.settings.hints:
            room.hint = compare(number, room.secret)
            room.low, room.high = narrow(room.low, room.high, number, room.hint)
        if room.over or self.settings.life_per_miss:
            self.lives -= 1
        if self.over:
            self._stopwatch.stop()
        return Pick.ROOM_LOST if room.over or self.over else Pick.MISS

    def _require(self, allowed: bool) -> None:
        if self.over or not allowed:
            raise IllegalMoveError("that move is not on offer now")
