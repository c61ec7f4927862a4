"""The bee, which weaves in a figure of eight."""

import math

from game.rules.meteors.enemies.enemy import COMMON, Enemy, Pose
from game.rules.meteors.worlds import JUNGLE
from game.rules.translatable import N_


def _weave(flown: float, seconds: float) -> Pose:
    return Pose(flown, up=0.8 * math.sin(3 * seconds), forward=math.sin(1.5 * seconds))


BEE = Enemy(
    name="bee",
    frames=("enemies/bee-1", "enemies/bee-2"),
    world=JUNGLE,
    tickets=COMMON,
    news=N_("Here come the bees!"),
    moves=_weave,
)
