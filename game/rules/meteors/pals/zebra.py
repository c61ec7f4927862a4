"""The zebra."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

ZEBRA = Pal(
    name="zebra",
    title=N_("Zebra"),
    says=N_("Odd, even, odd, even!"),
)
