"""The bar of soap. It comes in behind the others, and is worth most if it is hit before them."""

import math

from game.rules.meteors.enemies.enemy import Enemy, Pose
from game.rules.meteors.worlds import LAUNDRY
from game.rules.translatable import N_


def _slither(flown: float, seconds: float) -> Pose:
    return Pose(flown, up=0.8 * math.sin(1.3 * seconds), forward=0.4 * math.sin(2.6 * seconds))


SOAP = Enemy(
    name="soap",
    frames=("enemies/soap-1", "enemies/soap-2"),
    world=LAUNDRY,
    tickets={2: 2, 3: 2, 4: 3, 5: 3},
    news=N_("Hit soap first, before it wears away!"),
    moves=_slither,
    worth=4,
    wears_away=True,
)
