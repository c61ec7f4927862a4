"""What can happen only when two fly together. Each move returns a list of `Report`."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.meteors.events import Event
from game.rules.meteors.meteor import Meteor
from game.rules.sides import Side


@dataclass(frozen=True)
class Chained:
    """The Baron has chained a rock of each child's together."""

    rocks: tuple[Meteor, ...]


@dataclass(frozen=True)
class HalfAnswered:
    """This child's end of the chain is answered, and the friend's is still to come."""


@dataclass(frozen=True)
class ChainBroke:
    """Both ends are answered, which ends the wave."""

    points: int


@dataclass(frozen=True)
class ChainSlipped:
    """A chained rock went unanswered. The next burst brings another chain."""


@dataclass(frozen=True)
class RescueReady:
    """This child's streak will save the friend's next shield."""


@dataclass(frozen=True)
class Rescued:
    """This child would have lost a shield, and the friend's streak has saved it."""

    meteor: Meteor
    """The one that was about to arrive."""


@dataclass(frozen=True)
class Jammed:
    """A run of misses has jammed this child's gun."""


TeamEvent = (
    Event | Chained | HalfAnswered | ChainBroke | ChainSlipped | RescueReady | Rescued | Jammed
)


class Report(NamedTuple):
    """An event, and the side that it happened on."""

    side: Side
    event: TeamEvent
