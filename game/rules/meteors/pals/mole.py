"""The mole, who wants each answer to be smaller than the last."""

from game.rules.meteors.pals.pal import Gauge, Pal, Power, Shot, Tile
from game.rules.translatable import N_

_STEPS = 3


class SmallerEachTime(Power):
    """It pays 2, then 4, then 6, until the run of answers breaks."""

    def bonus(self, shot: Shot) -> int:
        if self.last is None or shot.answer >= self.last:
            return 0
        return 2 * min(self.paid_in_a_row + 1, _STEPS)

    def gauge(self) -> Gauge:
        if self.last is None:
            return Gauge("powers/down", lamps=_STEPS)
        says = N_("less than {number}")
        return Gauge("powers/down", str(self.last), self.paid_in_a_row, _STEPS, says=says)


MOLE = Pal(
    name="mole",
    title=N_("Mole"),
    says=N_("Smaller each time!"),
    picture=(Tile("powers/down"), Tile(8, 3), Tile(5, 2, pays=True), Tile(2, 1, pays=True)),
    power=SmallerEachTime,
    throws="shots/gem",
    rival="giraffe",
)
