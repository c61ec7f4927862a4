"""How much time a student's file is given, and where its printing goes."""

from dataclasses import dataclass
from enum import Enum, auto

_GRACE_SECONDS = 1.5
"""Added to a time limit so that the file's watchdog speaks first, since it can name the line."""


class Printing(Enum):
    """Where the words go when a file calls `print`."""

    SHOWN = auto()
    TO_STANDARD_ERROR = auto()
    """Out of the way of `--json`."""
    DROPPED = auto()


@dataclass(frozen=True)
class Terms:
    """The conditions that a file plays under."""

    patience: float
    """A call that takes more seconds than this is taken to be an endless loop."""
    seconds_a_move: float | None
    """What it may take on average over a game of Guess or a throw, if there is such a limit."""
    printing: Printing
    has_keyboard: bool
    """Whether `input()` reads what is typed. If not, it is a mistake."""


ON_ITS_OWN = Terms(patience=10, seconds_a_move=None, printing=Printing.SHOWN, has_keyboard=True)
"""For a student who is trying out a strategy, and keeps nobody else waiting."""

IN_A_CONTEST = Terms(patience=3, seconds_a_move=0.01, printing=Printing.DROPPED, has_keyboard=False)
"""For a file that others are waiting on: in a contest, or in the window."""


class Allowance:
    """The time that a file has left, which works like pocket money.

    Each move earns a little, and what is not spent is saved, up to a limit. So one slow move is
    forgiven, but a run of them is not.
    """

    def __init__(self, terms: Terms) -> None:
        self._seconds_a_move = terms.seconds_a_move
        self._most_saved = terms.patience + _GRACE_SECONDS
        self._saved = self._most_saved

    def longest_wait(self, moves: int) -> float | None:
        """Return how many seconds to wait for some moves, or `None` to wait as long as it takes."""
        if self._seconds_a_move is None:
            return None
        earned = min(moves * self._seconds_a_move, self._most_saved)
        return self._saved + earned + _GRACE_SECONDS

    def spend(self, seconds: float, moves: int) -> bool:
        """Pay for moves that took so many seconds, and say whether there was enough to pay with."""
        if self._seconds_a_move is None:
            return True
        earned = moves * self._seconds_a_move
        self._saved = min(self._saved + earned - seconds, self._most_saved)
        return self._saved >= 0

    @property
    def too_slow(self) -> str:
        """What to tell a student whose file has overspent."""
        return (
            "is too slow, and may be asleep or in an endless loop; "
            f"it has {self._seconds_a_move} seconds for each game or throw"
        )
