"""The owl, who sees far, and wants the meteor that will be the last to arrive."""

from collections.abc import Sequence
from random import Random

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_BONUS = 8
_REST = 2


class Farthest(Power):
    """It pays for the farthest meteor, and then rests for two hits."""

    def __init__(self, answers: Sequence[int], rng: Random) -> None:
        super().__init__(answers, rng)
        self.rest_left = 0

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.is_farthest and not self.rest_left else 0

    def gauge(self) -> Gauge:
        if self.rest_left:
            return Gauge(Picture("powers/owl-asleep"), lit=_REST - self.rest_left, lamps=_REST)
        return Gauge(Picture("powers/owl-wish"), marks_the_farthest=True)

    def remember(self, shot: Shot) -> None:
        super().remember(shot)
        self.rest_left = _REST if self.paid_in_a_row else max(0, self.rest_left - 1)


OWL = Pal(
    name="owl",
    title=N_("Owl"),
    says=N_("Hit the farthest one!"),
    picture=Picture("powers/owl", (Label("", 90, -22, size=36, pays=True),)),
    power=Farthest,
    throws="shots/moon",
)
