"""The penguin, who thinks of a number and wants the answer that is closest to it."""

from collections.abc import Sequence
from random import Random

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_BONUS = 4


class Closest(Power):
    """It pays when no other answer is closer, and has a new number after each hit."""

    def __init__(self, answers: Sequence[int], rng: Random) -> None:
        super().__init__(answers, rng)
        self.number = rng.choice(answers)

    def bonus(self, shot: Shot) -> int:
        gaps = [abs(other - self.number) for other in shot.others]
        return _BONUS if gaps and abs(shot.answer - self.number) <= min(gaps) else 0

    def gauge(self) -> Gauge:
        return Gauge(Picture("powers/penguin-wish", (Label(self.number, -20, 0, size=40),)))

    def remember(self, shot: Shot) -> None:
        super().remember(shot)
        self.number = self.rng.choice(self.answers)


PENGUIN = Pal(
    name="penguin",
    title=N_("Penguin"),
    says=N_("Get closest to my number!"),
    picture=Picture(
        "powers/penguin",
        (
            Label(10, -68, 0, size=38),
            Label(13, -4, 6, size=36, pays=True),
            Label(30, 99, -30, size=26),
            Label(2, 99, 32, size=26),
        ),
    ),
    power=Closest,
    throws="shots/fish",
)
