"""The mole."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

MOLE = Pal(
    name="mole",
    title=N_("Mole"),
    says=N_("Smaller each time!"),
)
