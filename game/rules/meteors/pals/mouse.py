"""The mouse."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

MOUSE = Pal(
    name="mouse",
    title=N_("Mouse"),
    says=N_("Hit the smallest answer!"),
)
