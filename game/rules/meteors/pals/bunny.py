"""The bunny."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

BUNNY = Pal(
    name="bunny",
    title=N_("Bunny"),
    says=N_("Evens together, odds together!"),
)
