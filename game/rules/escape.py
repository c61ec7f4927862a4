"""Escape: win three items in three rooms, then beat the boss behind the fourth door.

The game is a state machine. The player is always in one place, and each place has its own moves:

    lobby    `enter` a door, or `try_code`
    room     `pick` a number, `leave_room`, or `enter` another door
    duel     `throw`; there is no way back

Each move first checks that it is allowed, then changes the game, and then returns what happened.
So a screen never has to know a rule: it only shows what it is told.

Start at `EscapeGame.enter`.
"""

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
    """What a level decides about one room. The three rooms differ in nothing else."""

    minimum: int
    maximum: int
    tries: int
    prize: Throw
    """The item that is won here. The three items are the three throws of the duel."""
    riddle: Difficulty = Difficulty.NONE

    @property
    def numbers(self) -> range:
        """The numbers that can be picked, with both ends included."""
        return range(self.minimum, self.maximum + 1)


@dataclass(frozen=True)
class EscapeSettings:
    """What a level decides about the whole game."""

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
    """The boss's door, while an item is missing."""
    NO_SUCH_DOOR = auto()


class Pick(Enum):
    """What came of choosing a number in a room."""

    OUT_OF_RANGE = auto()
    """The room has no such number. That costs nothing."""
    MISS = auto()
    """Wrong, but the player can try again."""
    ROOM_LOST = auto()
    """Wrong, and that was the last try or the last life."""
    PRIZE = auto()
    FOUND_AGAIN = auto()
    """Right, but the player already has this room's item."""


class Room:
    """One hidden number, and the tries that have been spent on it."""

    def __init__(self, door: int, settings: RoomSettings, rng: Random) -> None:
        self.door = door
        self.settings = settings
        self.secret = rng.choice(settings.numbers)
        self.clues = make_riddle(self.secret, settings.numbers, settings.riddle, rng)
        """The room's riddle. It is empty on a level that has none."""
        self.low = settings.minimum
        """The lowest number that the hints have left possible."""
        self.high = settings.maximum
        """The highest number that the hints have left possible."""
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
    """One game of Escape.

    The player is in `room` or in `duel`, or in the lobby when both are `None`. No other variable
    says where they are, so there is none to fall out of step.
    """

    def __init__(self, settings: EscapeSettings, rng: Random, clock: Clock) -> None:
        self.settings = settings
        self.lives = settings.lives
        self.items: set[Throw] = set()
        """A set, because to win the same item twice is no better than once."""
        self.room: Room | None = None
        self.duel: Duel | None = None
        self.cheated = False
        self._rooms: dict[int, Room] = {}
        """The latest room behind each door that has been opened."""
        self._rng = rng
        self._stopwatch = Stopwatch(clock)

    def enter(self, door: int) -> Entry:
        """Go through a door, and return what lies behind it."""
        self._require(self.duel is None)
        if door == BOSS_DOOR:
            return self._meet_the_boss()
        if door not in ROOM_DOORS:
            return Entry.NO_SUCH_DOOR

        # A half-played room is kept as it was left. Otherwise a player could step out before the
        # last try, come back to a full set of tries, and never lose a life. A finished room gets
        # a new secret, since the player has seen the old one.
        room = self._rooms.get(door)
        if room is None or room.over:
            room = Room(door, self._settings_behind(door), self._rng)
            self._rooms[door] = room
        self.room = room
        return Entry.ROOM

    def leave_room(self) -> None:
        """Go back to the lobby."""
        self._require(self.room is not None)
        self.room = None

    def pick(self, number: int) -> Pick:
        """Spend a try on a number, and return what came of it."""
        room = self.room
        if room is None or room.over or self.over:
            raise IllegalMoveError("there is no number to find now")
        if number not in room.settings.numbers:
            return Pick.OUT_OF_RANGE
        if number == room.secret:
            return self._find(room)
        # Unlike in Guess, a number that was missed before costs a try again. The first classic
        # room has as many tries as numbers, so otherwise it could never be lost.
        return self._miss(room, number)

    def throw(self, throw: Throw) -> Round:
        """Play one round against the boss. The duel has rules of its own, so pass it on."""
        if self.duel is None:
            raise IllegalMoveError("the boss has not been met")
        played = self.duel.play(throw)
        if self.over:
            self._stopwatch.stop()
        return played

    def try_code(self, text: str) -> bool:
        """Tell whether this is the cheat code. If it is, the player gets all the items."""
        self._require(self.room is None and self.duel is None)
        # Compare what was meant: a stray space or a capital letter does not make it wrong.
        if text.strip().casefold() != self.settings.cheat_code.casefold():
            return False
        self.items = set(Throw)
        self.cheated = True
        return True

    def costs_a_life(self, outcome: Pick) -> bool:
        """Tell whether a pick that came out this way took a life."""
        return outcome is Pick.ROOM_LOST or (outcome is Pick.MISS and self.settings.life_per_miss)

    def has_won_room(self, door: int) -> bool:
        return self._settings_behind(door).prize in self.items

    @property
    def missing_items(self) -> list[Throw]:
        """The items that are still to be won, in the order of the doors."""
        return [room.prize for room in self.settings.rooms if room.prize not in self.items]

    @property
    def won(self) -> bool:
        return self.duel is not None and self.duel.won

    @property
    def over(self) -> bool:
        """Whether the game has ended: with no lives left, or with the duel won or lost."""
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
            # The duel can be lost by bad luck alone, so reaching it is worth a star.
            return 0 if self.missing_items else 1
        if self.lives == self.settings.lives:
            return 3
        if self.lives >= self.settings.lives / 2:
            return 2
        return 1

    def _settings_behind(self, door: int) -> RoomSettings:
        return self.settings.rooms[door - 1]  # Doors count from 1, and Python counts from 0.

    def _meet_the_boss(self) -> Entry:
        # The items are the throws, so the player needs all three before the duel can be fair.
        if self.missing_items:
            return Entry.LOCKED
        self.room = None
        self.duel = Duel(self.settings.duel, self._rng)
        return Entry.DUEL

    def _find(self, room: Room) -> Pick:
        room.found = True
        if room.settings.prize in self.items:
            return Pick.FOUND_AGAIN
        self.items.add(room.settings.prize)
        return Pick.PRIZE

    def _miss(self, room: Room, number: int) -> Pick:
        room.misses.append(number)
        if self.settings.hints:
            # With hints, a room is a small game of Guess, so it borrows that game's functions.
            room.hint = compare(number, room.secret)
            room.low, room.high = narrow(room.low, room.high, number, room.hint)
        # One `if` for both reasons, so that a miss never costs two lives.
        if room.over or self.settings.life_per_miss:
            self.lives -= 1
        if self.over:
            self._stopwatch.stop()
        if room.over or self.over:
            return Pick.ROOM_LOST
        return Pick.MISS

    def _require(self, allowed: bool) -> None:
        """Stop a move that the screen should not have offered, before it changes anything."""
        if self.over or not allowed:
            raise IllegalMoveError("that move is not on offer now")
