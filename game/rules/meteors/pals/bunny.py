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
            Label(2, -103, -30),
            Label(8, 103, -30, pays=True),
            Label(7, -103, 30),
            Label(3, 103, 30, pays=True),
        ),
    ),
    power=TwoOfAKind,
    throws="shots/carrot",
    rival="zebra",
    suits=has_odds_and_evens,
)
