"""What Escape's cabinet plays in the hall: the fox opens a chest."""

from game.stage.game import Actor

CABINET = (
    Actor("chests/1-shut", 0.52, ((0, 56, 32), (0.5, 56, 32))),
    Actor("fox/walk-1", 0.55, ((0, -70, 20), (0.17, -56, 20))),
    Actor("fox/walk-2", 0.55, ((0.17, -56, 20), (0.34, -42, 20))),
    Actor("fox/walk-1", 0.55, ((0.34, -42, 20), (0.5, -28, 20))),
    Actor("chests/1-prize", 0.52, ((0.5, 56, 32), (1, 56, 32))),
    Actor("items/rock", 0.42, ((0.5, 56, 10), (0.7, 56, -46), (1, 56, -46))),
    Actor("fox/cheer", 0.55, ((0.5, -28, 20), (0.6, -28, -6), (0.7, -28, 20), (1, -28, 20))),
)
