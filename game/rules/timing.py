"""How the clocks treat one player."""

from collections.abc import Iterable
from enum import StrEnum

_MORE_TIME = 2


class Timing(StrEnum):
    """The usual clocks, slower ones, or none. A teacher chooses this for one child."""

    USUAL = "usual"
    MORE_TIME = "more-time"
    NO_CLOCK = "no-clock"

    @classmethod
    def kindest(cls, timings: Iterable["Timing"]) -> "Timing":
        """Return the one that gives the most time, for players who share a clock."""
        return max(timings, key=list(cls).index)

    @property
    def stretch(self) -> int:
        """How many times as long the player gets, wherever time still runs."""
        return 1 if self is Timing.USUAL else _MORE_TIME

    def limit(self, usual_seconds: int) -> int:
        """Return this player's time limit. As in a level file, 0 is no limit."""
        return 0 if self is Timing.NO_CLOCK else usual_seconds * self.stretch
