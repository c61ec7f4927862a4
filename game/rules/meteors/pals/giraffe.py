"""The giraffe, who wants each answer to be bigger than the last."""

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_STEPS = 3


class BiggerEachTime(Power):
    """It pays 2, then 4, then 6, until the run of answers breaks."""

    def bonus(self, shot: Shot) -> int:
        if self.last is None or shot.answer <= self.last:
            return 0
        return 2 * min(self.paid_in_a_row + 1, _STEPS)

    def can_follow(self, shot: Shot) -> bool:
        return shot.answer < max((*self.answers, *shot.others))

    def gauge(self) -> Gauge:
        if self.last is None:
            return Gauge(Picture("powers/giraffe-wish"), lamps=_STEPS)
        steps = Label(self.last, -29, 19, size=34), Label("?", 31, -4, size=34)
        picture = Picture("powers/giraffe-wish", steps)
        says = N_("more than {number}")
        return Gauge(picture, str(self.last), self.paid_in_a_row, _STEPS, says=says)


GIRAFFE = Pal(
    name="giraffe",
    title=N_("Giraffe"),
    says=N_("Bigger each time!"),
    picture=Picture(
        "powers/giraffe",
        (
            Label(2, -73, 41),
            Label(5, -3, 14, size=44, pays=True),
            Label(9, 67, -16, size=52, pays=True),
        ),
    ),
    power=BiggerEachTime,
    throws="shots/leaf",
    rival="mole",
)
