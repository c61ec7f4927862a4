"""The gold meteor, which holds a power-up."""

from game.rules.families.family import N_
from game.rules.meteors.enemies.enemy import Enemy

GOLD = Enemy(
    name="gold",
    sprites=("meteors/gold",),
    tickets={2: 1, 3: 1, 4: 1},
    news=N_("Gold meteors hold prizes!"),
    holds_a_power_up=True,
)
