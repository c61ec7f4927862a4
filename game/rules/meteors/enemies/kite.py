"""The kite, which swoops."""

import math

from game.rules.meteors.enemies.enemy import FROM_WAVE_2, Enemy, Pose
from game.rules.meteors.worlds import CLOUDS
from game.rules.translatable import N_


def _swoop(flown: float, seconds: float) -> Pose:
    swing = math.sin(1.6 * seconds)  # Like a swing, it is high at both ends and low between.
    return Pose(flown, up=2 * swing**2 - 1, forward=1.6 * swing)


KITE = Enemy(
    name="kite",
    frames=("enemies/kite-1", "enemies/kite-2"),
    world=CLOUDS,
    tickets=FROM_WAVE_2,
    news=N_("Kites swoop down!"),
    moves=_swoop,
)
