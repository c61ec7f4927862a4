"""The penguin."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

PENGUIN = Pal(
    name="penguin",
    title=N_("Penguin"),
    says=N_("Get closest to my number!"),
)
