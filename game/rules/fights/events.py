"""What can happen in a fight. `enter` and `advance` return a list of these, in order."""

from dataclasses import dataclass

from game.rules.fights.fight import Move, Puzzle


@dataclass(frozen=True)
class Refused:
    """The number is not one of the puzzle's choices. It has cost nothing."""

    number: int


@dataclass(frozen=True)
class Loaded:
    """The number was taken, and the move needs another."""

    number: int


@dataclass(frozen=True)
class Hit:
    """A right move solved a puzzle, and the next has been dealt."""

    puzzle: Puzzle
    move: Move
    is_double: bool


@dataclass(frozen=True)
class Missed:
    """A wrong move, or none in time, cost a heart. The fight waits while a right one is shown."""

    move: Move
    too_slow: bool


@dataclass(frozen=True)
class Mended:
    """Two right moves in a row gave a heart back."""


@dataclass(frozen=True)
class PhaseBegan:
    """A part of the Baron's machine has given way."""

    phase: int


@dataclass(frozen=True)
class FightEnded:
    """The machine is beaten, or the last heart has gone."""

    won: bool


Event = Refused | Loaded | Hit | Missed | Mended | PhaseBegan | FightEnded
