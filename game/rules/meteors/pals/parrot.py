"""The parrot."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

PARROT = Pal(
    name="parrot",
    title=N_("Parrot"),
    says=N_("Same answer again!"),
)
