"""The gold meteor, which holds a power-up."""

from game.rules.meteors.enemies.enemy import Enemy
from game.rules.translatable import N_

GOLD = Enemy(
    name="gold",
    frames=("enemies/gold",),
    tickets={3: 1, 4: 1, 5: 1},
    news=N_("Gold meteors hold prizes!"),
    holds_a_power_up=True,
)
