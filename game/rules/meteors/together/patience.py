"""How long the Baron waits for a child who is doing no sums."""

_SHORTEST_SECONDS = 90
_ANSWERS = 10
_WARNING_SECONDS = 30


class Patience:
    """The game is lost when it runs out, and each hit renews it.

    A friend's hits keep mending the shields and the hearts. Without this, a game beside an empty
    chair or a jammed gun could be neither won nor lost.
    """

    def __init__(self, pace: float) -> None:
        self.renew(pace)

    def renew(self, pace: float) -> None:
        self._seconds_left = max(_SHORTEST_SECONDS, _ANSWERS * pace)

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds

    @property
    def is_running_out(self) -> bool:
        return self._seconds_left <= _WARNING_SECONDS

    @property
    def has_run_out(self) -> bool:
        return self._seconds_left <= 0
