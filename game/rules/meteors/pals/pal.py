"""What a pal is: a record that says how it is shown, and a `Power` that says when it pays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple


class Shot(NamedTuple):
    """A right answer, with all that a power may want to know about it."""

    answer: int
    others: tuple[int, ...] = ()
    """The answers of the other meteors in the sky."""
    is_farthest: bool = False
    hits_waited: int = 0
    """How many others were burst while this one was in the sky."""
    shields_are_full: bool = False


class Label(NamedTuple):
    """A number that is written on a picture. `x` and `y` are from the picture's middle."""

    shows: int | str
    x: int
    y: int
    size: int = 40
    pays: bool = False
    """It is one to hit, so on a card it has a star."""


class Picture(NamedTuple):
    """A little scene that explains a power. Art cannot hold text, so its numbers are labels."""

    sprite: str
    labels: tuple[Label, ...] = ()


class Gauge(NamedTuple):
    """What a pal wants next, as it is shown beside the pal."""

    picture: Picture
    numbers: str = ""
    """These go under the picture."""
    lit: int = 0
    lamps: int = 0
    """A row of so many lamps, of which `lit` are on."""
    marks_the_farthest: bool = False
    """The farthest meteor is given a badge."""
    says: str = ""
    """Words to go under the picture. A `{number}` in them stands for `numbers`."""


class Power:
    """A pal's rule, and what it remembers. Each pal's module has a subclass.

    `answers` are those of the sums that may come.
    """

    def __init__(self, answers: Sequence[int], rng: Random) -> None:
        self.answers = answers
        self.rng = rng
        self.last: int | None = None
        """The answer that was hit last."""
        self.paid_in_a_row = 0

    def bonus(self, shot: Shot) -> int:
        """Return how many more hits' points this shot would earn. It changes nothing."""
        raise NotImplementedError

    def gauge(self) -> Gauge:
        raise NotImplementedError

    def gauge_under(self, sky: Sequence[int]) -> Gauge:
        """Return the gauge to show while these answers are in the sky."""
        return self.gauge()

    def pops(self, shot: Shot, other: int) -> bool:
        """Tell whether this shot would also pop the meteor whose answer is `other`."""
        return False

    def remember(self, shot: Shot) -> None:
        """Take note of a shot that was made."""
        self.paid_in_a_row = self.paid_in_a_row + 1 if self.bonus(shot) else 0
        self.last = shot.answer
        if not self.can_follow(shot):  # It starts afresh, and does not ask for the impossible.
            self.last = None
            self.paid_in_a_row = 0

    def can_follow(self, shot: Shot) -> bool:
        """Tell whether any answer could give it what it would want after this shot."""
        return True


def any_answers(_answers: Sequence[int]) -> bool:
    return True


def many_answers(answers: Sequence[int]) -> bool:
    """Tell whether the sums go past the smallest planets, whose skies hold only two at a time."""
    return len(set(answers)) > 5


@dataclass(frozen=True, eq=False)
class Pal:
    """An animal who flies beside the rocket."""

    name: str
    """Its pictures in `assets/art/pals` are named after this."""
    title: str
    says: str
    """Its power, in a few words."""
    picture: Picture
    """Its power again, for a child who cannot read."""
    power: type[Power]

    throws: str = "icons/star"
    """The sprite of its attack."""
    rival: str = ""
    """The name of a pal who wants the opposite. The two never fly together."""
    suits: Callable[[Sequence[int]], bool] = any_answers
    """Tells whether it is worth offering, given the answers of the sums that may come."""
    shields: int = 0
    """The shields that it adds while it flies."""
    twins: float = 0
    """The share of new meteors that get the same answer as one in the sky."""
    freezes: bool = False
    """The sky stands still for a while each time that it pays."""
