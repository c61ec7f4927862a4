"""What can happen in Meteors.

Each move returns a list of these, in the order in which they happened. So the screen need not
compare the game with how it was a moment ago, and a bot can simply ignore them.
"""

from dataclasses import dataclass

from game.rules.meteors.crew import Present
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.pals.pal import Pal
from game.rules.meteors.waves import Wave


@dataclass(frozen=True)
class Burst:
    """A right answer burst a meteor."""

    meteor: Meteor
    points: int
    blasted: tuple[Meteor, ...]
    """The others that its blast took with it."""
    pieces: tuple[Meteor, ...]
    """The new meteors that it split into."""


@dataclass(frozen=True)
class NotCounted:
    """The burst brought the end of the wave no nearer."""

    after_a_pause: bool
    """Its sum stayed through a second pause. Otherwise, too many in a row showed a picture."""


@dataclass(frozen=True)
class PalPaid:
    """A pal's power paid for the meteor that has just burst."""

    pal: Pal
    meteor: Meteor
    points: int
    popped: tuple[Meteor, ...]
    """The others that the pal took with it."""


@dataclass(frozen=True)
class HeartWon:
    """The pals' bonuses have bought a spare heart for the fight."""


@dataclass(frozen=True)
class Missed:
    """A number was fired that answers no meteor."""

    number: int
    meant_for: Meteor | None
    """It is `None` if it is not clear which meteor was meant."""


@dataclass(frozen=True)
class SingledOut:
    """After two unclear misses in a row, the target shows its picture, alone in the sky."""

    withdrawn: tuple[Meteor, ...]


@dataclass(frozen=True)
class ShieldBroke:
    """Three misses, with no clean hit between them, cost a shield."""


@dataclass(frozen=True)
class Arrived:
    """A meteor reached the rocket, and cost a shield."""

    meteor: Meteor


@dataclass(frozen=True)
class MultiplierRose:
    """A streak of hits has made each one worth more."""


@dataclass(frozen=True)
class WaveEnded:
    """A wave's last sum was burst."""

    swept: tuple[Meteor, ...]
    """The meteors that were left, and are swept away."""
    mended_a_shield: bool


@dataclass(frozen=True)
class PalsOffered:
    """The flight waits until one of these is picked."""

    pals: tuple[Pal, ...]


@dataclass(frozen=True)
class PalJoined:
    """A pal was picked."""

    pal: Pal
    present: Present | None = None


@dataclass(frozen=True)
class WaveBegan:
    """One wave is over, and this one follows it."""

    wave: Wave


@dataclass(frozen=True)
class FlightEnded:
    """The last wave was flown, or the last shield has gone."""

    got_through: bool


Event = (
    Burst
    | NotCounted
    | PalPaid
    | HeartWon
    | Missed
    | SingledOut
    | ShieldBroke
    | Arrived
    | MultiplierRose
    | WaveEnded
    | PalsOffered
    | PalJoined
    | WaveBegan
    | FlightEnded
)
