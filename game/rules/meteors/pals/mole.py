"""The mole, who wants each answer to be smaller than the last."""

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_STEPS = 3


class SmallerEachTime(Power):
    """It pays 2, then 4, then 6, until the run of answers breaks."""

    def bonus(self, shot: Shot) -> int:
        if self.last is None or shot.answer >= self.last:
            return 0
        return 2 * min(self.paid_in_a_row + 1, _STEPS)

    def can_follow(self, shot: Shot) -> bool:
        return shot.answer > min((*self.answers, *shot.others))

    def gauge(self) -> Gauge:
        if self.last is None:
            return Gauge(Picture("powers/mole-wish"), lamps=_STEPS)
        steps = Label(self.last, -29, -6, size=34), Label("?", 31, 20, size=34)
        picture = Picture("powers/mole-wish", steps)
        says = N_("less than {number}")
        return Gauge(picture, str(self.last), self.paid_in_a_row, _STEPS, says=says)


MOLE = Pal(
    name="mole",
    title=N_("Mole"),
    says=N_("Smaller each time!"),
    picture=Picture(
        "powers/mole",
        (
            Label(9, -67, -16, size=52),
            Label(5, 3, 14, size=44, pays=True),
            Label(2, 73, 44, size=34, pays=True),
        ),
    ),
    power=SmallerEachTime,
    throws="shots/gem",
    rival="giraffe",
)
