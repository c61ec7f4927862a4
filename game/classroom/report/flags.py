"""The things that a teacher can be told of how one child works."""

from enum import Enum, auto


class Flag(Enum):
    """One such thing. `advice` has its words, and pupils.csv has its `code`."""

    DROPPED = auto()
    GUESSING = auto()
    SLOW = auto()
    NEEDS_SPEED = auto()
    REVERSES_DIGITS = auto()
    OFF_BY_ONE = auto()
    OFF_BY_TEN = auto()
    WRONG_OPERATION = auto()
    NEXT_IN_TABLE = auto()
    FORGETS_TO_CARRY = auto()
    SMALLER_FROM_LARGER = auto()

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")
