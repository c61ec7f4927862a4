"""The pals. Each has a power that makes the player look over the sky before choosing a sum.

This package shows when a record is not enough. A power has to remember things, such as the last
answer, so each is a small class, and the `Pal` record says which class to make.

Start at `pal.py`, and then read `elephant.py` and `giraffe.py`.
"""

from game.rules.meteors.pals.bunny import BUNNY
from game.rules.meteors.pals.elephant import ELEPHANT
from game.rules.meteors.pals.giraffe import GIRAFFE
from game.rules.meteors.pals.mole import MOLE
from game.rules.meteors.pals.mouse import MOUSE
from game.rules.meteors.pals.octopus import OCTOPUS
from game.rules.meteors.pals.owl import OWL
from game.rules.meteors.pals.parrot import PARROT
from game.rules.meteors.pals.penguin import PENGUIN
from game.rules.meteors.pals.starfish import STARFISH
from game.rules.meteors.pals.turtle import TURTLE
from game.rules.meteors.pals.zebra import ZEBRA

PALS = (
    GIRAFFE,
    MOLE,
    ELEPHANT,
    MOUSE,
    ZEBRA,
    BUNNY,
    PARROT,
    PENGUIN,
    STARFISH,
    OCTOPUS,
    OWL,
    TURTLE,
)
