"""The mouse, who wants the smallest answer in the sky."""

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_BONUS = 4


class Smallest(Power):
    """It pays when no other answer is smaller."""

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.others and shot.answer <= min(shot.others) else 0

    def gauge(self) -> Gauge:
        return Gauge(Picture("powers/mouse-wish"))


MOUSE = Pal(
    name="mouse",
    title=N_("Mouse"),
    says=N_("Hit the smallest answer!"),
    picture=Picture(
        "powers/mouse",
        (
            Label(20, -84, 4, size=48),
            Label(1, 0, 17, size=30, pays=True),
            Label(15, 86, -8, size=46),
        ),
    ),
    power=Smallest,
    throws="shots/cheese",
    rival="elephant",
)
