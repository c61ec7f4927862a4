"""The fireball, which is swift and worth double."""

import math

from game.rules.meteors.enemies.enemy import FROM_WAVE_2, Enemy, Pose
from game.rules.meteors.worlds import VOLCANO
from game.rules.translatable import N_


def _streak(flown: float, seconds: float) -> Pose:
    return Pose(flown, forward=0.15 * math.sin(12 * seconds))


FIREBALL = Enemy(
    name="fireball",
    frames=("enemies/fireball-1", "enemies/fireball-2"),
    world=VOLCANO,
    tickets=FROM_WAVE_2,
    news=N_("Fast fireballs score double!"),
    moves=_streak,
    speed=1.3,
    worth=2,
)
