"""The waves of a game: how crowded each is, what comes in it, and when it is over."""

from dataclasses import dataclass
from functools import cached_property

from game.rules.meteors.enemies import ENEMIES
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.settings import MeteorsSettings


@dataclass(frozen=True)
class Wave:
    """A part of the flight. It is over once it has lasted a while and enough sums are burst."""

    number: int
    """The number by which each enemy says that it comes in this wave."""
    crowd: int
    """How many meteors are in the sky at once."""
    answers_to_cross: float
    """How many answers the player has time for while one meteor crosses the sky."""

    @cached_property
    def newcomers(self) -> tuple[Enemy, ...]:
        """The enemies that are first seen here. The wave opens with one of each."""
        return tuple(enemy for enemy in ENEMIES if enemy.first_wave == self.number)

    @cached_property
    def raffle(self) -> tuple[Enemy, ...]:
        """Each later meteor is drawn from these. An enemy is there once for each of its tickets."""
        tickets: list[Enemy] = []
        for enemy in ENEMIES:
            tickets += [enemy] * enemy.tickets.get(self.number, 0)
        return tuple(tickets)

    def counts(self, enemy: Enemy) -> bool:
        """Tell whether bursting this enemy brings the end of the wave nearer."""
        return True

    def progress(self, settings: MeteorsSettings, seconds: float, bursts: int) -> float:
        """Return how much of the wave is done, from 0 to 1."""
        return min(seconds / settings.wave_seconds, bursts / settings.wave_sums, 1)


class Fight(Wave):
    """The Baron's wave. It is over once he has been hit often enough, however long that takes."""

    def counts(self, enemy: Enemy) -> bool:
        return enemy.is_thrown

    def progress(self, settings: MeteorsSettings, seconds: float, bursts: int) -> float:
        return bursts / settings.baron_hits


WAVES = (
    Wave(1, crowd=1, answers_to_cross=3.4),
    Wave(2, crowd=2, answers_to_cross=4.2),
    Wave(3, crowd=2, answers_to_cross=4.2),
    Wave(4, crowd=3, answers_to_cross=5.2),
)
LAP = (*WAVES, Fight(5, crowd=2, answers_to_cross=3.7))
"""A game is won after one lap. An endless one goes round again and again."""


def wave_after(waves_done: int) -> Wave:
    """Return the wave that comes once so many are over."""
    laps_done, place = divmod(waves_done, len(LAP))
    if laps_done and place == 0:
        return WAVES[-1]  # The gentle first wave gives way to the busiest.
    return LAP[place]
