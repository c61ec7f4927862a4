"""The teapot, which stops and starts."""

from game.rules.meteors.enemies.enemy import COMMON, Enemy, Pose
from game.rules.meteors.worlds import CLOUDS
from game.rules.translatable import N_

_PUFFS = 9


def _stop_and_start(flown: float, seconds: float) -> Pose:
    puffs_done, of_this_puff = divmod(flown * _PUFFS, 1)
    dash = min(3 * of_this_puff, 1)  # It goes the whole way in a third of the time, and waits.
    return Pose((puffs_done + dash) / _PUFFS)


TEAPOT = Enemy(
    name="teapot",
    frames=("enemies/teapot-1", "enemies/teapot-2"),
    world=CLOUDS,
    tickets=COMMON,
    news=N_("Teapots stop and start!"),
    moves=_stop_and_start,
)
