"""What the Quiz's cabinet plays in the hall: the fox thinks about a sum, and its stars jump."""

from game.stage.game import Actor


def _star(x: float, jumps_at: float) -> Actor:
    path = (0, x, 56), (jumps_at, x, 56), (jumps_at + 0.1, x, 40), (jumps_at + 0.2, x, 56)
    return Actor("icons/star", 0.7, (*path, (1, x, 56)))


CABINET = (
    Actor("fox/think", 0.38, ((0, -70, 48), (0.35, -70, 48))),
    Actor("fox/cheer", 0.38, ((0.35, -70, 48), (0.5, -70, 34), (0.65, -70, 48), (1, -70, 48))),
    _star(-8, jumps_at=0.4),
    _star(38, jumps_at=0.5),
    _star(84, jumps_at=0.6),
)
