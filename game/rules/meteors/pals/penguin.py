"""The penguin, who thinks of a number and wants the answer that is closest to it."""

from collections.abc import Sequence
from random import Random

from game.rules.meteors.pals.pal import Gauge, Pal, Power, Shot, Tile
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
        return Gauge("powers/near", str(self.number))

    def remember(self, shot: Shot) -> None:
        super().remember(shot)
        self.number = self.rng.choice(self.answers)


PENGUIN = Pal(
    name="penguin",
    title=N_("Penguin"),
    says=N_("Get closest to my number!"),
    picture=(Tile("powers/near"), Tile(7), Tile(6, pays=True), Tile(1, 1)),
    power=Closest,
    throws="shots/fish",
)
