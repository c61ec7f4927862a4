"""How long the Baron waits for a child who is doing no sums."""

_SHORTEST_SECONDS = 90
_ANSWERS_AT_FIRST = 10
_ANSWERS_AFTER_A_HIT = 16  # A child who is trying may need the pictures for a long spell.
_WARNING_SECONDS = 30


class Patience:
    """The game is lost when it runs out, and each hit renews it.

    A friend's hits keep mending the shields and the hearts. Without this, a game beside an empty
    chair or a jammed gun could be neither won nor lost.
    """

    def __init__(self, pace: float) -> None:
        self._seconds_left = max(_SHORTEST_SECONDS, _ANSWERS_AT_FIRST * pace)

    def renew(self, pace: float) -> None:
        self._seconds_left = max(_SHORTEST_SECONDS, _ANSWERS_AFTER_A_HIT * pace)

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds

    @property
    def is_running_out(self) -> bool:
        return self._seconds_left <= _WARNING_SECONDS

    @property
    def has_run_out(self) -> bool:
        return self._seconds_left <= 0
