"""The elephant, who wants the biggest answer in the sky."""

from game.rules.meteors.pals.pal import Gauge, Pal, Power, Shot, Tile
from game.rules.translatable import N_

_BONUS = 4


class Biggest(Power):
    """It pays when no other answer is bigger."""

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.others and shot.answer >= max(shot.others) else 0

    def gauge(self) -> Gauge:
        return Gauge("powers/biggest")


ELEPHANT = Pal(
    name="elephant",
    title=N_("Elephant"),
    says=N_("Hit the biggest answer!"),
    picture=(Tile(3, 1), Tile(9, 3, pays=True), Tile(5, 2)),
    power=Biggest,
    throws="shots/water",
    rival="mouse",
)
