"""The doughnut, which rolls round and round."""

import math

from game.rules.meteors.enemies.enemy import FROM_WAVE_2, Enemy, Pose
from game.rules.meteors.worlds import CANDY
from game.rules.translatable import N_


def _roll(flown: float, seconds: float) -> Pose:
    turn = 2.4 * seconds
    return Pose(flown, up=0.7 * math.cos(turn), forward=math.sin(turn))


DOUGHNUT = Enemy(
    name="doughnut",
    frames=("enemies/doughnut-1", "enemies/doughnut-2"),
    world=CANDY,
    tickets=FROM_WAVE_2,
    news=N_("Doughnuts roll in!"),
    moves=_roll,
)
