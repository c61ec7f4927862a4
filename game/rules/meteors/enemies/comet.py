"""The comet, which is swift and worth double."""

from game.rules.families.family import N_
from game.rules.meteors.enemies.enemy import Enemy

COMET = Enemy(
    name="comet",
    sprites=("meteors/comet",),
    tickets={4: 2},
    news=N_("Fast comets score double!"),
    speed=1.3,
    worth=2,
)
