"""The yeti, who skates in zigzags."""

from game.rules.meteors.enemies.enemy import FROM_WAVE_2, Enemy, Pose
from game.rules.meteors.worlds import ICE
from game.rules.translatable import N_


def _zigzag(flown: float, seconds: float) -> Pose:
    there_and_back = abs(seconds % 2 - 1)  # From 1 to 0 and back, in straight lines.
    return Pose(flown, up=2 * there_and_back - 1)


YETI = Enemy(
    name="yeti",
    frames=("enemies/yeti-1", "enemies/yeti-2"),
    world=ICE,
    tickets=FROM_WAVE_2,
    news=N_("Yetis on skates!"),
    moves=_zigzag,
)
