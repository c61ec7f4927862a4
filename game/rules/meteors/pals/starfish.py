"""The starfish."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

STARFISH = Pal(
    name="starfish",
    title=N_("Starfish"),
    says=N_("Catch 5s and 0s early!"),
)
