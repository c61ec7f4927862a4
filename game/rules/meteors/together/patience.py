"""How long the Baron waits for a child who is doing no sums."""

import math

from game.rules.timing import Timing

_SHORTEST_SECONDS = 90
_ANSWERS_AT_FIRST = 10
_ANSWERS_AFTER_A_HIT = 16  # A child who is trying may need the pictures for a long spell.
_WARNING_SECONDS = 30
_THOUGHTFUL_SECONDS = 10
_MOST_SECONDS_FOR_TRYING = 90


class Patience:
    """The game is lost when it runs out, and each hit renews it.

    A friend's hits keep mending the shields and the hearts. Without this, a game beside an empty
    chair or a jammed gun could be neither won nor lost. But for a child with no clocks, he waits.
    """

    def __init__(self, pace: float, timing: Timing = Timing.USUAL) -> None:
        self._stretch = math.inf if timing is Timing.NO_CLOCK else timing.stretch
        self.seconds_left = self._stretch * max(_SHORTEST_SECONDS, _ANSWERS_AT_FIRST * pace)
        self._seconds_of_thought = 0.0
        self._seconds_to_give: float = _MOST_SECONDS_FOR_TRYING

    def renew(self, pace: float) -> None:
        self.seconds_left = self._stretch * max(_SHORTEST_SECONDS, _ANSWERS_AFTER_A_HIT * pace)
        self._seconds_of_thought = 0
        self._seconds_to_give = _MOST_SECONDS_FOR_TRYING

    def advance(self, seconds: float, is_jammed: bool) -> None:
        self.seconds_left -= seconds
        if not is_jammed:
            self._seconds_of_thought += seconds

    def note_miss(self) -> None:
        """Give back the time that a slow miss took, since that child is trying."""
        if self._seconds_of_thought >= _THOUGHTFUL_SECONDS:
            given = min(self._seconds_of_thought, self._seconds_to_give)
            self._seconds_to_give -= given
            self.seconds_left += given
        self._seconds_of_thought = 0

    @property
    def is_running_out(self) -> bool:
        return self.seconds_left <= _WARNING_SECONDS

    @property
    def has_run_out(self) -> bool:
        return self.seconds_left <= 0
