"""What the zebra and the bunny share: both care only whether an answer is odd or even."""

from collections.abc import Sequence

from game.rules.meteors.pals.pal import Gauge, Picture, Power, Shot
from game.rules.translatable import N_

_STEPS = 2


def has_odds_and_evens(answers: Sequence[int]) -> bool:
    """Tell whether there are enough of both. In the two times table, every answer is even."""
    evens = sum(answer % 2 == 0 for answer in answers)
    return 0.3 <= evens / len(answers) <= 0.7


class OddOrEven(Power):
    """It pays 2, and then more, for as long as each answer is of the kind that it wants."""

    top_bonus = 4
    art: str
    """How the names of its gauge's pictures begin."""

    def wants_even(self, last: int) -> bool:
        raise NotImplementedError

    def bonus(self, shot: Shot) -> int:
        is_even = shot.answer % 2 == 0
        if self.last is None or is_even != self.wants_even(self.last):
            return 0
        return self.top_bonus if self.paid_in_a_row else 2

    def gauge(self) -> Gauge:
        if self.last is None:
            return Gauge(Picture(f"{self.art}-wish"), lamps=_STEPS)
        kind, word = ("even", N_("Even")) if self.wants_even(self.last) else ("odd", N_("Odd"))
        return Gauge(Picture(f"{self.art}-{kind}"), lit=self.paid_in_a_row, lamps=_STEPS, says=word)
