"""The pie that the Baron throws."""

from game.rules.meteors.enemies.enemy import Enemy
from game.rules.translatable import N_

PIE = Enemy(
    name="pie",
    frames=("enemies/pie",),
    tickets={6: 1},
    news=N_("The Baron! Burst his pies!"),
    worth=2,
    is_thrown=True,
)
