"""The elephant."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

ELEPHANT = Pal(
    name="elephant",
    title=N_("Elephant"),
    says=N_("Hit the biggest answer!"),
)
