"""The points of a flight, and the streak that multiplies them."""

from game.rules.meteors.meteor import Meteor

_POINTS = 20
_POINTS_FOR_A_SHIELD = 50
_HITS_FOR_EACH_MULTIPLE = 3
_LARGEST_MULTIPLIER = 5


class Scoreboard:
    """Adds up the score. Whatever pays in the sky returns its points, so that they can be shown."""

    def __init__(self) -> None:
        self.score = 0
        self.streak = 0
        """The hits since the last miss or bump."""

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // _HITS_FOR_EACH_MULTIPLE, _LARGEST_MULTIPLIER)

    @property
    def is_at_its_best(self) -> bool:
        return self.multiplier == _LARGEST_MULTIPLIER

    def pay_for_a_burst(self, meteor: Meteor, blasted: int) -> int:
        """Pay for a meteor and for those that it blasted. One that was missed first pays half."""
        points = _POINTS * self.multiplier * (meteor.worth + blasted)
        if meteor.missed:
            points //= 2
        self.score += points
        return points

    def pay_a_bonus(self, hits: int) -> int:
        """Pay as much as so many plain hits would earn."""
        points = _POINTS * self.multiplier * hits
        self.score += points
        return points

    def pay_a_gift(self, points: int) -> None:
        self.score += points

    def pay_for_shields(self, left: int) -> None:
        self.score += _POINTS_FOR_A_SHIELD * left
