"""The turtle."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

TURTLE = Pal(
    name="turtle",
    title=N_("Turtle"),
    says=N_("One more shield!"),
)
