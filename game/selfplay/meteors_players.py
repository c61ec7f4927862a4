"""The bots that play Meteors. They differ in what they aim at, and in how they answer it."""

from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from game.rules.meteors.flight import Flight
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.pals.pal import Pal, Power, Shot
from game.rules.meteors.pals.turtle import TURTLE

_LOOK_AT_EACH_OTHER_SUM = 0.06
"""The share of an answer's time that a chooser spends on each sum that it does not answer."""
_ROUGHNESS = 0.15
"""A chooser's idea of an answer's size is usually out by up to this share."""
_GO_BY_SIZE = {"giraffe", "mole", "elephant", "mouse", "penguin", "octopus"}
_ANSWERS_IN_HAND = 2.2
"""A chooser stops choosing when a meteor would arrive within this many answers."""
_WORTH_OF_THE_NEXT_SHOT = 0.7


class Player(StrEnum):
    """A way to play."""

    NEAREST = "nearest"
    """It answers the marked meteor, and pays no heed to its pals."""
    CHOOSER = "chooser"
    """It takes time to look over the sky for what its pals want."""
    COPIER = "copier"
    """It does no sums. It fires 0 until a picture shows, and copies that."""


@dataclass(frozen=True)
class Bot:
    """A pretend child, who has a speed, an accuracy and a way to play."""

    seconds_per_answer: float
    """Over a usual sum. It takes longer over a harder one."""
    accuracy: float
    """How often it knows an answer. Otherwise it fires a guess."""
    player: Player = Player.NEAREST

    def pick(self, flight: Flight, rng: Random) -> int:
        """Return the number of any pal. A chooser passes over the turtle, who asks nothing."""
        pals = list(flight.offer)
        if self.player is Player.CHOOSER:
            pals = [pal for pal in pals if pal is not TURTLE] or pals
        return flight.offer.index(rng.choice(pals)) + 1

    def aim(self, flight: Flight, rng: Random) -> Meteor:
        marked = flight.meteors[0]
        if self.player is Player.COPIER:
            return next((meteor for meteor in flight.meteors if meteor.is_helped), marked)
        if self._is_choosing(flight) and not _must_hurry(flight):
            return _best_for_the_pals(flight, rng)
        return marked

    def seconds_looking(self, flight: Flight) -> float:
        if not self._is_choosing(flight):
            return 0
        return self.seconds_per_answer * _LOOK_AT_EACH_OTHER_SUM * (len(flight.meteors) - 1)

    def answer(self, meteor: Meteor, guesses: range, rng: Random) -> int:
        if self.player is Player.COPIER:
            return meteor.question.answer if meteor.is_helped else 0
        knows = rng.random() < self.accuracy
        return meteor.question.answer if knows else rng.choice(guesses)

    def _is_choosing(self, flight: Flight) -> bool:
        return self.player is Player.CHOOSER and bool(flight.crew.powers)


def _must_hurry(flight: Flight) -> bool:
    """Tell whether any meteor needs all its time for itself and for those ahead of it."""
    return any(
        flight.seconds_left_for(meteor) < (ahead + _ANSWERS_IN_HAND) * flight.pace
        for ahead, meteor in enumerate(flight.meteors)
    )


def _best_for_the_pals(flight: Flight, rng: Random) -> Meteor:
    """Weigh each shot by its bonus, and by the best that it would leave for the next shot."""
    exact = [flight.shot_at(meteor) for meteor in flight.meteors]
    sizes = [round(shot.answer * rng.lognormvariate(0, _ROUGHNESS)) for shot in exact]
    rough = [
        shot._replace(answer=sizes[place], others=(*sizes[:place], *sizes[place + 1 :]))
        for place, shot in enumerate(exact)
    ]

    def as_seen_for(pal: Pal) -> list[Shot]:
        return rough if pal.name in _GO_BY_SIZE else exact

    def worth(place: int) -> float:
        powers = flight.crew.powers.items()
        return sum(_worth_to(power, as_seen_for(pal), place) for pal, power in powers)

    return flight.meteors[max(range(len(exact)), key=worth)]


def _worth_to(power: Power, shots: list[Shot], place: int) -> float:
    shot = shots[place]
    afterwards = copy(power)  # Trying a shot on a copy leaves the real pal as it was.
    afterwards.remember(shot)
    next_bonuses = [afterwards.bonus(other) for other in shots if other is not shot]
    return power.bonus(shot) + _WORTH_OF_THE_NEXT_SHOT * max(next_bonuses, default=0)
