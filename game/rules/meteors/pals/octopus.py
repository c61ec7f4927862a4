"""The octopus."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

OCTOPUS = Pal(
    name="octopus",
    title=N_("Octopus"),
    says=N_("A big answer pops smaller ones!"),
)
