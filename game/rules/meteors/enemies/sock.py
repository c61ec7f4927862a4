"""The lost sock, which creeps along like a caterpillar."""

import math

from game.rules.meteors.enemies.enemy import COMMON, Enemy, Pose
from game.rules.meteors.worlds import LAUNDRY
from game.rules.translatable import N_


def _creep(flown: float, seconds: float) -> Pose:
    stride = 3 * seconds
    return Pose(flown, up=0.4 * max(math.sin(stride), 0), forward=-0.7 * math.cos(stride))


SOCK = Enemy(
    name="sock",
    frames=("enemies/sock-1", "enemies/sock-2"),
    world=LAUNDRY,
    tickets=COMMON,
    news=N_("Lost socks creep along!"),
    moves=_creep,
)
