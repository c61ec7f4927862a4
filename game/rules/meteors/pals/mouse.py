"""The mouse, who wants the smallest answer in the sky."""

from game.rules.meteors.pals.pal import Gauge, Pal, Power, Shot, Tile
from game.rules.translatable import N_

_BONUS = 4


class Smallest(Power):
    """It pays when no other answer is smaller."""

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.others and shot.answer <= min(shot.others) else 0

    def gauge(self) -> Gauge:
        return Gauge("powers/smallest")


MOUSE = Pal(
    name="mouse",
    title=N_("Mouse"),
    says=N_("Hit the smallest answer!"),
    picture=(Tile(9, 3), Tile(2, 1, pays=True), Tile(5, 2)),
    power=Smallest,
    throws="shots/cheese",
    rival="elephant",
)
