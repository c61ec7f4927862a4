"""The gumdrop, which hops."""

import math

from game.rules.meteors.enemies.enemy import COMMON, Enemy, Pose
from game.rules.meteors.worlds import CANDY
from game.rules.translatable import N_


def _hop(flown: float, seconds: float) -> Pose:
    height = abs(math.sin(3 * seconds))
    return Pose(flown, up=1.6 * height - 0.6)


GUMDROP = Enemy(
    name="gumdrop",
    frames=("enemies/gumdrop-1", "enemies/gumdrop-2"),
    world=CANDY,
    tickets=COMMON,
    news=N_("Here come the gumdrops!"),
    moves=_hop,
)
