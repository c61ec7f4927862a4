"""The starfish, who has five arms and wants answers that end in 5 or 0."""

from collections.abc import Sequence

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot
from game.rules.translatable import N_

_BONUS = 6
_EARLY_HITS = 2


def _has_some_fives(answers: Sequence[int]) -> bool:
    """Tell whether they are neither too rare to wait for nor too common to look for."""
    fives = sum(answer % 5 == 0 for answer in answers)
    return 0.12 <= fives / len(answers) <= 0.5


class FivesEarly(Power):
    """It pays for one that is hit within two hits of its coming."""

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.answer % 5 == 0 and shot.hits_waited < _EARLY_HITS else 0

    def gauge(self) -> Gauge:
        fives = Label(5, -44, -16, size=30), Label(10, -44, 16, size=30)
        return Gauge(Picture("powers/starfish-wish", fives))


STARFISH = Pal(
    name="starfish",
    title=N_("Starfish"),
    says=N_("Catch 5s and 0s early!"),
    picture=Picture(
        "powers/starfish", (Label(5, -88, -21, pays=True), Label(10, -56, 33, size=38, pays=True))
    ),
    power=FivesEarly,
    suits=_has_some_fives,
    freezes=True,
)
