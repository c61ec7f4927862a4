"""The giraffe, who wants each answer to be bigger than the last."""

from game.rules.meteors.pals.pal import Gauge, Pal, Power, Shot, Tile
from game.rules.translatable import N_

_STEPS = 3


class BiggerEachTime(Power):
    """It pays 2, then 4, then 6, until the run of answers breaks."""

    def bonus(self, shot: Shot) -> int:
        if self.last is None or shot.answer <= self.last:
            return 0
        return 2 * min(self.paid_in_a_row + 1, _STEPS)

    def gauge(self) -> Gauge:
        if self.last is None:
            return Gauge("powers/up", lamps=_STEPS)
        says = N_("more than {number}")
        return Gauge(
            "powers/up", str(self.last), self.paid_in_a_row, _STEPS, says=says, wants_more=True
        )


GIRAFFE = Pal(
    name="giraffe",
    title=N_("Giraffe"),
    says=N_("Bigger each time!"),
    picture=(Tile("powers/up"), Tile(2, 1), Tile(5, 2, pays=True), Tile(8, 3, pays=True)),
    power=BiggerEachTime,
    throws="shots/leaf",
    rival="mole",
)
