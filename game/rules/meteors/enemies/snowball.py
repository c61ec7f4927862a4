"""The snowball, which grows and gathers speed."""

from game.rules.meteors.enemies.enemy import COMMON, Enemy, Pose
from game.rules.meteors.worlds import ICE
from game.rules.translatable import N_


def _gather(flown: float, seconds: float) -> Pose:
    # Squaring a share keeps 0 and 1 where they are, and makes the start slow and the end fast.
    return Pose((flown + flown**2) / 2, size=min(0.8 + 0.4 * flown, 1))


SNOWBALL = Enemy(
    name="snowball",
    frames=("enemies/snowball-1", "enemies/snowball-2"),
    world=ICE,
    tickets=COMMON,
    news=N_("Snowballs grow as they roll!"),
    moves=_gather,
)
