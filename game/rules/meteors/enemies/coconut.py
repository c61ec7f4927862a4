"""The coconut. It splits into its related facts, as 8 + 5 does into 13 - 5 and 13 - 8."""

import math

from game.rules.meteors.enemies.enemy import FROM_WAVE_2, Enemy, Pose
from game.rules.meteors.worlds import JUNGLE
from game.rules.questions import related_facts
from game.rules.translatable import N_


def _bob(flown: float, seconds: float) -> Pose:
    return Pose(flown, up=0.25 * math.sin(2 * seconds))


COCONUT = Enemy(
    name="coconut",
    frames=("enemies/coconut-1", "enemies/coconut-2"),
    world=JUNGLE,
    tickets=FROM_WAVE_2,
    news=N_("Coconuts split in two!"),
    moves=_bob,
    splits_into=related_facts,
)
