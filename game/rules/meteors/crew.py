"""The pals who fly beside the rocket: who is offered, who is aboard, and what they earn."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from game.rules.meteors.course import Course
from game.rules.meteors.pals.pal import Pal, Power, Shot

MOST_HEARTS = 3

_OFFERED = 3
_GREATEST_STRENGTH = 3
_SMALLEST_GIFT = 200
_LARGEST_GIFT = 4000
"""More would dwarf what the sums earn, and much less would make keeping a pal always better."""
_GIFT_SHARE = 2
"""A pal who leaves gives this many times what it earned in its last wave."""
_HEART_COST = 0.7
"""A heart costs this much bonus on every hit from every seat, kept up for the whole flight."""


class Present(Enum):
    """What a swap brings: safety for a player who needs it, and points for one who does not."""

    SHIELD = auto()
    HEART = auto()
    POINTS = auto()


class Crew:
    """The pals aboard, each with its power. `answers` are those of the sums that may come."""

    def __init__(self, course: Course, answers: Sequence[int], rng: Random) -> None:
        self.powers: dict[Pal, Power] = {}
        """The pal who has flown longest comes first."""
        self.strength: dict[Pal, int] = {}
        """What the points of each pal aboard are multiplied by."""
        self.earned: Counter[Pal] = Counter()
        """The points of each pal who has flown, including those who have left."""
        self.hearts = 0
        """Spare hearts for the fight, which bonuses buy."""
        self.next_heart = 0.0
        """How much of the next one is paid for, from 0 to 1."""
        self._earned_before_this_wave: Counter[Pal] = Counter()
        self._seats = course.seats
        self._suitable = [pal for pal in course.pals if pal.suits(answers)]
        self._answers = answers
        self._rng = rng
        # A longer flight with more seats earns more, so its hearts cost more.
        self._heart_cost = _HEART_COST * course.seats * (len(course.lap) - 1)

    @property
    def shields(self) -> int:
        return sum(pal.shields for pal in self.powers)

    @property
    def twins(self) -> float:
        return sum(pal.twins for pal in self.powers)

    def offer(self) -> tuple[Pal, ...]:
        """Choose three to pick from. The pal who has flown longest is one, so it can be kept.

        With nobody new to offer, and nobody who can grow stronger, there is no pick.
        """
        aboard = list(self.powers)
        others = [pal for pal in self._suitable if pal not in aboard]
        if not others and not any(map(self.can_strengthen, aboard)):
            return ()
        self._rng.shuffle(others)
        offered = [*aboard[:1], *others, *aboard[1:]][:_OFFERED]
        self._rng.shuffle(offered)
        return tuple(offered)

    def can_strengthen(self, pal: Pal) -> bool:
        return pal in self.powers and self.strength[pal] < _GREATEST_STRENGTH

    def strength_if_picked(self, pal: Pal) -> int:
        return min(self.strength.get(pal, 0) + 1, _GREATEST_STRENGTH)

    def present_from(
        self, pal: Pal, shields_are_full: bool, is_flying_well: bool
    ) -> Present | None:
        """Return what a newcomer would bring, to make up for the pal whose seat it takes."""
        if self.leaver_for(pal) is None:
            return None
        if not shields_are_full:
            return Present.SHIELD
        return Present.POINTS if is_flying_well or self.hearts == MOST_HEARTS else Present.HEART

    def parting_gift(self, leaver: Pal) -> int:
        """Return the points that a pal would leave. After a good wave they beat keeping it."""
        in_its_last_wave = self.earned[leaver] - self._earned_before_this_wave[leaver]
        return min(max(_GIFT_SHARE * in_its_last_wave, _SMALLEST_GIFT), _LARGEST_GIFT)

    def leaver_for(self, pal: Pal) -> Pal | None:
        """Return who would give up their seat: its rival, or else whoever has flown longest."""
        if pal in self.powers:
            return None
        for other in self.powers:
            if other.name == pal.rival or other.rival == pal.name:
                return other
        return next(iter(self.powers)) if len(self.powers) == self._seats else None

    def welcome(self, pal: Pal) -> None:
        """Give a pal a seat. One who has a seat grows stronger, and is the last to leave."""
        if leaver := self.leaver_for(pal):
            del self.powers[leaver]
            del self.strength[leaver]
        self.strength[pal] = self.strength_if_picked(pal)
        self.earned.setdefault(pal, 0)
        self._earned_before_this_wave = self.earned.copy()
        kept = self.powers.pop(pal, None)
        self.powers[pal] = kept or pal.power(self._answers, self._rng)

    def bonuses(self, shot: Shot) -> dict[Pal, int]:
        """Return the pals who would pay for a shot, and how many hits' points each."""
        offers = {pal: power.bonus(shot) for pal, power in self.powers.items()}
        return {pal: bonus for pal, bonus in offers.items() if bonus}

    def remember(self, shot: Shot) -> None:
        for power in self.powers.values():
            power.remember(shot)

    def save_up(self, bonus: int, bursts_in_the_wave: int) -> bool:
        """Put a bonus towards a heart, and tell whether that has bought one.

        A slow player's waves have fewer bursts, so each of their bonuses counts for more.
        """
        if self.hearts == MOST_HEARTS:
            return False
        self.next_heart += bonus / bursts_in_the_wave / self._heart_cost
        if self.next_heart < 1:
            return False
        self.hearts += 1
        self.next_heart = min(self.next_heart - 1, 0.9) if self.hearts < MOST_HEARTS else 0
        return True
