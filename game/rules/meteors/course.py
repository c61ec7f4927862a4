"""A course is the plan of one flight: its world, its waves, and who may fly along."""

from dataclasses import dataclass

from game.rules.meteors.pals.pal import Pal
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.waves import PIES, WAVES, Wave
from game.rules.meteors.worlds import WORLDS, World

_SHORT_WAVES = 3
_PLAIN_WAVES = 4
_SEATS = 2
_UNHURRIED_WAVES = len(WAVES) + 1
_TIGHTENING = 0.8
"""Each later wave of an endless game leaves this much time. A bump slows the pace and shields
are mended, so anything gentler goes on for most of a lesson."""


@dataclass(frozen=True)
class Course:
    """What is settled before take-off. A game goes once round its `lap`, unless it is endless."""

    stretch: int
    """The place, from 0, of the star map's stretch that the sums are from."""
    lap: tuple[Wave, ...]
    pals: tuple[Pal, ...] = ()
    """Those that may be offered."""
    seats: int = _SEATS
    """How many pals fly at once."""

    @property
    def ends_in_a_fight(self) -> bool:
        """Whether the Baron waits in his machine after the last wave, and throws no pies."""
        return PIES not in self.lap

    def wave_after(self, waves_done: int) -> Wave:
        return self.lap[waves_done % len(self.lap)]

    def world_after(self, waves_done: int) -> World:
        """Return the world of the next wave. Each lap of an endless game is in the next world."""
        laps_done = waves_done // len(self.lap)
        return WORLDS[(self.stretch + laps_done) % len(WORLDS)]

    def hurry_after(self, waves_done: int) -> float:
        """Return the share of their usual time that the next wave's meteors take."""
        return _TIGHTENING ** max(0, waves_done + 1 - _UNHURRIED_WAVES)


def plan_course(
    settings: MeteorsSettings,
    stretch: int,
    pals: tuple[Pal, ...],
    own_sums: bool = False,
    is_slow: bool = False,
) -> Course:
    """Plan a flight. The first stretch, and a slow player, get fewer waves and one pal at a time.

    A teacher's `own_sums` end with pies, since the Baron's machines would ask other sums.
    """
    if not settings.adventure:
        return Course(stretch, (*WAVES[:_PLAIN_WAVES], PIES))
    is_for_the_youngest = stretch == 0 or is_slow
    lap = WAVES[:_SHORT_WAVES] if is_for_the_youngest else WAVES
    if own_sums or settings.endless:
        lap = (*lap, PIES)
    return Course(stretch, lap, pals, seats=1 if is_for_the_youngest else _SEATS)
