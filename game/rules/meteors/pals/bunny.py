"""The bunny, who wants to hop from even to even, or from odd to odd."""

from game.rules.meteors.pals.odd_and_even import OddOrEven, has_odds_and_evens
from game.rules.meteors.pals.pal import Pal, Tile
from game.rules.translatable import N_


class TwoOfAKind(OddOrEven):
    """It wants another answer of the same kind as the last."""

    def wants_even(self, last: int) -> bool:
        return last % 2 == 0


BUNNY = Pal(
    name="bunny",
    title=N_("Bunny"),
    says=N_("Evens together, odds together!"),
    picture=(Tile(2), Tile(4, pays=True), Tile(6, pays=True), Tile(8, pays=True)),
    power=TwoOfAKind,
    throws="shots/carrot",
    rival="zebra",
    suits=has_odds_and_evens,
)
