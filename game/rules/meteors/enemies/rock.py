"""The plain rock, which every other enemy is measured against."""

from game.rules.meteors.enemies.enemy import Enemy

ROCK = Enemy(
    name="rock",
    frames=("meteors/rock-1",),
    tickets={5: 1},
)
