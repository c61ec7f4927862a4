"""The pals: twelve animals, each with a power."""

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
