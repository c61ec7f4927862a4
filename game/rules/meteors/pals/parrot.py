"""The parrot, who wants the same answer twice, as in 3 × 4 and then 6 × 2."""

from collections.abc import Sequence

from game.rules.meteors.pals.pal import Gauge, Label, Pal, Picture, Power, Shot, many_answers
from game.rules.translatable import N_

_BONUS = 12


def _has_twins(answers: Sequence[int]) -> bool:
    """Tell whether enough sums share an answer. Among the doubles, none do.

    In a sky of two, a pair of twins would leave nothing to choose.
    """
    return many_answers(answers) and len(set(answers)) <= 0.8 * len(answers)


def _wish_for(number: int | str) -> Gauge:
    twins = Label(number, -42, -4, size=34), Label(number, 42, -4, size=34)
    return Gauge(Picture("powers/parrot-wish", twins))


class SameAgain(Power):
    """It pays when an answer repeats the last one."""

    def bonus(self, shot: Shot) -> int:
        return _BONUS if shot.answer == self.last else 0

    def can_follow(self, shot: Shot) -> bool:
        return shot.answer in shot.others or self.answers.count(shot.answer) > 1

    def gauge(self) -> Gauge:
        return _wish_for("?" if self.last is None else self.last)

    def gauge_under(self, sky: Sequence[int]) -> Gauge:
        """It sleeps until there is a twin: of the last answer, or of another in the sky."""
        if self.last in sky:
            return self.gauge()
        if not sky or len(set(sky)) < len(sky):  # Between waves, it shows what it is good for.
            return _wish_for("?")
        return Gauge(Picture("powers/parrot-asleep"))


PARROT = Pal(
    name="parrot",
    title=N_("Parrot"),
    says=N_("Same answer again!"),
    picture=Picture(
        "powers/parrot", (Label(6, -72, -6, size=60), Label(6, 72, -6, size=60, pays=True))
    ),
    power=SameAgain,
    throws="shots/feather",
    twins=0.3,
    suits=_has_twins,
)
