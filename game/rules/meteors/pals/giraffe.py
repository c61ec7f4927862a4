"""The giraffe."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

GIRAFFE = Pal(
    name="giraffe",
    title=N_("Giraffe"),
    says=N_("Bigger each time!"),
)
