"""What Guess's cabinet plays in the hall: the submarine finds a pearl."""

from game.stage.game import Actor

CABINET = (
    Actor("sea/fish-1", 0.45, ((0, -84, -56), (1, -84, -56))),
    Actor("sea/sonar", 0.4, ((0.25, 46, 24), (0.4, 46, 34))),
    Actor("sea/sonar", 0.4, ((0.6, -20, 24), (0.75, -20, 34))),
    Actor("sea/pearl", 0.8, ((0.75, -20, 66), (0.85, -20, 50), (1, -20, 50))),
    Actor(
        "sea/submarine",
        0.45,
        ((0, -20, -28), (0.25, 46, -28), (0.4, 46, -28), (0.6, -20, -28), (1, -20, -28)),
    ),
)
