"""The bunny, who wants to hop from even to even, or from odd to odd."""

from game.rules.meteors.pals.odd_and_even import OddOrEven, has_odds_and_evens
from game.rules.meteors.pals.pal import Label, Pal, Picture
from game.rules.translatable import N_


class TwoOfAKind(OddOrEven):
    """It wants another answer of the same kind as the last."""

    art = "powers/bunny"

    def wants_even(self, last: int) -> bool:
        return last % 2 == 0


BUNNY = Pal(
    name="bunny",
    title=N_("Bunny"),
    says=N_("Evens together, odds together!"),
    picture=Picture(
        "powers/bunny",
        (
            Label(2, -99, -22, size=34),
            Label(4, -17, -22, size=34, pays=True),
            Label(6, 65, -22, size=34, pays=True),
            Label(1, -99, 40, size=34),
            Label(3, -17, 40, size=34, pays=True),
            Label(5, 65, 40, size=34, pays=True),
        ),
    ),
    power=TwoOfAKind,
    throws="shots/carrot",
    rival="zebra",
    suits=has_odds_and_evens,
)
