"""The streak with which a child saves their friend."""

_FEWEST_HITS = 3
_MOST_HITS = 8
_STREAK_SECONDS = 24


class Rescue:
    """Enough clean hits in a row make one ready. It is then kept until the friend needs it.

    It works once in a wave, or a quick child could fly for ever beside an empty chair.
    """

    def __init__(self, pace: float) -> None:
        self.is_spent = False
        self.times_used = 0
        self._hits = 0
        self._hits_needed = _hits_needed_at(pace)

    @property
    def charge(self) -> float:
        """How much of the streak is made, from 0 to 1."""
        return self._hits / self._hits_needed

    @property
    def is_ready(self) -> bool:
        return self._hits == self._hits_needed

    def note_hit(self) -> bool:
        """Count a clean hit, and tell whether it has just made the rescue ready."""
        if self.is_ready or self.is_spent:
            return False
        self._hits += 1
        return self.is_ready

    def note_slip(self) -> None:
        if not self.is_ready:
            self._hits = 0

    def use(self) -> None:
        self._hits = 0
        self.is_spent = True
        self.times_used += 1

    def begin_wave(self, pace: float) -> None:
        """Allow another. The pace is better known by now, so a fresh streak is cut to suit it."""
        self.is_spent = False
        if not self._hits:
            self._hits_needed = _hits_needed_at(pace)


def _hits_needed_at(pace: float) -> int:
    """A slow child needs fewer, so that the younger can rescue the older too."""
    return min(max(round(_STREAK_SECONDS / pace), _FEWEST_HITS), _MOST_HITS)
