"""What Meteors' cabinet plays in the hall: the rocket and a pal take on the Baron."""

from game.stage.game import Actor

CABINET = (
    Actor("boss/smug", 0.17, ((0, 66, -56), (1, 66, -56))),
    Actor("meteors/saucer", 0.3, ((0, 66, -22), (1, 66, -22))),
    Actor("enemies/doughnut-1", 0.3, ((0, 66, 34), (0.5, 44, 34))),
    Actor("meteors/bolt", 0.45, ((0.35, -10, 32), (0.5, 22, 34))),
    Actor("meteors/burst", 0.4, ((0.5, 44, 34), (0.8, 44, 34))),
    Actor("enemies/doughnut-1", 0.3, ((0.9, 70, 34), (1, 66, 34))),
    Actor("pals/giraffe-craft", 0.6, ((0, -52, -46), (0.5, -34, -40), (1, -52, -46))),
    Actor("space/ship", 0.4, ((0, -62, 30), (1, -62, 30))),
)

CABINET_FOR_TWO = (
    Actor("together/link", 0.5, ((0, 62, -8), (0.5, 46, -8))),
    Actor("together/link", 0.5, ((0, 62, 6), (0.5, 46, 6))),
    Actor("together/lock-star", 0.6, ((0, 62, -40), (0.5, 46, -40))),
    Actor("together/lock-diamond", 0.6, ((0, 62, 34), (0.5, 46, 34))),
    Actor("meteors/bolt", 0.45, ((0.35, -10, -38), (0.5, 22, -38))),
    Actor("meteors/bolt", 0.45, ((0.35, -10, 36), (0.5, 22, 36))),
    Actor("meteors/burst", 0.4, ((0.5, 46, -38), (0.8, 46, -38))),
    Actor("meteors/burst", 0.4, ((0.5, 46, 36), (0.8, 46, 36))),
    Actor("space/ship", 0.36, ((0, -58, -40), (0.5, -50, -36), (1, -58, -40))),
    Actor("space/ship", 0.36, ((0, -50, 34), (0.5, -58, 38), (1, -50, 34))),
)
