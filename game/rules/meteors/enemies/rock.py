"""The plain rock, which every other enemy is measured against."""

from game.rules.meteors.enemies.enemy import Enemy

ROCK = Enemy(
    name="rock",
    frames=("enemies/rock",),
    tickets={5: 1},
)
