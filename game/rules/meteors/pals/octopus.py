"""The octopus, who winds up and then pops every answer smaller than the one that is hit."""

from collections.abc import Sequence
from random import Random

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot, many_answers
from game.rules.translatable import N_

_BONUS_FOR_EACH = 5
_HITS_TO_WIND_UP = 4


class PopsSmaller(Power):
    """Every fifth hit pops the smaller answers, and pays for each of them."""

    def __init__(self, answers: Sequence[int], rng: Random) -> None:
        super().__init__(answers, rng)
        self.wound = _HITS_TO_WIND_UP - 2  # It comes partly wound, so that it is soon seen to work.

    def pops(self, shot: Shot, other: int) -> bool:
        return self.wound == _HITS_TO_WIND_UP and other < shot.answer

    def bonus(self, shot: Shot) -> int:
        return _BONUS_FOR_EACH * sum(self.pops(shot, other) for other in shot.others)

    def gauge(self) -> Gauge:
        sprite = "octopus-wish" if self.wound == _HITS_TO_WIND_UP else "octopus-charging"
        return Gauge(Picture(f"powers/{sprite}"), lit=self.wound, lamps=_HITS_TO_WIND_UP)

    def remember(self, shot: Shot) -> None:
        super().remember(shot)
        self.wound = 0 if self.wound == _HITS_TO_WIND_UP else self.wound + 1


OCTOPUS = Pal(
    name="octopus",
    title=N_("Octopus"),
    says=N_("Every 5th hit pops smaller ones!"),
    picture=Picture(
        "powers/octopus",
        (
            Label(9, -2, 4, size=52, pays=True),
            Label(4, 94, -31, size=32),
            Label(2, 94, 32, size=32),
        ),
    ),
    power=PopsSmaller,
    throws="shots/lightning",
    suits=many_answers,
)
