"""What the Quiz's cabinet plays in the hall: the rocket clears its way to a planet."""

from game.stage.game import Actor

CABINET = (
    Actor("space/planet", 0.3, ((0, 72, -50), (1, 72, -50))),
    Actor("meteors/burst", 0.42, ((0.2, 58, 34), (0.4, 58, 34))),
    Actor("meteors/rock-1", 0.42, ((0, 60, 34), (0.2, 60, 34))),
    Actor("meteors/rock-1", 0.42, ((0.8, 66, 34), (1, 60, 34))),
    Actor("meteors/bolt", 0.5, ((0.08, 6, 30), (0.2, 40, 32))),
    Actor(
        "space/ship",
        0.45,
        ((0, -54, 28), (0.4, -54, 28), (0.6, -6, -12), (0.8, -54, 28), (1, -54, 28)),
    ),
)
