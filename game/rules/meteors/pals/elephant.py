"""The elephant, who wants the biggest answer in the sky."""

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_BONUS = 4


class Biggest(Power):
    """It pays when no other answer is bigger."""

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.others and shot.answer >= max(shot.others) else 0

    def gauge(self) -> Gauge:
        return Gauge(Picture("powers/elephant-wish"))


ELEPHANT = Pal(
    name="elephant",
    title=N_("Elephant"),
    says=N_("Hit the biggest answer!"),
    picture=Picture(
        "powers/elephant",
        (
            Label(2, -94, 34, size=30),
            Label(20, 0, 16, size=60, pays=True),
            Label(5, 92, 30, size=32),
        ),
    ),
    power=Biggest,
    throws="shots/water",
    rival="mouse",
)
