"""The zebra, who wants odd and even answers by turns, like its stripes."""

from game.rules.meteors.pals.odd_and_even import OddOrEven, has_odds_and_evens
from game.rules.meteors.pals.pal import Label, Pal, Picture
from game.rules.translatable import N_


class ByTurns(OddOrEven):
    """After an odd answer it wants an even one, and the other way round."""

    art = "powers/zebra"
    top_bonus = 3  # Taking turns never uses up one kind, so its runs are longer than the bunny's.

    def wants_even(self, last: int) -> bool:
        return last % 2 == 1


ZEBRA = Pal(
    name="zebra",
    title=N_("Zebra"),
    says=N_("Odd, even, odd, even!"),
    picture=Picture(
        "powers/zebra",
        (
            Label(3, -88, -20, size=46),
            Label(6, 0, -20, size=46, pays=True),
            Label(1, 88, -20, size=46, pays=True),
        ),
    ),
    power=ByTurns,
    throws="shots/horseshoe",
    rival="bunny",
    suits=has_odds_and_evens,
)
