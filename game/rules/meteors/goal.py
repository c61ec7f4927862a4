"""What it takes to finish a wave, and how much of that is done."""

from dataclasses import dataclass

from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.waves import PIES, Wave

_MOST_BURSTS = 14
_CLEAN_IN_A_GOOD_WAVE = 0.7


@dataclass(frozen=True)
class Goal:
    """A wave is over once so many sums are burst, and so many seconds have passed."""

    bursts: int
    seconds: float = 0


@dataclass
class Leg:
    """One wave as it is being flown: how far the player has got towards its goal."""

    goal: Goal
    began_at: float
    bursts: int = 0
    clean_bursts: int = 0
    """Those that needed no picture."""

    @property
    def was_good(self) -> bool:
        return self.clean_bursts >= _CLEAN_IN_A_GOOD_WAVE * self.bursts

    def progress(self, now: float) -> float:
        """Return how much of the wave is done, from 0 to 1."""
        by_the_clock = (now - self.began_at) / self.goal.seconds if self.goal.seconds else 1
        return min(self.bursts / self.goal.bursts, by_the_clock, 1)


def goal_for(wave: Wave, settings: MeteorsSettings, pace: float, share_of_hits: float = 1) -> Goal:
    if wave is PIES:
        return Goal(settings.baron_hits)
    if not settings.adventure:
        return Goal(settings.wave_sums, settings.wave_seconds)
    # With a clock on the wave, looking over the sky would cost hits, and choosing would not pay.
    # So the seconds are turned into the bursts that this player would make in them.
    bursts = min(round(settings.wave_seconds / pace), _MOST_BURSTS)
    # One who often misses makes fewer, and would run out of shields in a wave of full length.
    return Goal(max(round(bursts * share_of_hits), settings.wave_sums))
