"""What Meteors' cabinet plays in the hall: the rocket bursts two meteors."""

from game.stage.game import Actor

CABINET = (
    Actor("meteors/gold", 0.36, ((0, 66, -48), (0.3, 30, -48))),
    Actor("meteors/burst", 0.36, ((0.3, 30, -48), (0.45, 30, -48))),
    Actor("meteors/gold", 0.36, ((0.9, 74, -48), (1, 66, -48))),
    Actor("meteors/rock-2", 0.36, ((0, 72, 44), (0.75, 24, 44))),
    Actor("meteors/burst", 0.36, ((0.75, 24, 44), (0.9, 24, 44))),
    Actor("meteors/bolt", 0.45, ((0.2, -10, -48), (0.3, 16, -48))),
    Actor("meteors/bolt", 0.45, ((0.65, -10, 44), (0.75, 12, 44))),
    Actor(
        "space/ship",
        0.38,
        (
            (0, -62, 0),
            (0.2, -62, -48),
            (0.4, -62, -48),
            (0.6, -62, 44),
            (0.85, -62, 44),
            (1, -62, 0),
        ),
    ),
)
