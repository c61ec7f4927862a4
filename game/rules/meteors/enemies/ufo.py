"""The flying saucer, which blinks forward in jumps."""

import math

from game.rules.meteors.enemies.enemy import COMMON, Enemy, Pose
from game.rules.meteors.worlds import VOLCANO
from game.rules.translatable import N_

_JUMPS = 12


def _blink(flown: float, seconds: float) -> Pose:
    jumps_done = math.floor(flown * _JUMPS)
    return Pose(jumps_done / (_JUMPS - 1), up=0.5 if jumps_done % 2 else -0.5)


UFO = Enemy(
    name="ufo",
    frames=("enemies/ufo-1", "enemies/ufo-2"),
    world=VOLCANO,
    tickets=COMMON,
    news=N_("Saucers jump about!"),
    moves=_blink,
)
