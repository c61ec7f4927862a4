"""The owl."""

from game.rules.families.family import N_
from game.rules.meteors.pals.pal import Pal

OWL = Pal(
    name="owl",
    title=N_("Owl"),
    says=N_("Hit the farthest one!"),
)
