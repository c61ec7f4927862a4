"""The worlds that a run is flown over: one for each stretch of the star map, in its order."""

from dataclasses import dataclass


@dataclass(frozen=True)
class World:
    """A place with its own scenery. Each enemy's record says which world it lives in."""

    name: str
    """Its pictures in `assets/art/worlds` are named after this."""


CANDY = World("candy")
JUNGLE = World("jungle")
ICE = World("ice")
CLOUDS = World("clouds")
VOLCANO = World("volcano")
LAUNDRY = World("laundry")

WORLDS = (CANDY, JUNGLE, ICE, CLOUDS, VOLCANO, LAUNDRY)
