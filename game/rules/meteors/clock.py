"""The time of a flight, and the two things that hold the sky still: a freeze, and a hot gun."""

_SHORTEST_COOLING = 1
_LONGEST_COOLING = 2


class Clock:
    """Counts the seconds flown. It never looks at a real clock: it is told what the time is."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._gun_ready_at = 0.0
        self._frozen_until = 0.0

    @property
    def gun_wait(self) -> float:
        return max(0.0, self._gun_ready_at - self.seconds)

    @property
    def is_frozen(self) -> bool:
        return self.seconds < self._frozen_until

    @property
    def standstill(self) -> float:
        """The seconds until the sky moves again."""
        return self._moves_again_at - self.seconds

    def run_until(self, seconds: float) -> float:
        """Go on to that moment, and return how long the sky was moving on the way."""
        moving = max(0, seconds - self._moves_again_at)
        self.seconds = seconds
        return moving

    def freeze(self, seconds: float) -> None:
        self._frozen_until = self.seconds + seconds

    def cool_the_gun(self, pace: float) -> None:
        """Make the player wait after a miss, so that firing every number in turn does not pay."""
        cooling = min(max(pace / 3, _SHORTEST_COOLING), _LONGEST_COOLING)
        self._gun_ready_at = self.seconds + cooling

    def hold_the_gun(self, seconds: float) -> None:
        self._gun_ready_at = self.seconds + seconds

    @property
    def _moves_again_at(self) -> float:
        """The sky also waits while the gun cools, so that one miss does not lead to a bump."""
        return max(self.seconds, self._frozen_until, self._gun_ready_at)
