"""What Tug of war's cabinet plays in the hall: the pie is pulled one way, and then the other."""

from game.stage.game import Actor

_TO_AND_FRO = ((0, 0, 14), (0.15, -16, 14), (0.5, -12, 14), (0.65, 16, 14), (1, 0, 14))

CABINET = (
    Actor("icons/star", 0.8, ((0, -80, 4), (0.15, -88, -2), (0.5, -80, 4), (1, -80, 4))),
    Actor("icons/diamond", 0.8, ((0, 80, 4), (0.5, 80, 4), (0.65, 88, -2), (1, 80, 4))),
    Actor("tug/pie", 0.38, _TO_AND_FRO),
    Actor("tug/face-yanked", 0.38, _TO_AND_FRO),
)
