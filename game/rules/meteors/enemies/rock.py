"""The plain rock, which every other enemy is measured against."""

from game.rules.families.family import N_
from game.rules.meteors.enemies.enemy import Enemy

ROCK = Enemy(
    name="rock",
    sprites=("meteors/rock-1", "meteors/rock-2", "meteors/rock-3"),
    tickets={1: 7, 2: 7, 3: 7, 4: 7},
    news=N_("Here they come, {name}!"),
)
