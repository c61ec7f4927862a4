"""The jam, which is what a run of wild shots costs a child who shares their shields."""

_FIRST_SECONDS = 4.0
_LONGEST_SECONDS = 16.0


class Jam:
    """So many misses in a row jam the gun. Each jam lasts twice as long, until a clean hit."""

    def __init__(self, misses_for_a_jam: int) -> None:
        self.seconds_left = 0.0
        self.misses_in_a_row = 0
        self._misses_for_a_jam = misses_for_a_jam
        self._next_seconds = _FIRST_SECONDS

    def note_miss(self) -> bool:
        """Count a miss, and tell whether it has jammed the gun."""
        self.misses_in_a_row += 1
        if self.misses_in_a_row % self._misses_for_a_jam:
            return False
        self.seconds_left = self._next_seconds
        self._next_seconds = min(2 * self._next_seconds, _LONGEST_SECONDS)
        return True

    def advance(self, seconds: float) -> None:
        self.seconds_left = max(0, self.seconds_left - seconds)

    def clear(self) -> None:
        self.seconds_left = 0
        self.misses_in_a_row = 0
        self._next_seconds = _FIRST_SECONDS
