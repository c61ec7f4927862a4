"""The chained pair of rocks, which needs an answer from each child."""

from dataclasses import dataclass, field

from game.rules.meteors.meteor import Meteor
from game.rules.sides import Side


@dataclass
class Chain:
    """A rock on each side. Each keeps its own child's speed, so neither has to hurry."""

    rocks: tuple[Meteor, ...]
    """By side."""
    answered: set[Side] = field(default_factory=set)
    """The sides whose rock has been burst."""

    @property
    def is_broken(self) -> bool:
        return len(self.answered) == len(self.rocks)

    def waits_for(self, side: Side) -> bool:
        return side not in self.answered
